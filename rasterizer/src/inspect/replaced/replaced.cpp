#include "inspect/replaced/replaced.hpp"

#include <algorithm>
#include <utility>

#include "math/finite.hpp"
#include "math/number_text.hpp"
#include "multum/error.hpp"
#include "pipeline/pixels/formulas.hpp"
#include "stages/coverage.hpp"

namespace multum::detail {
namespace {

// The tolerances of stages.hpp.
constexpr int clip_slack = subpixels / 8;
constexpr float interpolation_slack = 1.f / 64;
constexpr float weight_tolerance = 1e-3f;
constexpr float blend_tolerance = 1.f / 255;

Vec2 in_pixels(GridPoint place) { return Vec2{static_cast<float>(place.x), static_cast<float>(place.y)} / subpixels; }

float largest(Vec2 v) { return exact::abs(v.x) + exact::abs(v.y); }

scalar::Weights weights_at(const ScreenTriangle& triangle, GridPoint place) {
    const scalar::Planes& planes = triangle.planes;
    return scalar::weights_at(planes.inverse_w, planes.second_weight_over_w, planes.third_weight_over_w,
                              offset_of(place, triangle));
}

/// Whether `theirs` is as near to `ours` as a step of `slack` pixels could take it.
bool agree(Vec2 theirs, const scalar::Weights& ours, float slack) {
    return largest(theirs - ours.at) <= 2 * weight_tolerance + slack * (largest(ours.dx) + largest(ours.dy));
}

std::string weights_text(Vec2 weights) { return to_text(Vec3{1 - weights.x - weights.y, weights.x, weights.y}); }

/// What a clipper left of a triangle, on the screen.
class Pieces {
public:
    Pieces(const Draw& draw, const Primitive& primitive) {
        for (const Face& face : primitive.faces) {
            triangles_.push_back(set_up(draw, primitive, face));
            const Box more = bounding_box(triangles_.back(), *draw.view);
            if (!more.empty()) box = box.empty() ? more : enclose(box, more);
        }
    }

    [[nodiscard]] const ScreenTriangle* at(GridPoint place) const {
        const auto found = std::find_if(triangles_.begin(), triangles_.end(),
                                        [&](const ScreenTriangle& t) { return is_inside(t.corners, place); });
        return found != triangles_.end() ? &*found : nullptr;
    }

    /// Whether the pieces would still cover `place` if their outline moved a little.
    [[nodiscard]] bool surely_cover(GridPoint place) const {
        const auto cover = [&](int right, int down) { return at({place.x + right, place.y + down}) != nullptr; };
        constexpr int d = clip_slack;
        return cover(-d, -d) && cover(d, -d) && cover(-d, d) && cover(d, d);
    }

