// A pixel's history, for programs.

#include <concepts>
#include <initializer_list>
#include <string_view>
#include <utility>

#include "inspect/records/names.hpp"
#include "math/finite.hpp"
#include "math/number_text.hpp"

namespace multum {
namespace {

/// Text that is a JSON value. Each kind of thing in a history converts to one.
struct Json {
    std::string text;

    Json(bool value) : text(value ? "true" : "false") {}
    Json(std::integral auto value) : text(std::to_string(value)) {}
    Json(float value) : text(detail::is_finite(value) ? detail::to_text(value) : "null") {}
    Json(const char* value) : Json(std::string(value)) {}

    Json(const std::string& value) : text("\"") {
        for (const char c : value) {
            const auto byte = static_cast<unsigned char>(c);
            if (byte >= ' ' && c != '"' && c != '\\') {
                text += c;
            } else {
                constexpr std::string_view digits = "0123456789abcdef";
                text += {'\\', 'u', '0', '0', digits[byte / 16], digits[byte % 16]};
            }
        }
        text += '"';
    }

    template <class Value>
    Json(const std::vector<Value>& values) : text("[") {
        for (const Value& value : values) text += (text.size() > 1 ? ", " : "") + Json(value).text;
        text += ']';
    }

    template <class Value>
    Json(const std::optional<Value>& value) : text(value ? Json(*value).text : "null") {}

    Json(Vec2 v) : Json(std::vector{v.x, v.y}) {}
    Json(Vec3 v) : Json(std::vector{v.x, v.y, v.z}) {}
    Json(Color c) : Json(std::vector{c.r, c.g, c.b, c.a}) {}
    Json(Rgba8 p) : Json(std::vector{p.r, p.g, p.b, p.a}) {}

    Json(const TexelRead& t) {
        object({{"level", t.level}, {"x", t.x}, {"y", t.y}, {"color", t.color}, {"weight", t.weight}});
    }
    Json(const LerpStep& s) {
        object({{"name", s.name}, {"from", s.from}, {"to", s.to}, {"t", s.t}, {"result", s.result}});
    }
    Json(const Note& n) { object({{"name", n.name}, {"values", n.values}}); }
    Json(const Blend& b) { object({{"color", b.color}, {"alpha", b.alpha}, {"constant", b.constant}}); }

    Json(const Blend::Rule& r) {
        object({{"source", detail::name_of(r.source)},
                {"destination", detail::name_of(r.destination)},
                {"equation", detail::name_of(r.equation)}});
    }

    Json(const Lookup& l) {
        object({{"filter", l.filter},
                {"width", l.width},
                {"height", l.height},
                {"uv", l.uv},
                {"dx", l.dx},
                {"dy", l.dy},
                {"level", l.level},
                {"texels", l.texels},
                {"lerps", l.lerps},
                {"result", l.result}});
    }

    Json(const Lighting::Term& t) {
        object({{"to_light", t.to_light}, {"light", t.light}, {"facing", t.facing}, {"highlight", t.highlight}});
    }

    Json(const Lighting& l) {
        object({{"surface", l.surface},
                {"normal", l.normal},
                {"to_eye", l.to_eye},
                {"lights", l.lights},
                {"ambient", l.ambient},
                {"diffuse", l.diffuse},
                {"specular", l.specular},
                {"emissive", l.emissive}});
    }

    Json(const Visit& v) {
        object({{"draw", v.draw},
                {"primitive", v.primitive},
                {"sample", v.sample},
                {"outcome", detail::name_of(v.outcome)},
                {"front_facing", v.front_facing},
                {"barycentric", v.barycentric},
                {"uv", v.uv},
                {"uv_dx", v.uv_dx},
                {"uv_dy", v.uv_dy},
                {"depth", v.depth},
                {"stored_depth", v.stored_depth},
                {"depth_test", detail::name_of(v.depth_test)},
                {"wrote_depth", v.wrote_depth},
                {"lookups", v.lookups},
                {"lighting", v.lighting},
                {"notes", v.notes},
                {"shaded", v.shaded},
                {"blend", v.blend},
                {"before", v.before},
                {"after", v.after}});
    }

    Json(const PixelHistory& h) {
        object({{"x", h.x},
                {"y", h.y},
                {"first_color", h.first_color},
                {"visits", h.visits},
                {"last_color", h.last_color}});
    }

private:
    void object(std::initializer_list<std::pair<const char*, Json>> members) {
        for (const auto& [key, value] : members)
            text += (text.empty() ? "{" : ", ") + Json(key).text + ": " + value.text;
        text += '}';
    }
};

}  // namespace

std::string to_json(const PixelHistory& history) { return Json(history).text; }

}  // namespace multum
