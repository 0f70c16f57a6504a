#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <type_traits>
#include <vector>

#include "multum/frame.hpp"
#include "pipeline/pixels/lendable.hpp"
#include "stages/box.hpp"

namespace multum::detail {

inline constexpr int tile_bits = 6;
inline constexpr int tile_side = 1 << tile_bits;
inline constexpr int tile_area = tile_side * tile_side;

/// What is not set is left alone.
struct Clear {
    Box box;
    std::optional<Color> color = {};
    std::optional<float> depth = {};
    std::optional<std::int32_t> stencil = {};
};

/// The memory that is drawn into: for each sample of each pixel, a color in each layer, a depth, and perhaps a stencil.
class Target {
public:
    Target(int frame_width, int frame_height, const FrameOptions& options);

    [[nodiscard]] Box box() const { return {0, 0, width, height}; }

    /// Colors lie row after row, as in an image. `Pixel` is `Color` in a frame of floats, and `Rgba8` in any other.
    template <class Pixel>
    [[nodiscard]] Pixel& color(int x, int y, int sample, int layer) {
        const std::size_t picture = layer * (resolved + 1) + sample;
        if constexpr (std::is_same_v<Pixel, Color>) return floats_[picture].pixels.pixels()[y * width + x];
        if constexpr (std::is_same_v<Pixel, Rgba8>) return bytes_[picture].pixels.pixels()[y * width + x];
    }

    /// Depths lie tile after tile, and within a tile sample after sample, so that a tile's are together in memory.
    [[nodiscard]] float& depth(int x, int y, int sample) { return depths_.pixels[in_tiles(x, y, sample)]; }
    /// Stencils lie as depths do, and are as wide, so that a vector of each has the same pixels.
    [[nodiscard]] std::int32_t& stencil(int x, int y, int sample) { return stencils_[in_tiles(x, y, sample)]; }

    /// Calls `use` with a `Pixel`, for its type.
    template <class Use>
    decltype(auto) with_pixel_type(const Use& use) const {
        return floats ? use(Color{}) : use(Rgba8{});
    }

    /// The `Pixel` that stands for `color`. A frame of floats shows its colors as these bytes.
    template <class Pixel>
    [[nodiscard]] Pixel stored(Color color) const;

    /// The first layer. In a frame of floats it is a picture of its own, which is filled in when it is asked for.
    [[nodiscard]] Image& image() { return bytes_[floats ? 0 : resolved].pixels; }

    /// Keeps the memory of a resolved layer, or of the depths, as it is now. Any number of threads may ask at once.
    [[nodiscard]] std::shared_ptr<const void> lend(std::optional<int> layer);
    /// Before any draw or clear.
    void reclaim();

    const int width, height, samples, layers;
    /// Stands for a sample in `color`: the mean of them all, which is made when the frame is read.
    const int resolved;
    const bool srgb, floats, has_stencil;
    const int tile_columns, tile_count;

private:
    [[nodiscard]] std::size_t in_tiles(int x, int y, int sample) const {
        const std::size_t tile = static_cast<std::size_t>(y >> tile_bits) * tile_columns + (x >> tile_bits);
        return (tile * samples + sample) * tile_area + (y & (tile_side - 1)) * tile_side + (x & (tile_side - 1));
    }

    std::vector<Lendable<Image>> bytes_;
    std::vector<Lendable<RgbaFloatImage>> floats_;
    Lendable<Buffer<float>> depths_;
    Buffer<std::int32_t> stencils_;
    std::atomic<bool> has_lent_ = false;
};

template <>
Rgba8 Target::stored(Color color) const;
template <>
Color Target::stored(Color color) const;

}  // namespace multum::detail
