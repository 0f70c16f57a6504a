#pragma once

#include <array>
#include <vector>

#include "multum/history.hpp"
#include "texture/pyramid.hpp"

namespace multum::detail {

/// A summed-area table (Crow, 1984). Entry (x, y) is the sum of the texels to the left of x and below y, so the sum
/// over any upright rectangle comes from its four corners, however large it is.
class SummedAreas {
public:
    /// Throws if the table would be too large.
    explicit SummedAreas(const Pyramid& pyramid);

    /// The channels, up to `full_channel`, of the rectangle around `uv` that stands for a footprint. The footprint's
    /// sides are in texels, and finite.
    [[nodiscard]] Vec4 mean(Vec2 uv, Vec2 across, Vec2 down) const;

    [[nodiscard]] std::size_t entries_read(Vec2 uv, Vec2 across, Vec2 down) const;

    /// The texels in that rectangle and their shares, without their colors. Empty if there are over 65,536.
    [[nodiscard]] std::vector<TexelRead> shares(Vec2 uv, Vec2 across, Vec2 down) const;

private:
    /// Whole numbers below 2^53, so they are exact.
    using Channels = std::array<double, 4>;

    int width_, height_;
    Wraps wrap_;
    Channels border_;
    Buffer<Channels> sums_;
};

}  // namespace multum::detail
