#pragma once

#include "noise/bumps.hpp"
#include "noise/carving.hpp"

namespace multum::demos {

/// Solid textures and bumps from gradient noise.
class NoiseDemo final : public Demo {
public:
    enum class Page { solids, bumps, fading };

    explicit NoiseDemo(const Arguments& arguments);

    void update(float dt, const Input& input) override;
    void draw(Frame& frame) const override;
    void panel() override;
    void overlay() override;

    Gallery gallery;
    Page page = Page::solids;
    bool fade_octaves = true;
    int octaves = 5;
    Bumps bumps;
    /// How many places the shapes have moved on, past the solids.
    int shift = 0;

private:
    [[nodiscard]] Carving carving(Angle lean) const { return {gallery.pose(lean), fade_octaves, octaves}; }
    [[nodiscard]] Carver glazed(BumpMethod method) const;
    void show(Frame& frame, int cell, const Exhibit& exhibit, const Carver& carver) const;
    void draw_solids(Frame& frame) const;
    void draw_bumps(Frame& frame) const;
    void draw_clouds(Frame& frame, int cell, bool fade) const;

    std::vector<Exhibit> exhibits_;
    /// The exhibit that the page of bumps begins with.
    int bumped_ = 0;
};

[[nodiscard]] DemoInfo noise_demo();

}  // namespace multum::demos
