#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "multum/image.hpp"
#include "stages/box.hpp"

namespace multum::detail {

inline constexpr int tile_bits = 6;
inline constexpr int tile_side = 1 << tile_bits;
inline constexpr int tile_area = tile_side * tile_side;

struct Clear {
    Box box;
    std::optional<Rgba8> color;
    float depth;
};

/// The memory that is drawn into: a color and a depth for each sample of each pixel.
class Target {
public:
    Target(int width, int height, int sample_count, bool is_srgb)
        : image(width, height),
          samples(sample_count),
          srgb(is_srgb),
          tile_columns((width + tile_side - 1) / tile_side),
          tile_count(tile_columns * ((height + tile_side - 1) / tile_side)),
          sample_images_(samples == 1 ? 0 : samples, samples == 1 ? Image(1, 1) : image),
          depths_(static_cast<std::size_t>(tile_count) * samples * tile_area) {}

    [[nodiscard]] Box box() const { return {0, 0, image.width(), image.height()}; }

    /// Colors lie row after row, as in an image.
    [[nodiscard]] Rgba8& color(int x, int y, int sample) {
        return (samples == 1 ? image : sample_images_[sample]).pixels()[y * image.width() + x];
    }

    /// Depths lie tile after tile, and within a tile sample after sample, so that a tile's are together in memory.
    [[nodiscard]] float& depth(int x, int y, int sample) {
        const std::size_t tile = static_cast<std::size_t>(y >> tile_bits) * tile_columns + (x >> tile_bits);
        return depths_[(tile * samples + sample) * tile_area + (y & (tile_side - 1)) * tile_side +
                       (x & (tile_side - 1))];
    }

    /// With one sample this is drawn into. With four, it gets their mean when the frame is read.
    Image image;
    const int samples;
    const bool srgb;
    const int tile_columns, tile_count;

private:
    std::vector<Image> sample_images_;
    std::vector<float, CacheAligned<float>> depths_;
};

}  // namespace multum::detail
