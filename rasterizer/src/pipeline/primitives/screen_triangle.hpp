#pragma once

#include <algorithm>
#include <cstdint>

#include "pipeline/draw/draw.hpp"
#include "simd/scalar.hpp"
#include "stages/grid.hpp"

namespace multum::detail {

namespace scalar {
#include "stages/project-inl.h"
#include "stages/setup-inl.h"
}  // namespace scalar

/// A triangle that is ready to be filled: a mesh's triangle, a piece of a clipped one, or half of a line or a point.
struct ScreenTriangle {
    /// Clockwise on the screen, whichever way it faces.
    GridPoint corners[3];
    scalar::Planes planes;
    /// The mesh's vertices that the planes' weights refer to.
    std::uint32_t vertices[3];
    std::int32_t is_front;
    /// Its draw's place in the tiled pipeline's queue.
    std::uint16_t draw;
    /// Unless this is 0, the triangle lies in the 4x4 pixels at the top left of its `bounding_box`, and bit 4y + x says
    /// whether it covers that one. The tiled pipeline's front end finds it.
    std::uint16_t tiny_coverage;
    /// Which of its draw's primitives it came from.
    std::uint32_t primitive;
};

/// The pixels of the view that `triangle` might cover.
inline Box bounding_box(const ScreenTriangle& triangle, const ViewState& view) {
    const auto& [a, b, c] = triangle.corners;
    const Box box = {scalar::first_pixel(std::min(a.x, std::min(b.x, c.x)), view.margin),
                     scalar::first_pixel(std::min(a.y, std::min(b.y, c.y)), view.margin),
                     scalar::end_pixel(std::max(a.x, std::max(b.x, c.x)), view.margin),
                     scalar::end_pixel(std::max(a.y, std::max(b.y, c.y)), view.margin)};
    return intersect(box, view.drawable);
}

}  // namespace multum::detail
