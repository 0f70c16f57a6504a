#pragma once

#include "noise/solids.hpp"

// Bump mapping: light a smooth surface with the normals that it would have if noise raised it.
namespace multum::demos {

enum class BumpMethod {
    /// The classic recipe: subtract the whole gradient, found by differences, and light with what is left.
    bare,
    /// Three forward differences; only the part along the surface, scaled and renormalized.
    differences,
    /// The same, with the gradient from the noise's own formula: one evaluation in place of four.
    analytic,
};

struct Bumps {
    /// Cells of noise in one unit of length.
    float frequency = 6;
    /// Scales the gradient. The bare recipe has no such thing.
    float strength = 0.35f;
    int octaves = 1;
};

/// The noise that raises the surface.
[[nodiscard]] Floats bump_height(const Bumps& bumps, const Probe& at);

/// `normal` is in the same space as the probe.
[[nodiscard]] Vec3s bumpy_normal(BumpMethod method, const Bumps& bumps, const Probe& at, const Vec3s& normal);

}  // namespace multum::demos
