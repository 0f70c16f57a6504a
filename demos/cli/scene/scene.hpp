#pragma once

#include <vector>

#include "cli/scene/settings.hpp"
#include "cli/scene/wardrobe.hpp"
#include "framework/guides.hpp"

namespace multum::cli {

/// One model, posed and lit: what `render` and `view` both draw.
class Scene {
public:
    /// From `load_dressed_model`. The wardrobe of an earlier scene of the same model saves time.
    Scene(Model model, SceneSettings given, Wardrobe wardrobe = {});

    [[nodiscard]] const Model& model() const { return model_; }
    [[nodiscard]] const Bounds& bounds() const { return framing_.bounds(); }
    [[nodiscard]] const Wardrobe& wardrobe() const { return wardrobe_; }
    /// One for each part, in its present pose and look.
    [[nodiscard]] const std::vector<Surface>& surfaces() const { return surfaces_; }

    /// Brings the surfaces and the pose into line with `settings`. Call it after a change to those.
    void refresh();

    /// How far the model has turned by a frame.
    [[nodiscard]] Angle turn_at(int frame_index) const { return settings.spin * frame_index; }
    [[nodiscard]] Camera camera(Angle turn) const;
    /// As `Framing::with_depth`. The planes also hold the present pose.
    [[nodiscard]] Camera with_depth(const Camera& camera, Angle turn, const Bounds& held) const;

    [[nodiscard]] DrawOptions draw_options(Angle turn) const;
    /// Draws `guides` too, unless that is null.
    void draw(Frame& frame, const Camera& camera, Angle turn, const demos::Guides* guides = nullptr) const;
    /// Each pixel's distance along the view, in the file's unit.
    [[nodiscard]] std::vector<float> distances(const Frame& frame, const Camera& camera) const;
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
    Wardrobe wardrobe_;
    std::optional<Look> shown_look_;
    std::vector<Surface> surfaces_;
};

}  // namespace multum::cli
