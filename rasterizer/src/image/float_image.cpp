#include "multum/float_image.hpp"

#include <algorithm>
#include <cstring>

#include "image/layout.hpp"

namespace multum {

RgbaFloatImage::RgbaFloatImage(int width, int height, Color fill)
    : width_(width), height_(height), pixels_(detail::checked_area(width, height), fill) {}

RgbaFloatImage::RgbaFloatImage(int width, int height, std::span<const Color> pixels)
    : width_(width), height_(height), pixels_(pixels.begin(), pixels.end()) {
    detail::check_pixel_count(width, height, pixels.size());
}

RgbaFloatImage::RgbaFloatImage(const Image& image) : RgbaFloatImage(image.width(), image.height()) {
    const auto bytes = image.pixels();
    std::transform(bytes.begin(), bytes.end(), pixels_.begin(), [](Rgba8 pixel) { return to_color(pixel); });
}

RgbaFloatImage::operator Image() const {
    const auto floats = pixels();
    Image image(width_, height_);
    std::transform(floats.begin(), floats.end(), image.pixels().begin(), [](Color pixel) { return to_rgba8(pixel); });
    return image;
}

std::size_t RgbaFloatImage::area() const {
    if (pixels_.empty()) throw Error("this RgbaFloatImage was moved from, and has no pixels: assign one to it first");
    return pixels_.size();
}

std::size_t RgbaFloatImage::index_of(int x, int y) const { return detail::checked_index(x, y, width_, height_); }

bool operator==(const RgbaFloatImage& a, const RgbaFloatImage& b) {
    const auto p = std::as_bytes(std::span(a.pixels_)), q = std::as_bytes(std::span(b.pixels_));
    return a.width_ == b.width_ && p.size() == q.size() &&
           (p.empty() || std::memcmp(p.data(), q.data(), p.size()) == 0);
}

}  // namespace multum
