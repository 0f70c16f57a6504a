#pragma once

#include <cstdint>

#include "pipeline/primitives/screen_triangle.hpp"

namespace multum::detail {

/// Pixels of one draw that are to be shaded together. The arrays are filled up to a whole number of vectors.
struct PixelPacket {
    int size;
    /// y << 16 | x
    const std::int32_t* places;
    /// Pixel i belongs to `triangles[ids[i]]`.
    const std::int32_t* ids;
    const ScreenTriangle* const* triangles;
};

constexpr std::int32_t place_of(int x, int y) { return y << 16 | x; }

}  // namespace multum::detail
