#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>

#include "file/source.hpp"
#include "multum/float_image.hpp"

namespace multum::detail {

/// Each gives nothing if the file is of another format, and throws if it is of its own format and bad.
/// A `Picture` is an `Image` or an `RgbaFloatImage`.
template <class Picture>
[[nodiscard]] std::optional<Picture> decode_netpbm(const Source& source);
template <class Picture>
[[nodiscard]] std::optional<Picture> decode_png_jpeg_or_tga(const Source& source);
template <class Picture>
[[nodiscard]] std::optional<Picture> decode_bmp(const Source& source);
[[nodiscard]] std::optional<RgbaFloatImage> decode_pfm(const Source& source);
[[nodiscard]] std::optional<RgbaFloatImage> decode_radiance(const Source& source);

/// P6 with maxval 255.
[[nodiscard]] std::string encode_ppm(const Image& image);
/// With an alpha channel only if some pixel needs one.
[[nodiscard]] std::string encode_png(const Image& image);
[[nodiscard]] std::string encode_pfm(const RgbaFloatImage& image);
[[nodiscard]] std::string encode_gray_pfm(int width, int height, std::span<const float> values);
[[nodiscard]] std::string encode_radiance(const RgbaFloatImage& image);

/// Throws if a header's size is outside an image's limits, or is more pixels than the rest of the file could hold.
void check_claimed_size(const Source& source, std::int64_t width, std::int64_t height, std::uint64_t room_in_pixels);

/// `sample / maxval`. Bytes come out as `to_color` gives them, which may differ in the last bit.
inline float fraction_of(std::int64_t sample, std::int64_t maxval) {
    if (maxval == 255) return to_color(Rgba8{static_cast<std::uint8_t>(sample)}).r;
    return static_cast<float>(sample) / static_cast<float>(maxval);
}

/// `next_channel()` gives each in turn, as the `Picture` holds it. There are 1 for gray, 2 for gray and alpha, 3 or 4.
template <class Picture, class NextChannel>
Picture picture_of_channels(std::int64_t width, std::int64_t height, std::int64_t channels,
                            const NextChannel& next_channel) {
    Picture picture(static_cast<int>(width), static_cast<int>(height));
    for (auto& pixel : picture.pixels()) {
        pixel.r = pixel.g = pixel.b = next_channel();
        if (channels >= 3) {
            pixel.g = next_channel();
            pixel.b = next_channel();
        }
        if (channels % 2 == 0) pixel.a = next_channel();
    }
    return picture;
}

template <class Picture>
inline constexpr bool holds_floats = std::is_same_v<Picture, RgbaFloatImage>;

}  // namespace multum::detail
