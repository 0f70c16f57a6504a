#pragma once

#include <optional>
#include <vector>

#include "multum/frame.hpp"
#include "stages/viewport.hpp"

namespace multum::detail {

/// A view's settings, checked, and in the form that the pipelines use.
struct ViewState : Viewport {
    ViewState(const Camera& view_camera, const ViewOptions& options, Box frame, int samples);

    Camera camera;
    Rect rect;
    Mat4 clip_from_view, clip_from_world;
    /// All in world space.
    std::vector<Light> lights;
    std::optional<Fog> fog;
};

}  // namespace multum::detail
