#pragma once

#include <optional>

#include "framework/demo.hpp"
#include "mipmaps/floor.hpp"
#include "mipmaps/pyramid.hpp"

namespace multum::demos {

/// A receding floor under two filters, with a loupe that takes one pixel's look-up apart.
class MipmapsDemo final : public Demo {
public:
    explicit MipmapsDemo(const Arguments& arguments);

    void update(float dt, const Input& input) override;
    void draw(Frame& frame) const override;
    void panel() override;
    void overlay() override;

    /// What the loupe sees in a frame of this size.
    [[nodiscard]] mipmaps::Sighting sighting(Vec2 size) const;

private:
    struct Look {
        Filter left = Filter::nearest, right = Filter::trilinear;
        bool dyed = false;
        friend bool operator==(Look, Look) = default;
    };

    void read_keys(const Input& input);
    void aim_loupe(const Input& input);
    void dress_floor();
    void draw_split(Vec2 screen) const;
    [[nodiscard]] const mipmaps::Pyramid& pyramid() const { return shown_.dyed && dyed_ ? *dyed_ : plain_; }
    [[nodiscard]] PixelPlace loupe_pixel(Vec2 size) const;

    mipmaps::Pyramid plain_;
    std::optional<mipmaps::Pyramid> dyed_;
    mipmaps::Floor floor_;
    /// What is asked for, and what the floor wears.
    Look look_, shown_;

    /// Where the loupe points, as a share of the frame.
    Vec2 aim_ = {0.6f, 0.41f};
    bool moving_ = true, pinned_ = false, show_loupe_ = true, show_pyramid_ = true;
    Angle sway_;
};

[[nodiscard]] DemoInfo mipmaps_demo();

}  // namespace multum::demos
