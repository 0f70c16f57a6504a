#include "multum/image.hpp"

#include "image/layout.hpp"

namespace multum {

Image::Image(int width, int height, Rgba8 fill)
    : width_(width), height_(height), pixels_(detail::checked_area(width, height), fill) {}

Image::Image(int width, int height, std::span<const Rgba8> pixels)
    : width_(width), height_(height), pixels_(pixels.begin(), pixels.end()) {
    detail::check_pixel_count(width, height, pixels.size());
}

std::size_t Image::index_of(int x, int y) const { return detail::checked_index(x, y, width_, height_); }

bool operator==(const Image& a, const Image& b) { return a.width_ == b.width_ && a.pixels_ == b.pixels_; }

}  // namespace multum
