#pragma once

#include <algorithm>

#include "multum/image.hpp"

namespace multum::detail {

/// Whether any pixel is less than opaque.
[[nodiscard]] inline bool has_alpha(const Image& image) {
    const auto pixels = image.pixels();
    return std::any_of(pixels.begin(), pixels.end(), [](Rgba8 pixel) { return pixel.a < 255; });
}

}  // namespace multum::detail
