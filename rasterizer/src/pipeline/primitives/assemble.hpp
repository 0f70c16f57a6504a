#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "pipeline/primitives/screen_triangle.hpp"
#include "stages/clip.hpp"

namespace multum::detail {

/// Three corners on the screen, not in one line.
struct Face {
    scalar::ScreenVertex a, b, c;
    bool is_front;
};

/// One of a draw's triangles, lines or points, taken from the mesh to the screen.
struct Primitive {
    std::uint32_t index = 0;
    /// A line or a point repeats its last vertex.
    std::array<std::uint32_t, 3> vertices = {};
    std::array<ClipVertex, 3> corners = {};
    bool was_clipped = false, was_culled = false;
    /// What is left to fill: one face, or several if it was clipped, or two for each line or point.
    std::vector<Face> faces;
};

/// Stages 1 and 2, and culling. `primitive` is overwritten; it is passed in so that its memory can be used again.
void assemble(const Draw& draw, std::size_t index, Primitive& primitive);

/// Stage 3.
[[nodiscard]] ScreenTriangle set_up(const Draw& draw, const Primitive& primitive, const Face& face);

/// (b - a) x (c - a), worked out in whole numbers, so that its sign is never wrong.
[[nodiscard]] inline float area_of(const Face& face) {
    const auto& [a, b, c, is_front] = face;
    return static_cast<float>(std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{c.x - a.x} * (b.y - a.y));
}

/// Adds the faces of a convex polygon in clip space, unless they are culled.
void add_polygon(const Draw& draw, std::span<const ClipVertex> polygon, Primitive& primitive);

/// Adds the faces that stand for a point, a line, or a triangle in wireframe.
void add_strokes(const Draw& draw, Primitive& primitive);

}  // namespace multum::detail
