#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "multum/texture.hpp"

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

template <class Texel>
using Texels = std::vector<Texel, CacheAligned<Texel>>;

constexpr int halved(int side) { return std::max(side / 2, 1); }

/// The next level: each of its texels is the mean of the area that it covers, so every texel of `level` counts
/// equally even where a side is odd.
[[nodiscard]] Texels<Rgba8> downsample(Rows<Rgba8> level);
[[nodiscard]] Texels<DeepTexel> downsample(Rows<DeepTexel> level);
[[nodiscard]] Texels<Vec4> downsample(Rows<Vec4> level);

/// The same along a stack of slices, for slice `z` of the next level.
[[nodiscard]] Texels<Vec4> downsample_slices(const std::vector<Texels<Vec4>>& slices, int z);

/// The same by Lanczos's kernel, which reaches past the edges as `wrap` says.
[[nodiscard]] Texels<Rgba8> downsample_lanczos(Rows<Rgba8> level, Wraps wrap, bool premultiplied);
[[nodiscard]] Texels<DeepTexel> downsample_lanczos(Rows<DeepTexel> level, Wraps wrap, bool premultiplied);
[[nodiscard]] Texels<Vec4> downsample_lanczos(Rows<Vec4> level, Wraps wrap);

/// The share of the texels whose alpha, from 0 to 1, is at least `cutoff`.
[[nodiscard]] double coverage_of(Rows<DeepTexel> level, float cutoff);

/// `level` with its alpha scaled so that, once filtered, about the share `coverage` of it is at least `cutoff`.
[[nodiscard]] Texels<DeepTexel> with_coverage(Rows<DeepTexel> level, double coverage, float cutoff, bool premultiplied);

}  // namespace multum::detail
