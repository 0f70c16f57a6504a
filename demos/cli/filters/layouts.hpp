#pragma once

#include <array>
#include <cstdint>
#include <vector>

// How the order of texels in memory changes the time of a bilinear look-up.
namespace multum::cli {

inline constexpr std::array layout_names = {"rows", "tiles", "morton", "bands"};

/// A square texture, walked across at an angle to its rows, one texel to a pixel.
struct LayoutCase {
    int side = 0, degrees = 0;
    /// For one look-up, in each layout.
    std::array<double, layout_names.size()> nanoseconds = {};
    /// Of every color that was read. All are alike, since a layout changes nothing but the time.
    std::array<std::uint32_t, layout_names.size()> sums = {};
};

/// Each side is a power of two, from 8 to 16,384. Each case takes `pixels_a_side` squared look-ups, a multiple of 64.
[[nodiscard]] std::vector<LayoutCase> measure_layouts(const std::vector<int>& sides, int pixels_a_side);

}  // namespace multum::cli
