// The Netpbm formats. P1, P2 and P3 are bitmaps, gray and color in text; P4, P5 and P6 are the same in binary; and P7
// is binary with one to four channels. Samples run from 0 to the header's maxval, and rows from the top.
#include <algorithm>
#include <vector>

#include "file/scanner.hpp"
#include "formats/codecs.hpp"
#include "formats/netpbm/raster.hpp"

namespace multum::detail {
namespace {

struct Header {
    int kind = 0;
    std::int64_t width = 0, height = 0, channels = 0, maxval = 0;

    [[nodiscard]] bool is_bitmap() const { return kind == 1 || kind == 4; }
    [[nodiscard]] bool is_text() const { return kind <= 3; }
    [[nodiscard]] std::size_t sample_bytes() const { return maxval > 255 ? 2 : 1; }
    [[nodiscard]] std::size_t row_bytes() const {
        return static_cast<std::size_t>(is_bitmap() ? (width + 7) / 8 : width * channels * sample_bytes());
    }
    [[nodiscard]] std::string size_text() const { return std::to_string(width) + "x" + std::to_string(height); }
};

std::int64_t next_integer(Scanner& text, std::string_view what) {
    text.skip_space();
    return text.integer(what);
}

void read_p7_fields(Scanner& text, Header& header) {
    while (text.skip_space()) {
        const std::string_view key = text.word();
        if (key == "ENDHDR") return;
        if (key == "WIDTH") {
            header.width = text.integer("the width");
        } else if (key == "HEIGHT") {
            header.height = text.integer("the height");
        } else if (key == "DEPTH") {
            header.channels = text.integer("the depth");
        } else if (key == "MAXVAL") {
            header.maxval = text.integer("the maxval");
        } else if (key != "TUPLTYPE") {
            text.fail("expected WIDTH, HEIGHT, DEPTH, MAXVAL, TUPLTYPE or ENDHDR, not " + in_quotes(key));
        } else if (text.name().starts_with("CMYK")) {
            text.fail("CMYK is not supported: convert the image to RGB");
        }
    }
    text.fail("the file is truncated: it ends before ENDHDR");
}

Header read_header(Scanner& text) {
    text.take('P');
    Header header = {.kind = text.rest()[0] - '0'};
    text.take(text.rest()[0]);
    if (header.kind == 7) {
        read_p7_fields(text, header);
    } else {
        header.width = next_integer(text, "the width");
        header.height = next_integer(text, "the height");
        header.maxval = header.is_bitmap() ? 1 : next_integer(text, "the maxval");
        header.channels = header.kind % 3 == 0 ? 3 : 1;
    }
    if (header.maxval < 1 || header.maxval > 65535) {
        text.fail("the maxval is " + std::to_string(header.maxval) + ": it must be from 1 to 65535");
    }
    if (header.channels < 1 || header.channels > 4) {
        text.fail("the depth is " + std::to_string(header.channels) + ": it must be from 1 to 4");
    }
    return header;
}

/// Builds the image from `next_sample()`, which gives each sample in turn, from 0 to the maxval.
template <class Picture, class NextSample>
Picture fill_image(const Header& header, const NextSample& next_sample) {
    std::vector<std::conditional_t<holds_floats<Picture>, float, std::uint8_t>> scaled;
    for (std::int64_t sample = 0; sample <= header.maxval; ++sample) {
        if constexpr (holds_floats<Picture>) {
            scaled.push_back(fraction_of(sample, header.maxval));
        } else {
            scaled.push_back(static_cast<std::uint8_t>((sample * 255 + header.maxval / 2) / header.maxval));
        }
    }
    if (header.is_bitmap()) std::swap(scaled[0], scaled[1]);  // a 1 is ink
    return picture_of_channels<Picture>(header.width, header.height, header.channels,
                                        [&] { return scaled[static_cast<std::size_t>(next_sample())]; });
}

std::string out_of_range(std::int64_t sample, const Header& header) {
    return "the sample " + std::to_string(sample) + " is outside the range from 0 to the maxval, " +
           std::to_string(header.maxval);
}

template <class Picture>
Picture read_text_samples(Scanner& text, const Header& header) {
    auto image = fill_image<Picture>(header, [&]() -> std::int64_t {
        if (!text.skip_space()) {
            text.fail("the file is truncated: it ends before the last of its " + header.size_text() + " pixels");
        }
        // A bitmap's digits need no space between them.
        if (header.is_bitmap() && text.take('0')) return 0;
        if (header.is_bitmap() && text.take('1')) return 1;
        const std::int64_t sample = text.integer("a sample");
        if (sample < 0 || sample > header.maxval) text.fail(out_of_range(sample, header));
        return sample;
    });
    if (text.skip_space() && text.try_integer()) {
        text.fail("there are more samples than the header's " + header.size_text() + " pixels need");
    }
    return image;
}

template <class Picture>
Picture read_binary_samples(const Source& source, const Header& header, std::string_view raster) {
    const char* at = raster.data();
    const auto next_byte = [&] { return static_cast<unsigned char>(*at++); };
    if (header.is_bitmap()) {
        // Eight pixels to a byte, from its top bit, and each row starts a new byte.
        std::int64_t x = 0;
        int bits = 0;
        return fill_image<Picture>(header, [&] {
            bits = x % 8 == 0 ? next_byte() : bits << 1;
            x = (x + 1) % header.width;
            return bits >> 7 & 1;
        });
    }
    return fill_image<Picture>(header, [&] {
        int sample = next_byte();
        if (header.sample_bytes() == 2) sample = sample << 8 | next_byte();
        if (sample > header.maxval) source.fail_at_byte(at - header.sample_bytes(), out_of_range(sample, header));
        return sample;
    });
}

/// Windows PowerShell's `>` turns a program's output into UTF-16. Netpbm text is ASCII, so the low bytes are all of it.
template <class Picture>
std::optional<Picture> decode_powershell_output(const Source& source) {
    std::string ascii;
    for (std::size_t i = 2; i + 1 < source.bytes.size(); i += 2) {
        ascii += source.bytes[i + 1] == 0 ? source.bytes[i] : '?';
    }
    if (ascii.size() > 1 && ascii[1] >= '4' && ascii[1] <= '7') {
        source.fail("the binary pixels were saved as UTF-16 text, as by PowerShell's >: write the file directly");
    }
    return decode_netpbm<Picture>({source.name, ascii});
}

}  // namespace

template <class Picture>
std::optional<Picture> decode_netpbm(const Source& source) {
    if (source.bytes.starts_with(std::string_view("\xff\xfeP\0", 4))) return decode_powershell_output<Picture>(source);

    Scanner text(source, {.comments = true});
    text.skip_space();
    const std::string_view start = text.rest();
    if (start.size() < 2 || start[0] != 'P' || start[1] < '1' || start[1] > '7') return {};

    const Header header = read_header(text);
    const std::uint64_t bytes = text.rest().size();
    const std::uint64_t samples = header.is_bitmap() ? 8 * bytes : header.is_text() ? bytes / 2 : bytes;
    check_claimed_size(source, header.width, header.height, samples / header.channels);

    if (header.is_text()) return read_text_samples<Picture>(text, header);
    const RasterShape shape = {header.width, header.height, header.row_bytes(), "channels and maxval"};
    return read_binary_samples<Picture>(source, header, find_raster(source, shape, text.rest()));
}

template std::optional<Image> decode_netpbm(const Source& source);
template std::optional<RgbaFloatImage> decode_netpbm(const Source& source);

std::string encode_ppm(const Image& image) {
    std::string bytes = "P6\n" + std::to_string(image.width()) + " " + std::to_string(image.height()) + "\n255\n";
    const std::size_t header_size = bytes.size();
    bytes.resize(header_size + 3 * image.pixels().size());
    char* out = bytes.data() + header_size;
    for (const Rgba8 pixel : image.pixels()) {
        *out++ = static_cast<char>(pixel.r);
        *out++ = static_cast<char>(pixel.g);
        *out++ = static_cast<char>(pixel.b);
    }
    return bytes;
}

}  // namespace multum::detail
