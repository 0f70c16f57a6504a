#pragma once

#include <algorithm>

#include "pipeline/pixels/formulas.hpp"
#include "stages/coverage.hpp"

// A triangle that covers a whole tile hides every other that lies wholly behind it there, in whatever order they come.
namespace multum::detail {

/// The depth of a triangle's plane at its nearest or its farthest in `box`. Rounding never reverses a plane's slope, so
/// no sample's depth lies beyond these.
inline float extreme_depth(const ScreenTriangle& triangle, Box box, bool farthest) {
    const scalar::Plane& depth = triangle.planes.depth;
    const GridPoint corner = on_grid((depth.dx > 0) == farthest ? box.right : box.left,
                                     (depth.dy > 0) == farthest ? box.bottom : box.top, {0, 0});
    return scalar::depth_at(depth, offset_of(corner, triangle));
}

/// The farthest depth that `triangle` gives in `tile`, or 1 unless it covers all of that.
inline float hiding_depth(const ScreenTriangle& triangle, const ViewState& view, Box tile) {
    if (triangle.tiny_coverage != 0 || intersect(bounding_box(triangle, view), tile) != tile) return 1;
    for (const int x : {tile.left, tile.right}) {
        for (const int y : {tile.top, tile.bottom}) {
            if (!is_inside(triangle.corners, on_grid(x, y, {0, 0}))) return 1;
        }
    }
    return extreme_depth(triangle, tile, true);
}

}  // namespace multum::detail
