#include "multum/image.hpp"

#include <algorithm>
#include <string>

#include "multum/error.hpp"

namespace multum {
namespace {

std::string size_text(int width, int height) { return std::to_string(width) + "x" + std::to_string(height); }

std::size_t checked_area(int width, int height) {
    if (std::min(width, height) < 1 || std::max(width, height) > max_image_side) {
        throw Error("the size is " + size_text(width, height) + ": each side must be from 1 to " +
                    std::to_string(max_image_side));
    }
    return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
}

}  // namespace

Image::Image(int width, int height, Rgba8 fill)
    : width_(width), height_(height), pixels_(checked_area(width, height), fill) {}

Image::Image(int width, int height, std::span<const Rgba8> pixels)
    : width_(width), height_(height), pixels_(pixels.begin(), pixels.end()) {
    if (const std::size_t area = checked_area(width, height); pixels.size() != area) {
        throw Error("a " + size_text(width, height) + " image needs " + std::to_string(area) + " pixels, not " +
                    std::to_string(pixels.size()));
    }
}

std::size_t Image::index_of(int x, int y) const {
    if (x < 0 || x >= width_ || y < 0 || y >= height_) {
        throw Error("pixel (" + std::to_string(x) + ", " + std::to_string(y) + ") is outside the " +
                    size_text(width_, height_) + " image");
    }
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) + static_cast<std::size_t>(x);
}

bool operator==(const Image& a, const Image& b) { return a.width_ == b.width_ && a.pixels_ == b.pixels_; }

}  // namespace multum
