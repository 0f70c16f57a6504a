#pragma once

#include "multum/vector.hpp"
#include "stages/box.hpp"
#include "stages/grid.hpp"

namespace multum::detail {

/// Where on the grid a view's picture goes.
struct Viewport {
    GridPoint center;
    /// Grid steps for one unit of normalized device coordinates. y is negative, since rows run down.
    Vec2 grid_from_device;
    /// The guard band's edges, in normalized device coordinates and in grid steps from the center.
    Vec2 device_limit, grid_limit;
    /// The pixels that may be touched: inside the frame, the rectangle and the scissor.
    Box drawable;
    /// How near to a pixel's edge its samples come.
    int margin;
};

}  // namespace multum::detail
