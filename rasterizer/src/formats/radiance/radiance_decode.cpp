// Radiance pictures: lines of text, an empty line, a line that gives the size and the orientation, and scanlines.
#include <cmath>
#include <limits>
#include <vector>

#include "file/scanner.hpp"
#include "formats/codecs.hpp"
#include "formats/radiance/rgbe.hpp"

namespace multum::detail {
namespace {

/// Half of the size line, as in "-Y 256". Radiance's y points up, so -Y runs from the top and +X from the left.
struct Axis {
    bool is_x = false;
    bool backward = false;
    std::int64_t count = 0;

    [[nodiscard]] std::size_t place_of(std::int64_t i) const {
        return static_cast<std::size_t>(backward ? count - 1 - i : i);
    }
};

struct Header {
    /// What the pixels have been multiplied by since they were radiance.
    double gain[3] = {1, 1, 1};
    /// From one scanline to the next, and along one.
    Axis across, along;
    bool crlf = false;
};

/// Steps over "NAME=" if the line starts so.
bool take_variable(Scanner& text, std::string_view name) {
    if (!text.rest().starts_with(name)) return false;
    for (const char c : name) text.take(c);
    return text.line_has_more() && text.take('=');
}

/// Some programs write 0 for a factor that they do not know.
double read_factor(Scanner& text, const std::string& what) {
    const double factor = text.number(what);
    if (!(factor >= 0) || std::isinf(factor)) text.fail(what + " must be finite, and not negative");
    return factor == 0 ? 1 : factor;
}

/// An indented variable is a copy from an earlier picture's header, and does not count.
void read_variable(Scanner& text, Header& header) {
    if (take_variable(text, "FORMAT")) {
        const std::string_view format = text.name();
        if (format == "32-bit_rle_xyze") text.fail("the colors are CIE XYZ: convert them to RGB, with `ra_xyze -r`");
        if (format != "32-bit_rle_rgbe") text.fail("the format must be 32-bit_rle_rgbe, not " + in_quotes(format));
    } else if (take_variable(text, "EXPOSURE")) {
        const double exposure = read_factor(text, "the exposure");
        for (double& gain : header.gain) gain *= exposure;
    } else if (take_variable(text, "COLORCORR")) {
        for (double& gain : header.gain) gain *= read_factor(text, "a color correction");
    }
    for (const double gain : header.gain) {
        if (gain < 1e-38 || gain > 1e38) text.fail("the exposures must come to between 1e-38 and 1e38");
    }
}

bool names_axis(std::string_view text) {
    return text.size() >= 2 && (text[0] == '-' || text[0] == '+') && (text[1] == 'X' || text[1] == 'Y');
}

Axis read_axis(Scanner& text) {
    const std::string_view name = text.word();
    if (name.empty() && text.at_end()) text.fail("the file is truncated: it ends before the picture's size");
    if (name.size() != 2 || !names_axis(name)) {
        text.fail("expected the picture's size, such as \"-Y 480 +X 640\", not " + in_quotes(name));
    }
    const bool is_x = name[1] == 'X';
    return {is_x, name == "-X" || name == "+Y", text.integer(is_x ? "the width" : "the height")};
}

Header read_header(Scanner& text) {
    Header header;
    while (!text.at_end() && !names_axis(text.rest())) {
        if (Scanner line = text; !line.line_has_more()) break;
        read_variable(text, header);
        text.next_line();
    }
    const char* const blank = text.place();
    text.skip_space();
    header.crlf = std::string_view(blank, static_cast<std::size_t>(text.place() - blank)) != "\r";
    header.across = read_axis(text);
    header.along = read_axis(text);
    if (header.across.is_x == header.along.is_x) text.fail("the size must give one of X and one of Y");
    if (text.line_has_more()) text.fail("the line must end after the size, but goes on with " + in_quotes(text.word()));

    // Where lines end in CR alone, a byte 10 after this one is a pixel's.
    header.crlf = text.take('\r') && header.crlf;
    if (header.crlf || text.place()[-1] != '\r') text.take('\n');
    return header;
}

/// Reads scanlines, each coded in its own way, onto the end of an array. That grows only as the file gives it cause.
class Scanlines {
public:
    Scanlines(const Source& source, std::string_view data, std::size_t length)
        : source_(source), rest_(data), length_(length) {}

