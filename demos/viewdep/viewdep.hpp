#pragma once

#include "framework/demo.hpp"
#include "viewdep/errors.hpp"

namespace multum::demos {

/// A box with view-dependent textures, beside the detailed object that it passes for.
class ViewdepDemo final : public Demo {
public:
    explicit ViewdepDemo(const Arguments& arguments);

    void update(float dt, const Input& input) override;
    void draw(Frame& frame) const override;
    void panel() override;
    void overlay() override;

    [[nodiscard]] viewdep::Technique technique() const;
    [[nodiscard]] const viewdep::Errors& errors() const { return errors_; }

    viewdep::Orbit orbit;
    float zoom = 1;
    bool turning = true;
    /// 1, 2 or 3.
    int mode = 3;
    /// In mode 1, the side pictures weigh 1 - d^3.
    bool cubed = false;
    /// Mode 3 draws on the other mesh.
    bool other_mesh = false;
    bool outline = true;

private:
    [[nodiscard]] View stage(Frame& frame, int place) const;
    void draw_impostor(const View& view) const;

    /// Empty if the user gave photographs and no model.
    std::vector<Surface> real_;
    std::optional<Mesh> given_proxy_;
    viewdep::Shoot shoot_;
    viewdep::Impostor impostor_;
    Mesh other_mesh_, box_edges_;
    Texture shadow_;
    viewdep::Errors errors_;
};

[[nodiscard]] DemoInfo viewdep_demo();

}  // namespace multum::demos
