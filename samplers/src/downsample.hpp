#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "multum/color.hpp"

namespace multum::detail {

/// Channels from 0 to `full_channel`.
struct DeepTexel {
    std::uint16_t r, g, b, a;
};

/// A level while it is being built: plain rows, the top one first.
template <class Texel>
struct Rows {
    const Texel* texels;
    int width, height;

    [[nodiscard]] const Texel* row(int y) const { return texels + static_cast<std::size_t>(y) * width; }
};

constexpr int halved(int side) { return std::max(side / 2, 1); }

/// The next level: each of its texels is the mean of the area that it covers, so every texel of `level` counts
/// equally even where a side is odd.
[[nodiscard]] std::vector<Rgba8> downsample(Rows<Rgba8> level);
[[nodiscard]] std::vector<DeepTexel> downsample(Rows<DeepTexel> level);

}  // namespace multum::detail
