#pragma once

// Radiance's pixel (Ward, "Real Pixels", Graphics Gems II): three mantissas of a byte each that share an exponent.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "multum/color.hpp"

namespace multum::detail {

using Rgbe = std::array<std::uint8_t, 4>;

/// A channel is its mantissa times 2^(exponent - this).
inline constexpr int rgbe_bias = 136;

/// Only scanlines of these lengths are run-length coded channel by channel.
inline bool can_code_by_channel(std::size_t length) { return length >= 8 && length < 0x8000; }

/// Radiance itself rounds down when it writes, and adds half a step when it reads. We round to the nearest and add
/// nothing, as most programs' readers do, so that 0 and 1 come back exactly.
inline Color from_rgbe(Rgbe pixel) {
    const float step = pixel[3] == 0 ? 0 : std::ldexp(1.f, pixel[3] - rgbe_bias);
    return to_color(Vec3{static_cast<float>(pixel[0]), static_cast<float>(pixel[1]), static_cast<float>(pixel[2])} *
                    step);
}

/// The brightest mantissa is at least 128, so no pixel looks like the start of a run.
inline Rgbe to_rgbe(Color color) {
    const auto in_range = [](float channel) -> double { return exact::clamp(channel, 0, 0x1.fep126f); };
    const double r = in_range(color.r), g = in_range(color.g), b = in_range(color.b), brightest = std::max({r, g, b});
    if (brightest < 0x1p-128) return {};

    int exponent = 0;
    if (std::frexp(brightest, &exponent) * 256 >= 255.5) ++exponent;
    const double steps = std::ldexp(1.0, 8 - exponent);
    const auto mantissa = [&](double channel) { return static_cast<std::uint8_t>(std::lround(channel * steps)); };
    return {mantissa(r), mantissa(g), mantissa(b), static_cast<std::uint8_t>(exponent - 8 + rgbe_bias)};
}

}  // namespace multum::detail
