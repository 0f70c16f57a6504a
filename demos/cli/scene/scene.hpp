#pragma once

#include <vector>

#include "cli/command.hpp"
#include "cli/scene/framing.hpp"
#include "framework/guides.hpp"
#include "multum/surface.hpp"
#include "multum/window.hpp"

// One model under one light: what `render` and `view` both draw.
namespace multum::cli {

/// MODEL, TEXTURE and the options that say how they look.
[[nodiscard]] std::vector<Parameter> scene_parameters();

/// What those options say. They are read before any file, so that a slip in one is reported at once.
struct SceneSettings {
    explicit SceneSettings(const Arguments& arguments, const WindowOptions& defaults = {});

    /// Lengths are drawn at the file's times 2 to this power: see `choose_unit`.
    int exponent = 0;
    CameraRequest camera;
    SurfaceOptions surfaces;
    SurfaceStyle style;
    Light light = headlight();
    Cull cull = Cull::none;
    float point_size = 2;
    Angle spin;
    /// Those of `read_run_options`, with the background and --srgb.
    WindowOptions window;
};

/// MODEL, wearing TEXTURE if that was given, with a warning for whatever is left out. Its points, if it has any,
/// become its last part. It and the camera in `settings` are left in a unit of length in which they can be drawn.
[[nodiscard]] Model load_dressed_model(const Arguments& arguments, SceneSettings& settings, const Console& console);

struct Scene {
    Scene(const Model& model, const SceneSettings& given);

    /// How far the model has turned by a frame.
    [[nodiscard]] Angle turn_at(int frame_index) const { return settings.spin * frame_index; }
    /// Draws `guides` too, unless that is null.
    void draw(Frame& frame, const Camera& camera, Angle turn, const demos::Guides* guides = nullptr) const;

    SceneSettings settings;
    Framing framing;
    /// Points have no normals, and so are never lit.
    std::vector<Surface> surfaces, points;
};

}  // namespace multum::cli
