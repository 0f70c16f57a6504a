#pragma once

#include "multum/multum.hpp"

// Solid textures (Peachey, 1985; Perlin, 1985): the color is a function of the point in space, so an object looks
// carved and not wrapped, and needs no uv.
namespace multum::demos {

/// Where a solid is looked at, in the object's own space.
struct Probe {
    Vec3s point;
    /// A pixel's width there, or 0 to keep all detail.
    Floats pixel;
    int octaves = 5;
};

/// What a solid is like at a point.
struct Substance {
    Colors color;
    /// The strength of its highlights.
    Floats gloss = 0.5f;
    /// The gradient of its bumps' height.
    Vec3s slope = Vec3{};
    Colors glow = gray(0);
};

[[nodiscard]] Substance marble(const Probe& at);
[[nodiscard]] Substance wood(const Probe& at);
[[nodiscard]] Substance malachite(const Probe& at);
/// Its cracks shift with `seconds`.
[[nodiscard]] Substance magma(const Probe& at, float seconds);
[[nodiscard]] Substance verdigris(const Probe& at);

}  // namespace multum::demos
