#pragma once

#include <cmath>

/// Functions that give the same bits on every CPU and with every C library, which those of <cmath> do not.
/// Each has a twin for packets in packet.hpp that gives the same bits again.
namespace multum::exact {

/// `b` if either is NaN. So `max(x, 0)` turns NaN into 0.
[[nodiscard]] constexpr float min(float a, float b) { return a < b ? a : b; }
[[nodiscard]] constexpr float max(float a, float b) { return a > b ? a : b; }

/// `low` if `x` is NaN.
[[nodiscard]] constexpr float clamp(float x, float low, float high) { return min(max(x, low), high); }

/// `a` at t = 0 and `b` at t = 1. `t` is not clamped.
[[nodiscard]] constexpr float lerp(float a, float b, float t) { return a + (b - a) * t; }

/// 0 up to `low`, 1 from `high`, and the cubic 3t^2 - 2t^3 between.
[[nodiscard]] constexpr float smoothstep(float low, float high, float x) {
    const float t = clamp((x - low) / (high - low), 0, 1);
    return t * t * (3 - 2 * t);
}

// IEEE 754 fixes the results of these three.
[[nodiscard]] inline float abs(float x) { return std::fabs(x); }
[[nodiscard]] inline float sqrt(float x) { return std::sqrt(x); }
[[nodiscard]] inline float floor(float x) { return std::floor(x); }

[[nodiscard]] inline float fract(float x) { return x - floor(x); }

/// In radians. Within 3e-7 of the truth while |x| < 8000.
[[nodiscard]] float sin(float x);
[[nodiscard]] float cos(float x);
[[nodiscard]] float tan(float x);

/// In radians, within 1e-6. `atan2(0, 0)` is 0; `asin` and `acos` clamp their argument to [-1, 1].
[[nodiscard]] float atan2(float y, float x);
[[nodiscard]] float asin(float x);
[[nodiscard]] float acos(float x);

/// Exact at powers of two. Zero and subnormal numbers give minus infinity, and negative ones NaN.
[[nodiscard]] float log2(float x);
[[nodiscard]] float log(float x);

/// Exact at whole powers of two. Results below 2^-126 are 0.
[[nodiscard]] float exp2(float x);
[[nodiscard]] float exp(float x);

/// Whole exponents from 0 to 1024 are multiplied out, and allow a negative `x`; results below 1e-20 may be 0.
/// Any other is exp2(y log2 x).
[[nodiscard]] float pow(float x, float y);

}  // namespace multum::exact
