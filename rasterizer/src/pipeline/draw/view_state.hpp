#pragma once

#include <optional>
#include <vector>

#include "multum/frame.hpp"
#include "stages/box.hpp"
#include "stages/grid.hpp"

namespace multum::detail {

/// A view's settings, checked, and in the form that the pipelines use.
struct ViewState {
    ViewState(const Camera& view_camera, const ViewOptions& options, Box frame, int samples);

    Camera camera;
    Rect rect;
    /// The pixels that may be touched: inside the frame, the rectangle and the scissor.
    Box drawable;
    Mat4 clip_from_view, clip_from_world;
    /// All in world space.
    std::vector<Light> lights;
    std::optional<Fog> fog;

    GridPoint center;
    /// Grid steps for one unit of normalized device coordinates. y is negative, since rows run down.
    Vec2 grid_from_device;
    /// The guard band's edges, in normalized device coordinates and in grid steps from the center.
    Vec2 device_limit, grid_limit;
    int margin;
};

}  // namespace multum::detail
