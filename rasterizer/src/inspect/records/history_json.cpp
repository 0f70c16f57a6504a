// A pixel's history, for programs.

#include "inspect/records/names.hpp"
#include "multum/json.hpp"

namespace multum {
namespace {

using detail::name_of;

Json numbers(Vec2 v) { return std::vector{v.x, v.y}; }
Json numbers(Vec3 v) { return std::vector{v.x, v.y, v.z}; }
Json numbers(Color c) { return std::vector{c.r, c.g, c.b, c.a}; }
Json numbers(Rgba8 p) { return std::vector{p.r, p.g, p.b, p.a}; }

template <class Item>
Json each(const std::vector<Item>& items, Json (*convert)(const Item&)) {
    std::vector<Json> converted;
    converted.reserve(items.size());
    for (const Item& item : items) converted.push_back(convert(item));
    return converted;
}

Json texel(const TexelRead& t) {
    return Json::object(
        {{"level", t.level}, {"x", t.x}, {"y", t.y}, {"color", numbers(t.color)}, {"weight", t.weight}});
}

Json texel_in_3d(const TexelRead& t) { return Json::merged(texel(t), Json::object({{"z", t.z}})); }

Json lerp_step(const LerpStep& s) {
    return Json::object({{"name", s.name},
                         {"from", numbers(s.from)},
                         {"to", numbers(s.to)},
                         {"t", s.t},
                         {"result", numbers(s.result)}});
}

Json whole_history(const PixelHistory& history);

Json pass(const Lookup::Pass& p) {
    return Json::object({{"layer", p.layer ? Json(*p.layer) : Json()},
                         {"x", p.x},
                         {"y", p.y},
                         {"history", p.history ? whole_history(*p.history) : Json()}});
}

Json lookup(const Lookup& l) {
    Json flat = Json::object({{"filter", l.filter},
                              {"width", l.width},
                              {"height", l.height},
                              {"uv", numbers(l.uv)},
                              {"dx", numbers(l.dx)},
                              {"dy", numbers(l.dy)},
                              {"level", l.level},
                              {"texels", each(l.texels, l.depth > 0 ? texel_in_3d : texel)},
                              {"lerps", each(l.lerps, lerp_step)},
                              {"result", numbers(l.result)}});
    if (l.pass) return Json::merged(flat, Json::object({{"pass", pass(*l.pass)}}));
    if (l.depth == 0) return flat;
    return Json::merged(flat, Json::object({{"depth", l.depth}, {"w", l.w}, {"w_dx", l.w_dx}, {"w_dy", l.w_dy}}));
}

Json light_term(const Lighting::Term& t) {
    return Json::object({{"to_light", numbers(t.to_light)},
                         {"light", numbers(t.light)},
                         {"facing", t.facing},
                         {"highlight", t.highlight}});
}

Json facets(const Lighting::Physical::Facets& f) {
    return Json::object({{"distribution", f.distribution}, {"visibility", f.visibility}, {"grazing", f.grazing}});
}

Json physical(const Lighting::Physical& p) {
    return Json::object({{"metalness", p.metalness},
                         {"roughness", p.roughness},
                         {"occlusion", p.occlusion},
                         {"facets", each(p.facets, facets)},
                         {"probe_diffuse", numbers(p.probe_diffuse)},
                         {"probe_specular", numbers(p.probe_specular)}});
}

Json lighting(const Lighting& l) {
    return Json::object({{"surface", numbers(l.surface)},
                         {"normal", numbers(l.normal)},
                         {"to_eye", numbers(l.to_eye)},
                         {"lights", each(l.lights, light_term)},
                         {"ambient", numbers(l.ambient)},
                         {"diffuse", numbers(l.diffuse)},
                         {"specular", numbers(l.specular)},
                         {"emissive", numbers(l.emissive)},
                         {"blinn", l.blinn},
                         {"pbr", l.pbr ? physical(*l.pbr) : Json()}});
}

Json note(const Note& n) { return Json::object({{"name", n.name}, {"values", n.values}}); }

Json blend_rule(const Blend::Rule& r) {
    return Json::object(
        {{"source", name_of(r.source)}, {"destination", name_of(r.destination)}, {"equation", name_of(r.equation)}});
}

Json blend(const Blend& b) {
    return Json::object(
        {{"color", blend_rule(b.color)}, {"alpha", blend_rule(b.alpha)}, {"constant", numbers(b.constant)}});
}

Json stencil_step(const Visit::StencilStep& s) {
    const Json rule = Json::object({{"test", name_of(s.rule.test)},
                                    {"reference", s.rule.reference},
                                    {"on_fail", name_of(s.rule.on_fail)},
                                    {"on_depth_fail", name_of(s.rule.on_depth_fail)},
                                    {"on_pass", name_of(s.rule.on_pass)},
                                    {"read_mask", s.rule.read_mask},
                                    {"write_mask", s.rule.write_mask}});
    return Json::object({{"rule", rule}, {"before", s.before}, {"after", s.after}});
}

Json layer_step(const Visit::LayerStep& s) {
    return Json::object({{"shaded", numbers(s.shaded)}, {"before", numbers(s.before)}, {"after", numbers(s.after)}});
}

Json corner(const Visit::Corner& c) {
    return Json::object({{"place", numbers(c.place)}, {"uv", numbers(c.uv)}, {"barycentric", numbers(c.barycentric)}});
}

Json one_visit(const Visit& v) {
    return Json::object({{"draw", v.draw},
                         {"primitive", v.primitive},
                         {"sample", v.sample},
                         {"outcome", name_of(v.outcome)},
                         {"front_facing", v.front_facing},
                         {"barycentric", numbers(v.barycentric)},
                         {"uv", numbers(v.uv)},
                         {"uv_dx", numbers(v.uv_dx)},
                         {"uv_dy", numbers(v.uv_dy)},
                         {"depth", v.depth},
                         {"stored_depth", v.stored_depth},
                         {"depth_test", name_of(v.depth_test)},
                         {"wrote_depth", v.wrote_depth},
                         {"lookups", each(v.lookups, lookup)},
                         {"lighting", v.lighting ? lighting(*v.lighting) : Json()},
                         {"notes", each(v.notes, note)},
                         {"shaded", v.shaded ? numbers(*v.shaded) : Json()},
                         {"blend", blend(v.blend)},
                         {"before", numbers(v.before)},
                         {"after", numbers(v.after)},
                         {"instance", v.instance ? Json(*v.instance) : Json()},
                         {"stencil", v.stencil ? stencil_step(*v.stencil) : Json()},
                         {"layers", each(v.layers, layer_step)},
                         {"corners", each(v.corners, corner)}});
}

Json whole_history(const PixelHistory& history) {
    return Json::object({{"x", history.x},
                         {"y", history.y},
                         {"srgb", history.srgb},
                         {"first_color", numbers(history.first_color)},
                         {"visits", each(history.visits, one_visit)},
                         {"last_color", numbers(history.last_color)}});
}

}  // namespace

std::string to_json(const PixelHistory& history) { return whole_history(history).text(); }

}  // namespace multum
