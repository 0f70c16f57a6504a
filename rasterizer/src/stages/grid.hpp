#pragma once

#include <cstdint>
#include <span>

// The grid that vertices snap to, and the places in a pixel at which coverage is tested.
namespace multum::detail {

inline constexpr int subpixel_bits = 8;
inline constexpr int subpixels = 1 << subpixel_bits;

/// Triangles are clipped this many pixels outside the view, not at its edge, so that few need clipping at all.
/// With the largest view and the widest line, two corners stay under 2^15 pixels apart, which tiled coverage needs.
inline constexpr int guard_band = 1024;
inline constexpr float max_line_width = 256;

/// A place on the screen, or in a pixel, in 1/256 of a pixel from the top left.
struct GridPoint {
    std::int32_t x, y;
};

constexpr GridPoint on_grid(int x, int y, GridPoint within) {
    return {x * subpixels + within.x, y * subpixels + within.y};
}

inline constexpr int max_samples = 4;
inline constexpr GridPoint pixel_center[] = {{128, 128}};
/// Vulkan's standard sample locations.
inline constexpr GridPoint four_samples[] = {{96, 32}, {224, 96}, {32, 160}, {160, 224}};

constexpr std::span<const GridPoint> sample_places(int samples) {
    if (samples == 1) return pixel_center;
    return four_samples;
}

/// How near to a pixel's edge its samples come.
constexpr int sample_margin(int samples) { return samples == 1 ? 128 : 32; }

}  // namespace multum::detail
