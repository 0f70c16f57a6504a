#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "multum/color.hpp"
#include "multum/memory.hpp"
#include "multum/path.hpp"

namespace multum {

/// The most pixels that an image, a texture or a frame may have along a side.
inline constexpr int max_image_side = 16384;

/// A grid of RGBA8 pixels. Row 0 is the top.
class Image {
public:
    /// Throws unless both sides are from 1 to `max_image_side`.
    Image(int width, int height, Rgba8 fill = {});

    /// From the caller's `width * height` pixels, row after row.
    Image(int width, int height, std::span<const Rgba8> pixels);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

    /// Throws outside the image.
    [[nodiscard]] Rgba8& at(int x, int y) & { return pixels()[index_of(x, y)]; }
    [[nodiscard]] Rgba8 at(int x, int y) const& { return pixels()[index_of(x, y)]; }

    /// Row after row, with no padding. Throws if the image has been moved from.
    [[nodiscard]] std::span<Rgba8> pixels() & { return {pixels_.data(), pixel_count()}; }
    [[nodiscard]] std::span<const Rgba8> pixels() const& { return {pixels_.data(), pixel_count()}; }
    [[nodiscard]] detail::OwningSpan<Rgba8> pixels() && {
        static_cast<void>(pixel_count());
        return detail::OwningSpan<Rgba8>(std::move(pixels_));
    }

    friend bool operator==(const Image& a, const Image& b);

private:
    [[nodiscard]] std::size_t index_of(int x, int y) const;
    [[nodiscard]] std::size_t pixel_count() const {
        if (pixels_.empty()) detail::refuse_moved_from("image");
        return pixels_.size();
    }

    int width_;
    int height_;
    detail::Buffer<Rgba8> pixels_;
};

/// Reads a Netpbm (P1 to P7), PNG, JPEG, BMP or TGA file, whose format is told from its first bytes.
[[nodiscard]] Image load_image(const Path& path);

/// The same for a file's bytes that are already in memory. Errors call them `name`.
[[nodiscard]] Image decode_image(std::string_view bytes, std::string_view name);

/// Writes a binary PPM (which drops alpha) or a PNG, by the extension of `path`.
/// If that fails, no partial file is left and an existing one is kept.
void save_image(const Image& image, const Path& path);

/// The bytes of the PNG file that `save_image` would write.
[[nodiscard]] std::string png_bytes(const Image& image);

}  // namespace multum
