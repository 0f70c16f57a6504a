#pragma once

#include <vector>

#include "cli/command.hpp"
#include "cli/scene/framing.hpp"
#include "cli/scene/look.hpp"
#include "multum/window.hpp"

namespace multum::cli {

/// MODEL, TEXTURE and the options that say how they look.
[[nodiscard]] std::vector<Parameter> scene_parameters();

/// What those options say. They are read before any file, so that a slip in one is reported at once.
struct SceneSettings {
    explicit SceneSettings(const Arguments& arguments, const WindowOptions& defaults = {});

    [[nodiscard]] FrameOptions frame_options(FrameOptions usual) const;

    CameraRequest camera;
    SurfaceOptions surfaces;
    Look look;
    float opacity = 1;
    /// From --light.
    std::optional<Light> light;
    /// `load_dressed_model` reads it.
    std::optional<LightProbe> environment;
    /// If not set, each material decides.
    std::optional<Cull> cull;
    float point_size = 2;
    Angle spin;
    std::optional<Color> background;
    /// Of the first frame. If not set, the model is at rest.
    std::optional<float> time;
    std::optional<std::string> depth_output;
    /// Those of `read_run_options`, with `frame_options`.
    WindowOptions window;

    // These depend on the model, so `load_dressed_model` sets them.
    int animation = 0;
    /// Among the model's `cameras`.
    std::optional<int> viewpoint;
    /// Lengths are drawn at the file's times 2 to this power: see `choose_unit`.
    int exponent = 0;
};

}  // namespace multum::cli
