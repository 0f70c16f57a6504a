#pragma once

#include <vector>

#include "cli/scene/settings.hpp"
#include "framework/guides.hpp"

namespace multum::cli {

/// One model, posed and lit: what `render` and `view` both draw.
class Scene {
public:
    /// From `load_dressed_model`.
    Scene(Model model, SceneSettings given);

    [[nodiscard]] const Model& model() const { return model_; }
    [[nodiscard]] const Bounds& bounds() const { return framing_.bounds(); }

    /// Brings the surfaces and the pose into line with `settings`. Call it after a change to those.
    void refresh();

    /// How far the model has turned by a frame.
    [[nodiscard]] Angle turn_at(int frame_index) const { return settings.spin * frame_index; }
    [[nodiscard]] Camera camera(Angle turn) const;
    /// As `Framing::with_depth`. The planes also hold the present pose.
    [[nodiscard]] Camera with_depth(const Camera& camera, Angle turn, const Bounds& held) const;

    /// Draws `guides` too, unless that is null.
    void draw(Frame& frame, const Camera& camera, Angle turn, const demos::Guides* guides = nullptr) const;
    /// For --depth-out, if that asks for this frame.
    void save_depth(const Frame& frame, const FrameReport& report, const Camera& camera) const;

    SceneSettings settings;
    /// About +y.
    Angle environment_turn;

private:
    [[nodiscard]] std::vector<Light> lights(const Mat4& world_from_model) const;

    Model model_;
    Framing framing_;
    Model::Pose pose_;
    /// As the model has them, for a plain frame and for an sRGB one. Each is made when it is first needed.
    std::vector<Surface> dressed_[2];
    std::optional<Look> shown_look_;
    std::vector<Surface> surfaces_;
};

}  // namespace multum::cli
