// BMP: "BM", where the pixels start, a header whose size tells its version, perhaps a palette, and then the rows from
// the bottom up, each padded to four bytes. Every number is little-endian.
#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "formats/codecs.hpp"

namespace multum::detail {
namespace bmp {
namespace {

enum class Coding { plain, runs_of_8, runs_of_4, masks, jpeg, png, masks_with_alpha };

struct Header {
    std::int64_t width = 0, height = 0;
    bool top_down = false;
    std::uint32_t bits = 0;
    Coding coding = Coding::plain;
    /// The bits of a pixel that hold its red, green, blue and alpha.
    std::array<std::uint32_t, 4> masks = {};
    std::vector<Rgba8> palette;
    std::size_t pixels_at = 0;
};

std::uint32_t whole_at(const Source& source, std::size_t at, std::size_t size) {
    const std::string_view bytes = source.bytes;
    if (at + size > bytes.size()) source.fail_at_byte(bytes.data() + bytes.size(), "the BMP file is truncated");
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < size; ++i) value |= std::uint32_t{static_cast<unsigned char>(bytes[at + i])} << 8 * i;
    return value;
}

void check_coding(const Source& source, std::uint32_t bits, std::uint32_t number) {
    const auto coding = static_cast<Coding>(number);
    if (coding == Coding::jpeg || coding == Coding::png) {
        source.fail("the BMP file wraps a JPEG or PNG image, as for a printer: save it as one of those");
    }
    if (bits != 24 && (!std::has_single_bit(bits) || bits > 32)) {
        source.fail("the BMP header claims " + std::to_string(bits) + " bits a pixel, not 1, 2, 4, 8, 16, 24 or 32");
    }
    const bool masked = coding == Coding::masks || coding == Coding::masks_with_alpha;
    if (coding != Coding::plain && !(coding == Coding::runs_of_8 && bits == 8) &&
        !(coding == Coding::runs_of_4 && bits == 4) && !(masked && bits >= 16)) {
        source.fail("the BMP header claims compression " + std::to_string(number) + ", which is unknown for " +
                    std::to_string(bits) + " bits a pixel");
    }
}

Header read_header(const Source& source) {
    constexpr std::size_t start = 14;
    const std::uint32_t size = whole_at(source, start, 4);
    if (size < 12 || size > 124 || size % 4 != 0) {
        source.fail("the BMP header claims a size of " + std::to_string(size) + " bytes, which no version has");
    }
    // OS/2's header has 16-bit sides. In the others, a field past the header's end is 0.
    const bool is_old = size == 12;
    const auto field = [&](std::size_t at) { return at < size ? whole_at(source, start + at, 4) : 0; };
    Header header;
    header.width = static_cast<std::int32_t>(is_old ? field(4) & 0xffff : field(4));
    header.height = static_cast<std::int32_t>(is_old ? field(4) >> 16 : field(8));
    header.top_down = header.height < 0;
    header.height = std::abs(header.height);
    header.bits = field(is_old ? 8 : 12) >> 16;
    check_coding(source, header.bits, field(16));
    header.coding = static_cast<Coding>(field(16));

    std::size_t at = start + size;
    header.masks = {0xff0000, 0xff00, 0xff, header.bits == 32 ? 0xff000000 : 0};
    if (header.bits == 16) header.masks = {0x7c00, 0x3e0, 0x1f, 0};
    if (header.coding >= Coding::masks) {
        const std::size_t count = header.coding == Coding::masks_with_alpha || size >= 56 ? 4 : 3;
        for (std::size_t i = 0; i < 4; ++i) header.masks[i] = i < count ? whole_at(source, start + 40 + 4 * i, 4) : 0;
        at = std::max(at, start + 40 + 4 * count);
    }

    const std::size_t pixels_at = whole_at(source, 10, 4), entry_size = is_old ? 3 : 4;
    std::size_t colors = header.bits <= 8 ? std::size_t{1} << header.bits : 0;
    if (field(32) != 0) colors = std::min<std::size_t>(colors, field(32));
    for (; header.palette.size() < colors && (pixels_at == 0 || at + entry_size <= pixels_at); at += entry_size) {
        const auto byte = [&](std::size_t i) { return static_cast<std::uint8_t>(whole_at(source, at + i, 1)); };
        header.palette.push_back({byte(2), byte(1), byte(0)});
    }
    if (pixels_at != 0 && pixels_at < at) source.fail("the BMP header claims that the pixels start inside it");
    header.pixels_at = std::max(pixels_at, at);
    return header;
}

Rgba8 from_palette(const Source& source, const Header& header, std::uint32_t index) {
    if (index >= header.palette.size()) {
        source.fail("a pixel has color " + std::to_string(index) + ", but the BMP palette has only " +
                    std::to_string(header.palette.size()) + ", which count from 0");
    }
    return header.palette[index];
}

Rgba8 from_masks(const Header& header, std::uint32_t pixel) {
    const auto channel = [&](std::uint32_t mask) -> std::uint8_t {
        if (mask == 0) return 0;
        const int shift = std::countr_zero(mask);
        const std::uint64_t value = (pixel & mask) >> shift, most = mask >> shift;
        return static_cast<std::uint8_t>(most == 255 ? value : (value * 255 + most / 2) / most);
    };
    return {channel(header.masks[0]), channel(header.masks[1]), channel(header.masks[2]), channel(header.masks[3])};
}

std::span<Rgba8> row_of(Image& image, const Header& header, std::int64_t row) {
    const auto width = static_cast<std::size_t>(header.width);
    return image.pixels().subspan(static_cast<std::size_t>(header.top_down ? row : header.height - 1 - row) * width,
                                  width);
}

/// Pixel `i` of those that are packed from byte `at` on. The first in a byte is in its top bits.
std::uint32_t pixel_at(const Source& source, std::size_t at, std::size_t i, std::uint32_t bits) {
    if (bits >= 8) return whole_at(source, at + i * (bits / 8), bits / 8);
    return whole_at(source, at + i * bits / 8, 1) >> (8 - bits - i * bits % 8) & ((1u << bits) - 1);
}

Image read_rows(const Source& source, const Header& header, std::uint64_t data_size) {
    check_claimed_size(source, header.width, header.height, data_size * 8 / header.bits);
    Image image(static_cast<int>(header.width), static_cast<int>(header.height));
    const auto stride = static_cast<std::size_t>((header.width * header.bits + 31) / 32 * 4);
    for (std::int64_t y = 0; y < header.height; ++y) {
        const std::span<Rgba8> row = row_of(image, header, y);
        for (std::size_t x = 0; x < row.size(); ++x) {
            const std::uint32_t pixel =
                pixel_at(source, header.pixels_at + static_cast<std::size_t>(y) * stride, x, header.bits);
            row[x] = header.bits <= 8 ? from_palette(source, header, pixel) : from_masks(header, pixel);
        }
    }
    // Most programs that write 32 bits leave the last eight 0.
    const std::span<Rgba8> pixels = image.pixels();
    if (std::all_of(pixels.begin(), pixels.end(), [](Rgba8 pixel) { return pixel.a == 0; })) {
        for (Rgba8& pixel : pixels) pixel.a = 255;
    }
    return image;
}

/// Pairs of bytes: a count and what to repeat, or 0 and a command. Pixels that are skipped have the first color.
Image read_runs(const Source& source, const Header& header, std::uint64_t data_size) {
    check_claimed_size(source, header.width, header.height, data_size / 2 * max_image_side);
    Image image(static_cast<int>(header.width), static_cast<int>(header.height), from_palette(source, header, 0));
    std::int64_t x = 0, y = 0;
    const auto put = [&](std::uint32_t index) {
        // Some programs code a row's padding too.
        if (x < header.width)
            row_of(image, header, y)[static_cast<std::size_t>(x)] = from_palette(source, header, index);
        ++x;
    };
    constexpr std::uint32_t end_of_row = 0, end_of_image = 1, jump = 2;
    for (std::size_t at = header.pixels_at; y < header.height - (x >= header.width ? 1 : 0);) {
        const std::uint32_t count = whole_at(source, at, 1), command = whole_at(source, at + 1, 1);
        at += 2;
        if (count > 0) {
            for (std::uint32_t i = 0; i < count; ++i) put(pixel_at(source, at - 1, i % (8 / header.bits), header.bits));
        } else if (command == end_of_row) {
            x = 0;
            ++y;
        } else if (command == end_of_image) {
            break;
        } else if (command == jump) {
            x += whole_at(source, at++, 1);
            y += whole_at(source, at++, 1);
        } else {
            for (std::uint32_t i = 0; i < command; ++i) put(pixel_at(source, at, i, header.bits));
            at += (command * header.bits + 15) / 16 * 2;
        }
    }
    return image;
}

}  // namespace
}  // namespace bmp

template <class Picture>
std::optional<Picture> decode_bmp(const Source& source) {
    if (!source.bytes.starts_with("BM")) return {};
    const bmp::Header header = bmp::read_header(source);
    const std::uint64_t data_size = source.bytes.size() - std::min(header.pixels_at, source.bytes.size());
    const bool has_runs = header.coding == bmp::Coding::runs_of_8 || header.coding == bmp::Coding::runs_of_4;
    return Picture(has_runs ? bmp::read_runs(source, header, data_size) : bmp::read_rows(source, header, data_size));
}

template std::optional<Image> decode_bmp(const Source& source);
template std::optional<RgbaFloatImage> decode_bmp(const Source& source);

}  // namespace multum::detail
