#pragma once

#include "framework/demo.hpp"
#include "walker/figure.hpp"
#include "walker/gait.hpp"

namespace multum::demos {

/// A jointed figure that walks on the spot while the floor passes under it, beside the curves that move it.
class WalkerDemo final : public Demo {
public:
    explicit WalkerDemo(const Arguments& arguments);

    void update(float dt, const Input& input) override;
    void draw(Frame& frame) const override;
    void panel() override;
    void overlay() override;

    [[nodiscard]] const walker::Figure& figure() const { return figure_; }
    [[nodiscard]] std::vector<Mat4> pose() const { return gait_.pose(figure_.skeleton(), phase); }

    Arcball arcball;
    walker::Joining joining = walker::Joining::looping_spline;
    /// How far through the cycle it is, from 0 to 1.
    float phase = 0;
    float seconds_per_cycle = 1.2f;
    bool paused = false, shadow = true, bones = false;

private:
    [[nodiscard]] ShadowMap cast_shadow(const std::vector<Mat4>& joints) const;
    void draw_floor(const View& view, const Map<Color>& lamplight) const;

    walker::Figure figure_;
    walker::Gait gait_;
    Texture floor_;
    /// Room for what the lamp sees. Each `draw` clears it.
    mutable Frame lamp_frame_{512, 512, {.threads = 1}};
};

[[nodiscard]] DemoInfo walker_demo();

}  // namespace multum::demos
