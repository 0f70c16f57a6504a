#include "pipeline/pixels/target.hpp"

#include "image/layout.hpp"
#include "simd/scalar.hpp"

namespace multum::detail {
namespace {

int tiles_along(int side) { return (side + tile_side - 1) / tile_side; }

int checked_width(int width, int height) {
    static_cast<void>(checked_area(width, height));
    return width;
}

}  // namespace

Target::Target(int frame_width, int frame_height, const FrameOptions& options)
    : width(checked_width(frame_width, frame_height)),
      height(frame_height),
      samples(options.samples),
      layers(options.layers),
      resolved(samples == 1 ? 0 : samples),
      srgb(options.srgb),
      floats(options.floats),
      has_stencil(options.stencil),
      tile_columns(tiles_along(width)),
      tile_count(tile_columns * tiles_along(height)),
      depths_(Buffer<float>(static_cast<std::size_t>(tile_count) * samples * tile_area)),
      stencils_(has_stencil ? depths_.pixels.size() : 0) {
    const int pictures = layers * (resolved + 1);
    for (int i = 0; i < (floats ? 1 : pictures); ++i) bytes_.emplace_back(Image(width, height));
    for (int i = 0; i < (floats ? pictures : 0); ++i) floats_.emplace_back(RgbaFloatImage(width, height));
}

template <>
Rgba8 Target::stored(Color color) const {
    return to_rgba8(srgb ? encode_srgb(color) : color);
}

template <>
Color Target::stored(Color color) const {
    return scalar::tamed(color);
}

std::shared_ptr<const void> Target::lend(std::optional<int> layer) {
    has_lent_.store(true, std::memory_order_relaxed);
    if (!layer) return depths_.lend();
    const std::size_t picture = *layer * (resolved + 1) + resolved;
    return floats ? floats_[picture].lend() : bytes_[picture].lend();
}

void Target::reclaim() {
    if (!has_lent_.load(std::memory_order_relaxed)) return;
    for (auto& picture : bytes_) picture.reclaim();
    for (auto& picture : floats_) picture.reclaim();
    depths_.reclaim();
    has_lent_.store(false, std::memory_order_relaxed);
}

}  // namespace multum::detail
