#pragma once

// Where the pixels of either kind of image lie, and what is said when they are not there.

#include <algorithm>
#include <cstddef>
#include <string>

#include "multum/error.hpp"
#include "multum/image.hpp"

namespace multum::detail {

inline std::string size_text(int width, int height) { return std::to_string(width) + "x" + std::to_string(height); }

inline std::size_t checked_area(int width, int height) {
    if (std::min(width, height) < 1 || std::max(width, height) > max_image_side) {
        throw Error("the size is " + size_text(width, height) + ": each side must be from 1 to " +
                    std::to_string(max_image_side));
    }
    return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
}

inline void check_pixel_count(int width, int height, std::size_t count) {
    if (const std::size_t area = checked_area(width, height); count != area) {
        throw Error("a " + size_text(width, height) + " image needs " + std::to_string(area) + " pixels, not " +
                    std::to_string(count));
    }
}

inline std::size_t checked_index(int x, int y, int width, int height) {
    if (x < 0 || x >= width || y < 0 || y >= height) {
        throw Error("pixel (" + std::to_string(x) + ", " + std::to_string(y) + ") is outside the " +
                    size_text(width, height) + " image");
    }
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x);
}

}  // namespace multum::detail
