// Lines and points become two triangles each, so every later stage serves them too.

#include <cstdlib>

#include "math/precise.hpp"
#include "pipeline/primitives/assemble.hpp"

namespace multum::detail {
namespace {

using scalar::ScreenVertex;

int half_on_grid(float width) { return scalar::truncate(width * subpixels / 2 + 0.5f); }

ScreenVertex shifted(ScreenVertex vertex, GridPoint step, int sign) {
    vertex.x += sign * step.x;
    vertex.y += sign * step.y;
    return vertex;
}

/// The parallelogram that reaches `aside` to each side of the line from `a` to `b`.
void add_strip(const ScreenVertex& a, const ScreenVertex& b, GridPoint aside, bool is_front, Primitive& primitive) {
    const Face half = {shifted(a, aside, -1), shifted(b, aside, -1), shifted(b, aside, 1), is_front};
    if (area_of(half) == 0) return;
    primitive.faces.push_back(half);
    primitive.faces.push_back({half.a, half.c, shifted(a, aside, 1), is_front});
}

void add_point(const Draw& draw, const ClipVertex& point, Primitive& primitive) {
    if (!scalar::needs_no_clipping(*draw.view, point.position)) return;
    const ScreenVertex center = scalar::project(*draw.view, draw.options, point.position, point.weights);
    const int half = half_on_grid(draw.options.point_size);
    add_strip(shifted(center, {half, 0}, -1), shifted(center, {half, 0}, 1), {0, half}, true, primitive);
}

/// A line is as thick along its minor axis as it is wide. At width 1, that covers one pixel for each step along its
/// major axis, as Bresenham's algorithm would.
void add_line(const Draw& draw, const ClipVertex& from, const ClipVertex& to, bool is_front, Primitive& primitive) {
    const auto ends = clip_line(from, to, draw.view->device_limit);
    if (!ends) return;
    const auto& [first, last] = *ends;
    if (first.position != from.position || last.position != to.position) primitive.was_clipped = true;

    const ScreenVertex a = scalar::project(*draw.view, draw.options, first.position, first.weights);
    const ScreenVertex b = scalar::project(*draw.view, draw.options, last.position, last.weights);
    const int half = half_on_grid(draw.options.line_width);
    const bool is_level = std::abs(b.x - a.x) >= std::abs(b.y - a.y);
    add_strip(a, b, is_level ? GridPoint{0, half} : GridPoint{half, 0}, is_front, primitive);
}

}  // namespace

void add_strokes(const Draw& draw, Primitive& primitive) {
    const auto& [a, b, c] = primitive.corners;
    if (draw.topology == Topology::points) return add_point(draw, a, primitive);
    if (draw.topology == Topology::lines) return add_line(draw, a, b, true, primitive);

    // This determinant tells which way the triangle faces, even if a corner is behind the eye.
    const auto xyw = [](const ClipVertex& v) { return Precise{v.position.x, v.position.y, v.position.w}; };
    const bool is_front = dot(xyw(a), cross(xyw(b), xyw(c))) > 0;
    primitive.was_culled = draw.options.cull == (is_front ? Cull::front : Cull::back);
    if (primitive.was_culled) return;
    add_line(draw, a, b, is_front, primitive);
    add_line(draw, b, c, is_front, primitive);
    add_line(draw, c, a, is_front, primitive);
}

}  // namespace multum::detail
