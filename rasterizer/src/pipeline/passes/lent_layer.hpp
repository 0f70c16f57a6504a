#pragma once

#include <memory>
#include <optional>

#include "multum/history.hpp"

namespace multum::detail {

/// What a `FrameLayer` holds.
struct LentLayer {
    enum class Format { bytes, srgb_bytes, floats, depths };

    std::shared_ptr<const void> memory;
    const void* pixels;
    Format format;
    int width, height;
    /// How many pixels on in memory the next row of a tile is, the next tile, and the next row of tiles.
    int row_step, tile_step, tile_row_step;

    /// Where it came from, for histories.
    std::weak_ptr<void> frame;
    std::optional<int> index;
    std::shared_ptr<const PixelHistory> watched;
};

}  // namespace multum::detail
