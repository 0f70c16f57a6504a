// The Portable FloatMap: "PF" for color or "Pf" for gray, the width, the height, and a scale whose sign gives the byte
// order. Then come 32-bit floats, in rows from the bottom.
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "file/scanner.hpp"
#include "formats/codecs.hpp"
#include "formats/netpbm/raster.hpp"

namespace multum::detail {
namespace {

static_assert(std::endian::native == std::endian::little, "the writer copies floats as they are");

float float_at(const char* place, bool big_endian) {
    char bytes[sizeof(float)];
    std::memcpy(bytes, place, sizeof bytes);
    if (big_endian) std::reverse(std::begin(bytes), std::end(bytes));
    return std::bit_cast<float>(bytes);
}

/// Takes the first `channels` floats of each pixel.
template <class Pixel>
std::string encode(int width, int height, std::span<const Pixel> pixels, std::size_t channels) {
    std::string bytes = channels == 3 ? "PF\n" : "Pf\n";
    bytes += std::to_string(width) + " " + std::to_string(height) + "\n-1.0\n";
    const std::size_t header_size = bytes.size(), pixel_bytes = channels * sizeof(float);
    bytes.resize(header_size + pixels.size() * pixel_bytes);
    char* out = bytes.data() + header_size;
    for (std::size_t y = height; y-- > 0;) {
        for (const Pixel& pixel : pixels.subspan(y * width, width)) {
            std::memcpy(out, &pixel, pixel_bytes);
            out += pixel_bytes;
        }
    }
    return bytes;
}

}  // namespace

std::optional<RgbaFloatImage> decode_pfm(const Source& source) {
    Scanner text(source, {.comments = true});
    text.skip_space();
    const std::string_view kind = text.word();
    if (kind != "PF" && kind != "Pf") return {};
    const std::size_t channels = kind == "PF" ? 3 : 1, pixel_bytes = channels * sizeof(float);

    text.skip_space();
    const std::int64_t width = text.integer("the width");
    text.skip_space();
    const std::int64_t height = text.integer("the height");
    text.skip_space();
    // Programs disagree on whether its size multiplies the samples or divides them, and most ignore it, as we do.
    const double scale = text.number("the scale");
    if (scale == 0 || std::isnan(scale))
        text.fail("the scale must be below 0 for little-endian floats, or above for big");
    check_claimed_size(source, width, height, text.rest().size() / pixel_bytes);

    const auto columns = static_cast<std::size_t>(width);
    const char* at =
        find_raster(source, {width, height, columns * pixel_bytes, "and whether it is PF or Pf"}, text.rest()).data();
    RgbaFloatImage image(static_cast<int>(width), static_cast<int>(height));
    for (auto y = static_cast<std::size_t>(height); y-- > 0;) {
        for (Color& pixel : image.pixels().subspan(y * columns, columns)) {
            const auto channel = [&](std::size_t i) { return float_at(at + i * sizeof(float), scale > 0); };
            pixel = channels == 3 ? Color{channel(0), channel(1), channel(2)} : gray(channel(0));
            at += pixel_bytes;
        }
    }
    return image;
}

std::string encode_pfm(const RgbaFloatImage& image) { return encode(image.width(), image.height(), image.pixels(), 3); }

std::string encode_gray_pfm(int width, int height, std::span<const float> values) {
    return encode(width, height, values, 1);
}

}  // namespace multum::detail
