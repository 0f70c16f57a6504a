#pragma once

#include <cstdint>

#include "stages/grid.hpp"

// Stage 4: which samples a triangle covers. All of it is in whole numbers, so there are no cracks and no overlaps.
namespace multum::detail {

/// Pineda's edge function (1988), for a triangle that runs clockwise on the screen from `from` to `to`.
/// It is at least 0 just where `sample` is on the triangle's side of the edge.
inline std::int64_t edge_function(GridPoint from, GridPoint to, GridPoint sample) {
    const std::int64_t across = to.x - from.x, down = to.y - from.y;
    const std::int64_t distance = across * (sample.y - from.y) - down * (sample.x - from.x);

    // A sample that is exactly on an edge belongs to the triangle whose top or left edge that is.
    const bool is_top = down == 0 && across > 0, is_left = down < 0;
    return is_top || is_left ? distance : distance - 1;
}

inline bool is_inside(const GridPoint (&corners)[3], GridPoint sample) {
    const auto& [a, b, c] = corners;
    return edge_function(a, b, sample) >= 0 && edge_function(b, c, sample) >= 0 && edge_function(c, a, sample) >= 0;
}

}  // namespace multum::detail
