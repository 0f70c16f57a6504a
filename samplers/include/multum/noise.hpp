#pragma once

#include "multum/fragment.hpp"

// Gradient noise, for solid textures and bumps. Each function comes in both widths, which give the same bits:
//
//     const float veins = turbulence(f.position() * 4, footprint(f) * 4, {.count = 5});
namespace multum {

/// Ken Perlin's improved noise (2002), with his permutation. It is smooth, stays between -1.04 and 1.04, is 0 wherever
/// x, y and z are all whole, and repeats every 256 along each axis. It is finite for any `point`, even NaN.
[[nodiscard]] float noise(Vec3 point);
[[nodiscard]] Floats noise(const Vec3s& point);

/// A value, and how fast it grows along x, y and z.
struct NoiseSample {
    float value = 0;
    Vec3 gradient = {};
};

/// A packet of `NoiseSample`.
struct NoiseSamples {
    Floats value;
    Vec3s gradient;
};

/// The gradient is analytic, and costs much less than three more values would.
[[nodiscard]] NoiseSample noise_with_gradient(Vec3 point);
[[nodiscard]] NoiseSamples noise_with_gradient(const Vec3s& point);

/// Layers of ever finer noise. The first is `noise(point)` itself. The functions below throw if a setting is out of
/// range.
struct Octaves {
    /// From 1 to 16.
    int count = 4;
    /// How many times finer each octave is than the one before, from 1 to 8.
    float lacunarity = 2;
    /// How many times stronger it is, from 0 to 2.
    float gain = 0.5f;
};

/// The length of the surface under a pixel, in world units, along the screen axis that covers more of it.
/// Whatever scales a position on its way to `fbm` or `turbulence` must scale this too.
[[nodiscard]] float footprint(const Fragment& fragment);
[[nodiscard]] Floats footprint(const Fragments& fragments);

/// Fractional Brownian motion: the sum of the octaves. `footprint` is a pixel's width in the units of `point`, or 0.
///
/// An octave that is too fine for the pixels would only shimmer. So it fades to its mean as a pixel grows from 1/4 to
/// 3/4 of its cell, and from there on costs no time.
[[nodiscard]] float fbm(Vec3 point, float footprint = 0, const Octaves& octaves = {});
[[nodiscard]] Floats fbm(const Vec3s& point, const Floats& footprint = 0, const Octaves& octaves = {});

[[nodiscard]] NoiseSample fbm_with_gradient(Vec3 point, float footprint = 0, const Octaves& octaves = {});
[[nodiscard]] NoiseSamples fbm_with_gradient(const Vec3s& point, const Floats& footprint = 0,
                                             const Octaves& octaves = {});

/// The sum of the octaves' absolute values, which has creases (Perlin, 1985). They fade as in `fbm`, to a mean of 0.22.
[[nodiscard]] float turbulence(Vec3 point, float footprint = 0, const Octaves& octaves = {});
[[nodiscard]] Floats turbulence(const Vec3s& point, const Floats& footprint = 0, const Octaves& octaves = {});

// Braces that hold numbers mean a plain vector, and not a packet: `noise({1, 2, 3})`.
// clang-format off
template <int n> requires(n == 3) [[nodiscard]] float noise(const float (&&p)[n]) {
    return noise(Vec3{p[0], p[1], p[2]});
}
template <int n> requires(n == 3) [[nodiscard]] NoiseSample noise_with_gradient(const float (&&p)[n]) {
    return noise_with_gradient(Vec3{p[0], p[1], p[2]});
}
// clang-format on

}  // namespace multum
