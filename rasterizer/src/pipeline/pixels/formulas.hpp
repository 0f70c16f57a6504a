#pragma once

#include <cstddef>

#include "pipeline/pixels/pixel_packet.hpp"
#include "pipeline/pixels/target.hpp"

namespace multum::detail {

/// The stages after coverage, for one pixel at a time.
namespace scalar {
#include "stages/blend-inl.h"
#include "stages/depth-inl.h"
// Fragments need those.
#include "pipeline/pixels/fragments-inl.h"
}  // namespace scalar

/// Where a place on the grid is, for a triangle's planes.
inline Vec2 offset_of(GridPoint place, const ScreenTriangle& triangle) {
    const GridPoint corner = triangle.corners[0];
    return {scalar::pixels_between(corner.x, place.x), scalar::pixels_between(corner.y, place.y)};
}

/// What a pixel's samples come to.
inline Rgba8 resolved_color(Target& target, int x, int y) {
    if (target.samples == 1) return target.color(x, y, 0);
    const auto sample = [&](int i) { return scalar::load(&target.color(x, y, i)); };
    return std::bit_cast<Rgba8>(scalar::resolve({sample(0), sample(1), sample(2), sample(3)}, target.srgb));
}

}  // namespace multum::detail
