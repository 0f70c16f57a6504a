#pragma once

#include <cstddef>
#include <span>
#include <utility>

#include "multum/color.hpp"
#include "multum/image.hpp"

namespace multum {

/// A grid of pixels of four floats each, which may be above 1 or below 0. Row 0 is the top.
///
/// A move leaves the pixels where they are in memory. Asking a moved-from image for its pixels throws.
class RgbaFloatImage {
public:
    /// Throws unless both sides are from 1 to `max_image_side`.
    RgbaFloatImage(int width, int height, Color fill = {});

    /// From the caller's `width * height` pixels, row after row.
    RgbaFloatImage(int width, int height, std::span<const Color> pixels);

    /// `to_color` of each pixel: 255 becomes 1, and sRGB is not decoded.
    explicit RgbaFloatImage(const Image& image);

    /// `to_rgba8` of each pixel, which clamps it: write `Image(floats)`.
    explicit operator Image() const;

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

    /// Throws outside the image.
    [[nodiscard]] Color& at(int x, int y) & { return pixels()[index_of(x, y)]; }
    [[nodiscard]] Color at(int x, int y) const& { return pixels()[index_of(x, y)]; }

    /// Row after row, with no padding.
    [[nodiscard]] std::span<Color> pixels() & { return {pixels_.data(), area()}; }
    [[nodiscard]] std::span<const Color> pixels() const& { return {pixels_.data(), area()}; }
    [[nodiscard]] detail::OwningSpan<Color> pixels() && {
        static_cast<void>(area());
        return detail::OwningSpan<Color>(std::move(pixels_));
    }

    /// Whether the two hold the same bits. So an image equals its copy even if it holds NaN, and 0 is not -0.
    friend bool operator==(const RgbaFloatImage& a, const RgbaFloatImage& b);

private:
    [[nodiscard]] std::size_t area() const;
    [[nodiscard]] std::size_t index_of(int x, int y) const;

    int width_;
    int height_;
    detail::Buffer<Color> pixels_;
};

}  // namespace multum
