#include "pipeline/primitives/assemble.hpp"

#include "math/finite.hpp"

namespace multum::detail {
namespace {

std::array<std::uint32_t, 3> vertices_of(const Draw& draw, std::size_t i) {
    const std::uint32_t* indices = draw.indices;
    if (draw.topology == Topology::points) return {indices[i], indices[i], indices[i]};
    if (draw.topology == Topology::lines) return {indices[2 * i], indices[2 * i + 1], indices[2 * i + 1]};
    return {indices[3 * i], indices[3 * i + 1], indices[3 * i + 2]};
}

Vec4 clip_position(const Draw& draw, std::uint32_t vertex) {
    if (!draw.clip_positions.empty()) return draw.clip_positions[vertex];
    return scalar::to_clip_space(draw.clip_from_model, draw.positions[vertex]);
}

}  // namespace

void assemble(const Draw& draw, std::size_t index, Primitive& primitive) {
    primitive.index = static_cast<std::uint32_t>(index);
    const auto [i, j, k] = primitive.vertices = vertices_of(draw, index);
    const Vec4 a = clip_position(draw, i), b = clip_position(draw, j), c = clip_position(draw, k);
    primitive.corners = {{{a, {0, 0}}, {b, {1, 0}}, {c, {0, 1}}}};
    primitive.was_clipped = primitive.was_culled = false;
    primitive.faces.clear();

    if (!is_finite(a) || !is_finite(b) || !is_finite(c)) return;
    if (!draw.fills_triangles()) return add_strokes(draw, primitive);
    if (scalar::is_out_of_view(a, b, c)) return;

    const auto fits = [&](Vec4 corner) { return scalar::needs_no_clipping(*draw.view, corner); };
    primitive.was_clipped = !fits(a) || !fits(b) || !fits(c);
    if (!primitive.was_clipped) return add_polygon(draw, primitive.corners, primitive);
    add_polygon(draw, clip_polygon(primitive.corners, draw.view->device_limit), primitive);
}

void add_polygon(const Draw& draw, std::span<const ClipVertex> polygon, Primitive& primitive) {
    const auto corner = [&](std::size_t i) {
        return scalar::project(*draw.view, draw.options, polygon[i].position, polygon[i].weights);
    };

    // The polygon is convex, so a fan from one corner covers it.
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        Face face = {corner(0), corner(i - 1), corner(i), false};
        const float area = area_of(face);
        face.is_front = scalar::is_front(area);
        if (scalar::survives_culling(draw.options.cull, area)) {
            primitive.faces.push_back(face);
        } else if (area != 0) {
            primitive.was_culled = true;
        }
    }
}

ScreenTriangle set_up(const Draw& draw, const Primitive& primitive, const Face& face) {
    const auto& [a, b, c, is_front] = face;
    const float area = area_of(face);
    ScreenTriangle triangle = {.corners = {{a.x, a.y}, {b.x, b.y}, {c.x, c.y}},
                               .planes = scalar::planes_of(a, b, c, area, draw.options.depth_offset),
                               .vertices = {primitive.vertices[0], primitive.vertices[1], primitive.vertices[2]},
                               .is_front = is_front,
                               .draw = 0,
                               .tiny_coverage = 0,
                               .primitive = primitive.index};
    if (area < 0) std::swap(triangle.corners[1], triangle.corners[2]);
    return triangle;
}

}  // namespace multum::detail