    std::vector<Rgbe> read(std::int64_t count) {
        std::vector<Rgbe> pixels;
        for (std::int64_t line = 1; line <= count; ++line) {
            line_ = line;
            pixels.resize(pixels.size() + length_);
            const std::span<Rgbe> scanline = std::span(pixels).last(length_);
            if (is_coded_by_channel()) {
                read_channels(scanline);
            } else {
                read_pixels(scanline);
            }
        }
        const bool padding = std::all_of(rest_.begin(), rest_.end(), is_space);
        if (is_coded_by_channel() || (rest_.size() >= 4 * length_ && !padding && !rest_.starts_with("#?"))) {
            source_.fail_at_byte(rest_.data(), "there are more scanlines than the header's " + std::to_string(count));
        }
        return pixels;
    }

private:
    [[nodiscard]] bool is_coded_by_channel() const {
        return can_code_by_channel(length_) && rest_.size() > 2 && rest_.starts_with("\2\2") && (rest_[2] & 0x80) == 0;
    }

    /// 2, 2 and the length, and then each channel in turn. A count above 128 repeats the next byte, and any other says
    /// how many follow as they are.
    void read_channels(std::span<Rgbe> scanline) {
        const Rgbe start = next_pixel();
        if (const std::size_t length = start[2] << 8 | start[3]; length != length_) {
            fail("says that it has " + std::to_string(length) + " pixels, but the header says " +
                 std::to_string(length_));
        }
        for (int channel = 0; channel < 4; ++channel) {
            for (std::size_t x = 0; x < length_;) {
                const std::size_t code = next_byte(), count = code > 128 ? code - 128 : code;
                check_run(count, length_ - x);
                const std::uint8_t repeated = code > 128 ? next_byte() : 0;
                for (Rgbe& pixel : scanline.subspan(x, count)) pixel[channel] = code > 128 ? repeated : next_byte();
                x += count;
            }
        }
    }

    /// Whole pixels. The old run-length code is among them: (1, 1, 1, n) repeats the last pixel n times, and one that
    /// follows straight after gives the count's next byte.
    void read_pixels(std::span<Rgbe> scanline) {
        int shift = 0;
        for (std::size_t x = 0; x < length_;) {
            const Rgbe pixel = next_pixel();
            if (pixel[0] != 1 || pixel[1] != 1 || pixel[2] != 1) {
                scanline[x++] = pixel;
                shift = 0;
                continue;
            }
            if (x == 0) fail("starts with a run, which has no pixel to repeat");
            const std::size_t count = std::size_t{pixel[3]} << shift;
            if (count > 0 || shift > 0) check_run(count, length_ - x);
            std::fill_n(&scanline[x], count, scanline[x - 1]);
            x += count;
            shift += 8;
        }
    }

    void check_run(std::size_t count, std::size_t left) const {
        if (count > 0 && count <= left) return;
        fail("is damaged: it has a run of " + std::to_string(count) + " pixels, where " + std::to_string(left) +
             " are left");
    }

    std::uint8_t next_byte() {
        if (rest_.empty()) {
            source_.fail_at_byte(rest_.data(), "the file is truncated: it ends in scanline " + std::to_string(line_));
        }
        const auto byte = static_cast<std::uint8_t>(rest_.front());
        rest_.remove_prefix(1);
        return byte;
    }

    Rgbe next_pixel() { return {next_byte(), next_byte(), next_byte(), next_byte()}; }

    [[noreturn]] void fail(const std::string& cause) const {
        source_.fail_at_byte(rest_.data() - 1, "scanline " + std::to_string(line_) + " " + cause);
    }

    Source source_;
    std::string_view rest_;
    std::size_t length_;
    std::int64_t line_ = 0;
};

}  // namespace

std::optional<RgbaFloatImage> decode_radiance(const Source& source) {
    Scanner text(source, {});
    text.skip_space();
    if (!text.rest().starts_with("#?")) return {};

    const auto [gain, across, along, crlf] = read_header(text);
    const std::int64_t width = (along.is_x ? along : across).count, height = (along.is_x ? across : along).count;
    check_claimed_size(source, width, height, std::numeric_limits<std::uint64_t>::max());
    if (crlf && has_only_crlf(text.rest())) source.fail_at_byte(text.place(), text_mode_damage);
    const std::vector<Rgbe> pixels =
        Scanlines(source, text.rest(), static_cast<std::size_t>(along.count)).read(across.count);

    RgbaFloatImage image(static_cast<int>(width), static_cast<int>(height));
    const std::span<Color> out = image.pixels();
    const auto row = static_cast<std::size_t>(width);
    const std::size_t step_along = along.is_x ? 1 : row, step_across = along.is_x ? row : 1;
    const Vec3 divisor = {static_cast<float>(gain[0]), static_cast<float>(gain[1]), static_cast<float>(gain[2])};
    for (std::int64_t line = 0; line < across.count; ++line) {
        for (std::int64_t i = 0; i < along.count; ++i) {
            out[across.place_of(line) * step_across + along.place_of(i) * step_along] =
                to_color(rgb(from_rgbe(pixels[static_cast<std::size_t>(line * along.count + i)])) / divisor);
        }
    }
    return image;
}

}  // namespace multum::detail
