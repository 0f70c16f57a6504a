#pragma once

#include <optional>

#include "framework/demo.hpp"

namespace multum::demos::drive {

inline constexpr Vec3 gravity = {0, -9.8f, 0};
inline constexpr float muzzle_speed = 30;

/// A projectile in flight.
struct Shot {
    Vec3 position = {}, velocity = {};

    /// Returns where it met the ground, if it did so in this step.
    [[nodiscard]] std::optional<Vec3> advance(float dt);
    /// Points +z along its path.
    [[nodiscard]] Mat4 model() const { return billboard(position, position + velocity); }
};

struct Explosion {
    /// In seconds, and half of the width in meters.
    static constexpr float lifetime = 0.9f, full_size = 5.5f;

    Vec3 position = {};
    float age = 0;

    /// From 0 to `full_size`.
    [[nodiscard]] float size() const;
    [[nodiscard]] float opacity() const;
    /// Stands `quad()` on the ground, facing `vehicle`.
    [[nodiscard]] Mat4 model(Vec3 vehicle) const;
};

[[nodiscard]] Sound firing_sound();
[[nodiscard]] Sound explosion_sound();

}  // namespace multum::demos::drive