    Box box;

private:
    std::vector<ScreenTriangle> triangles_;
};

/// Whether a place is within one grid step of an edge's line.
bool is_on_an_edge(const GridPoint (&corners)[3], GridPoint place) {
    for (int i = 0; i < 3; ++i) {
        const GridPoint from = corners[i], to = corners[(i + 1) % 3];
        if (std::abs(edge_function(from, to, place)) <= std::abs(to.x - from.x) + std::abs(to.y - from.y)) return true;
    }
    return false;
}

}  // namespace

Replaced::Replaced(const Draw& draw, Target& target, Box within, Audit* audit)
    : Reference(draw, target, within), stages_(draw.options.stages), audit_(audit) {
    if (stages_.clip != nullptr && !draw.fills_triangles())
        throw Error("a replaced clipper takes triangles: it cannot clip lines, points or a wireframe");
}

void Replaced::depart(Stage stage, std::string how) {
    if (auditing()) audit_->departure = {stage, x_, y_, audit_->draws - 1, origin_.primitive, std::move(how)};
}

void Replaced::find_faces(std::size_t index) {
    origin_ = draw_.origin_of(static_cast<std::uint32_t>(index));
    Reference::find_faces(index);
    if (stages_.clip == nullptr) return;
    for (const ClipVertex& corner : primitive_.corners) {
        if (!is_finite(corner.position)) return;
    }

    const Primitive ours = primitive_;
    primitive_.faces.clear();
    primitive_.was_culled = false;
    std::vector<ClipVertex> polygon = stages_.clip(primitive_.corners);
    const std::size_t polygon_size = polygon.size();

    // Clipping x and y is left to us, unless something is still behind the eye: that mistake should show.
    const auto can_be_projected = [](const ClipVertex& v) { return v.position.w > 0 && is_finite(v.position); };
    if (std::all_of(polygon.begin(), polygon.end(), can_be_projected)) {
        polygon = clip_polygon(polygon, draw_.view->device_limit, ClipTo::sides);
    }
    add_polygon(draw_, polygon, primitive_);
    if (auditing()) audit_clip(ours, polygon_size);
}

void Replaced::audit_clip(const Primitive& ours, std::size_t polygon_size) {
    const Pieces expected(draw_, ours), actual(draw_, primitive_);
    const auto fault_at = [&](GridPoint place) -> std::string {
        const ScreenTriangle *right = expected.at(place), *theirs = actual.at(place);
        if (right == nullptr)
            return theirs != nullptr && actual.surely_cover(place) ? "covers this pixel, where ours does not" : "";
        if (theirs == nullptr) return expected.surely_cover(place) ? "misses this pixel, which ours covers" : "";
        const Vec2 weights = weights_at(*theirs, place).at;
        if (agree(weights, weights_at(*right, place), static_cast<float>(clip_slack) / subpixels) ||
            !expected.surely_cover(place))
            return "";
        return "gives this pixel the weights " + weights_text(weights) + ", where ours gives " +
               weights_text(weights_at(*right, place).at);
    };
    for (const Box box : {expected.box, actual.box}) {
        for_each_pixel(box, [&](int x, int y) {
            const std::string fault = auditing() ? fault_at(on_grid(x, y, pixel_center[0])) : "";
            if (fault.empty()) return;
            const auto& [a, b, c] = ours.corners;
            x_ = x;
            y_ = y;
            depart(Stage::clip, "given " + to_text(a.position) + ", " + to_text(b.position) + " and " +
                                    to_text(c.position) + ", it left a polygon of " + std::to_string(polygon_size) +
                                    " corners that " + fault);
        });
    }
}

bool Replaced::covers(const Pixel& pixel, GridPoint place) {
    x_ = pixel.x;
    y_ = pixel.y;
    const bool ours = Reference::covers(pixel, place);
    if (stages_.coverage == nullptr) return ours;

    const auto& corners = pixel.triangle.corners;
    const Vec2 a = in_pixels(corners[0]), b = in_pixels(corners[1]), c = in_pixels(corners[2]);
    const bool theirs = stages_.coverage({a, b, c}, in_pixels(place));
    if (auditing() && theirs != ours && !is_on_an_edge(corners, place)) {
        depart(Stage::coverage, "it puts " + to_text(in_pixels(place)) + (theirs ? " inside " : " outside ") +
                                    to_text(a) + ", " + to_text(b) + ", " + to_text(c) + ", where ours puts it" +
                                    (ours ? " inside" : " outside"));
    }
    return theirs;
}

bool Replaced::passes_depth_test(float depth, float stored) {
    const bool ours = Reference::passes_depth_test(depth, stored);
    if (stages_.depth_test == nullptr) return ours;

    const bool theirs = stages_.depth_test(depth, stored);
    if (auditing() && theirs != ours) {
        depart(Stage::depth_test, std::string(theirs ? "it passes" : "it fails") + " depth " + to_text(depth) +
                                      " against a stored " + to_text(stored) + ", which the draw's depth_test " +
                                      (ours ? "passes" : "fails"));
    }
    return theirs;
}

ScreenTriangle Replaced::interpolated(const Pixel& pixel) {
    if (stages_.interpolation == nullptr) return pixel.triangle;

    const Face& face = pixel.face;
    const auto corner = [](const scalar::ScreenVertex& v) {
        return ScreenCorner{in_pixels({v.x, v.y}), 1 / v.inverse_w};
    };
    const std::array<ScreenCorner, 3> corners = {corner(face.a), corner(face.b), corner(face.c)};
    const auto in_mesh = [&](Vec3 mix) {
        return face.a.weights * mix.x + face.b.weights * mix.y + face.c.weights * mix.z;
    };

    const GridPoint center = on_grid(pixel.x, pixel.y, pixel_center[0]);
    const Vec2 place = in_pixels(center);
    const Vec3 mix = stages_.interpolation(corners, place);
    const auto slope = [&](Vec2 step) {
        return in_mesh(stages_.interpolation(corners, place + step / 8) -
                       stages_.interpolation(corners, place - step / 8)) *
               4;
    };
    const Vec2 at = in_mesh(mix), dx = slope({1, 0}), dy = slope({0, 1});

    const scalar::Weights ours = weights_at(pixel.triangle, center);
    const Vec2 at_if_whole = at + face.a.weights * (1 - mix.x - mix.y - mix.z);
    const bool sums_to_one = agree(ours.at + Vec2{1 - mix.x - mix.y - mix.z, 0}, ours, interpolation_slack);
    if (auditing() && !(sums_to_one && agree(at_if_whole, ours, interpolation_slack))) {
        const auto text = [](const ScreenCorner& c) { return to_text(c.place) + " with w " + to_text(c.w); };
        depart(Stage::interpolation, "given " + text(corners[0]) + ", " + text(corners[1]) + " and " +
                                         text(corners[2]) + ", it answers " + to_text(mix) +
                                         ", which weighs the mesh's vertices by " + weights_text(at) +
                                         ", where ours weighs them by " + weights_text(ours.at));
    }

    // A triangle that starts at this very pixel, and whose planes say just what the student's function did.
    ScreenTriangle triangle = pixel.triangle;
    triangle.planes.depth.at_corner = scalar::value_at(triangle.planes.depth, offset_of(center, triangle));
    triangle.corners[0] = center;
    triangle.planes = {triangle.planes.depth, {1, 0, 0}, {at.x, dx.x, dy.x}, {at.y, dx.y, dy.y}};
    return triangle;
}

Reference::Shaded Replaced::shade(const Pixel& pixel) {
    const ScreenTriangle triangle = interpolated(pixel);
    recorder_.first_level.reset();
    recorder_.auditing = auditing();
    const Recorder::Scope listening(&recorder_);
    const Shaded shaded = Reference::shade({pixel.face, triangle, pixel.x, pixel.y});
    if (auto departure = std::exchange(recorder_.departure, std::nullopt)) depart(departure->stage, departure->how);
    return shaded;
}

Color Replaced::blend(Color source, Color destination) {
    const Color ours = Reference::blend(source, destination);
    if (stages_.blend == nullptr) return ours;

    source = scalar::as_rgba(scalar::limited(source, target_.floats));
    const Color theirs = stages_.blend(source, destination);
    if (auditing()) {
        const auto largest_channel = [](Vec4 v) {
            return std::max({exact::abs(v.x), exact::abs(v.y), exact::abs(v.z), exact::abs(v.w)});
        };
        const Vec4 right = scalar::limited(ours, target_.floats);
        const float tolerance = blend_tolerance * std::max(largest_channel(right), 1.f);
        if (largest_channel(scalar::limited(theirs, target_.floats) - right) > tolerance) {
            const auto text = [](Color c) { return to_text(scalar::as_float4(c)); };
            depart(Stage::blend, "for " + text(source) + " on " + text(destination) + " it answers " + text(theirs) +
                                     ", where the draw's blend gives " + text(ours));
        }
    }
    return theirs;
}

}  // namespace multum::detail
