#include "pipeline/assemble.hpp"

#include <cstdlib>

#include "math/finite.hpp"
#include "math/precise.hpp"
#include "pipeline/clip.hpp"

namespace multum::detail {
namespace {

using scalar::ScreenVertex;

/// One primitive on its way to the screen.
class Assembly {
public:
    Assembly(const Draw& draw, std::array<std::uint32_t, 3> vertices, std::vector<ScreenTriangle>& triangles)
        : draw_(draw),
          view_(*draw.view),
          vertices_(vertices),
          triangles_(triangles),
          corners_{{{clip_position(0), {0, 0}}, {clip_position(1), {1, 0}}, {clip_position(2), {0, 1}}}} {}

    void run() {
        const auto& [a, b, c] = corners_;
        if (!is_finite(a.position) || !is_finite(b.position) || !is_finite(c.position)) return;
        if (draw_.topology == Topology::points) return add_point(a);
        if (draw_.topology == Topology::lines) return add_line(a, b, true);
        if (draw_.options.wireframe) return add_edges();
        add_triangle();
    }

private:
    [[nodiscard]] Vec4 clip_position(std::size_t corner) const {
        const std::uint32_t vertex = vertices_[corner];
        if (!draw_.clip_positions.empty()) return draw_.clip_positions[vertex];
        return scalar::to_clip_space(draw_.clip_from_model, draw_.positions[vertex]);
    }

    [[nodiscard]] bool is_inside(const ClipVertex& v) const { return scalar::needs_no_clipping(view_, v.position); }
    [[nodiscard]] ScreenVertex project(const ClipVertex& v) const {
        return scalar::project(draw_, v.position, v.weights);
    }

    void add_triangle() {
        const auto& [a, b, c] = corners_;
        if (scalar::is_out_of_view(a.position, b.position, c.position)) return;
        if (is_inside(a) && is_inside(b) && is_inside(c)) return add_face(project(a), project(b), project(c));

        // What the clipper leaves is convex, so a fan from one corner covers it.
        const std::vector<ClipVertex> polygon = clip_triangle(corners_, view_.device_limit);
        for (std::size_t i = 2; i < polygon.size(); ++i)
            add_face(project(polygon[0]), project(polygon[i - 1]), project(polygon[i]));
    }

    void add_face(const ScreenVertex& a, const ScreenVertex& b, const ScreenVertex& c) {
        const float area = area_of(a, b, c);
        if (scalar::survives_culling(draw_.options.cull, area)) add(a, b, c, scalar::is_front(area));
    }

    void add_edges() {
        // This determinant has the sign of the area on the screen, even if a corner is behind the eye.
        const auto xyw = [&](std::size_t i) {
            return Precise{corners_[i].position.x, corners_[i].position.y, corners_[i].position.w};
        };
        const bool is_front = dot(xyw(0), cross(xyw(1), xyw(2))) > 0;
        if (!scalar::survives_culling(draw_.options.cull, is_front ? -1 : 1)) return;
        for (std::size_t i = 0; i < 3; ++i) add_line(corners_[i], corners_[(i + 1) % 3], is_front);
    }

    /// A line is a parallelogram, as thick along its minor axis as it is wide. At width 1, that covers one pixel for
    /// each step along its major axis, as Bresenham's algorithm would.
    void add_line(const ClipVertex& from, const ClipVertex& to, bool is_front) {
        const auto ends = clip_line(from, to, view_.device_limit);
        if (!ends) return;
        const ScreenVertex a = project((*ends)[0]), b = project((*ends)[1]);
        const int half = half_on_grid(draw_.options.line_width);
        add_strip(a, b, std::abs(b.x - a.x) >= std::abs(b.y - a.y) ? GridPoint{0, half} : GridPoint{half, 0}, is_front);
    }

    void add_point(const ClipVertex& point) {
        if (!is_inside(point)) return;
        const ScreenVertex center = project(point);
        const int half = half_on_grid(draw_.options.point_size);
        add_strip(shifted(center, {half, 0}, -1), shifted(center, {half, 0}, 1), {0, half}, true);
    }

    void add_strip(const ScreenVertex& a, const ScreenVertex& b, GridPoint aside, bool is_front) {
        add(shifted(a, aside, -1), shifted(b, aside, -1), shifted(b, aside, 1), is_front);
        add(shifted(a, aside, -1), shifted(b, aside, 1), shifted(a, aside, 1), is_front);
    }

    void add(const ScreenVertex& a, const ScreenVertex& b, const ScreenVertex& c, bool is_front) {
        const float area = area_of(a, b, c);
        if (area == 0) return;
        ScreenTriangle triangle = {{{a.x, a.y}, {b.x, b.y}, {c.x, c.y}},
                                   scalar::planes_of(a, b, c, area, draw_.options.depth_offset),
                                   {vertices_[0], vertices_[1], vertices_[2]},
                                   is_front,
                                   0};
        if (area < 0) std::swap(triangle.corners[1], triangle.corners[2]);
        if (!bounding_box(triangle, view_).empty()) triangles_.push_back(triangle);
    }

    /// Worked out in whole numbers, so that its sign is never wrong.
    static float area_of(const ScreenVertex& a, const ScreenVertex& b, const ScreenVertex& c) {
        return static_cast<float>(std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{c.x - a.x} * (b.y - a.y));
    }

    static int half_on_grid(float width) { return scalar::truncate(width * subpixels / 2 + 0.5f); }

    static ScreenVertex shifted(ScreenVertex vertex, GridPoint step, int sign) {
        vertex.x += sign * step.x;
        vertex.y += sign * step.y;
        return vertex;
    }

    const Draw& draw_;
    const ViewState& view_;
    std::array<std::uint32_t, 3> vertices_;
    std::vector<ScreenTriangle>& triangles_;
    std::array<ClipVertex, 3> corners_;
};

/// A line or a point repeats its last vertex.
std::array<std::uint32_t, 3> vertices_of(const Draw& draw, std::size_t primitive) {
    const std::uint32_t* index = draw.indices;
    if (draw.topology == Topology::points) return {index[primitive], index[primitive], index[primitive]};
    if (draw.topology == Topology::lines)
        return {index[2 * primitive], index[2 * primitive + 1], index[2 * primitive + 1]};
    return {index[3 * primitive], index[3 * primitive + 1], index[3 * primitive + 2]};
}

}  // namespace

void assemble(const Draw& draw, std::size_t primitive, std::vector<ScreenTriangle>& triangles) {
    Assembly(draw, vertices_of(draw, primitive), triangles).run();
}

}  // namespace multum::detail
