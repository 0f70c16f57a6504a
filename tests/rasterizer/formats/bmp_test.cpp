#include "models.hpp"
#include "multum/float_files.hpp"

using namespace multum;
using test::little_endian;

namespace {

struct Bmp {
    int width = 3, height = 2, bits = 24, coding = 0, header_size = 40;
    /// Masks, or a palette.
    std::string table = {};
    std::string data = {};

    [[nodiscard]] std::string bytes() const {
        std::string header = header_size == 12
                                 ? little_endian(2, {width, height, 1, bits})
                                 : little_endian(4, {width, height, bits << 16 | 1, coding, 0, 0, 0, 0, 0});
        header = little_endian(4, {header_size}) + header + table;
        if (header.size() < static_cast<std::size_t>(header_size)) header.resize(header_size);
        return "BM" + little_endian(4, {0, 0, static_cast<int>(14 + header.size())}) + header + data;
    }
};

Image read_bmp(const Bmp& bmp) { return decode_image(bmp.bytes(), "in"); }
Image of_rows(int width, const std::vector<Rgba8>& pixels) {
    return Image(width, static_cast<int>(pixels.size()) / width, pixels);
}

constexpr Rgba8 rust = {200, 100, 50}, ink = {1, 2, 3};
const std::string two_colors = little_endian(4, {0x010203, 0xc86432});

}  // namespace

TEST_CASE("every form of BMP gives the same pixels") {
    const Image expected = of_rows(3, {rust, ink, ink, ink, rust, rust});
    const std::string top = little_endian(3, {0xc86432, 0x010203, 0x010203, 0});
    const std::string bottom = little_endian(3, {0x010203, 0xc86432, 0xc86432, 0});
    const Bmp forms[] = {
        {.data = bottom + top},
        {.height = -2, .data = top + bottom.substr(0, 9)},
        {.header_size = 12, .data = bottom + top},
        {.header_size = 124, .data = bottom + top},
        {.bits = 32, .data = little_endian(4, {0x010203, 0xc86432, 0xc86432, 0xc86432, 0x010203, 0x010203})},
        {.bits = 32,
         .coding = 3,
         .table = little_endian(4, {0xff00, 0xff0000, 0xff000000}),
         .data = little_endian(4, {0x03020107, 0x3264c807, 0x3264c807, 0x3264c807, 0x03020107, 0x03020107})},
        {.bits = 8, .table = two_colors, .data = little_endian(1, {0, 1, 1, 9, 1, 0, 0, 9})},
        {.bits = 4, .table = two_colors, .data = little_endian(4, {0x1001, 0x0010})},
        {.bits = 1, .table = two_colors, .data = little_endian(4, {0x60, 0x80})},
        {.bits = 1,
         .header_size = 12,
         .table = little_endian(3, {0x010203, 0xc86432}),
         .data = little_endian(4, {0x60, 0x80})},
        // A jump of one pixel, a run of two and the row's end; then three pixels as they are, and their padding.
        {.bits = 8,
         .coding = 1,
         .table = two_colors,
         .data = little_endian(1, {0, 2, 1, 0, 2, 1, 0, 0, 0, 3, 1, 0, 0, 0, 0, 1})},
        {.bits = 4,
         .coding = 2,
         .table = two_colors,
         .data = little_endian(1, {0, 3, 0x01, 0x10, 0, 0, 2, 0x10, 0, 1})},
    };
    for (const Bmp& form : forms) {
        CAPTURE(&form - forms);
        CHECK(read_bmp(form) == expected);
    }
    CHECK(decode_float_image(forms[0].bytes(), "in").at(0, 0) == to_color(rust));
}

TEST_CASE("a BMP's narrow channels are stretched to 255, and its alpha is kept") {
    // 16 of 31 is 131.6 of 255, and 32 of 63 is 129.5.
    CHECK(read_bmp({1, 1, 16, 0, 40, "", little_endian(4, {31 << 10 | 16})}).at(0, 0) == Rgba8{255, 0, 132});
    const std::string masks_565 = little_endian(4, {0xf800, 0x7e0, 0x1f});
    CHECK(read_bmp({1, 1, 16, 3, 40, masks_565, little_endian(4, {32 << 5 | 31})}).at(0, 0) == Rgba8{0, 130, 255});
    const std::string masks = little_endian(4, {0xff0000, 0xff00, 0xff, 0xff000000});
    CHECK(read_bmp({1, 1, 32, 3, 108, masks, "\1\2\3\4"}).at(0, 0) == Rgba8{3, 2, 1, 4});
}

TEST_CASE("a bad BMP is refused with the cause") {
    const std::string whole = Bmp{.data = std::string(21, 'x')}.bytes();
    for (std::size_t size = 2; size < whole.size(); ++size)
        CHECK_ERROR(decode_image(whole.substr(0, size), "in"), "truncated");
    CHECK_ERROR(read_bmp({.width = 16000, .height = 16000}), "room for at most 0");
    CHECK_ERROR(read_bmp({.width = -3}), "claims -3x2 pixels");
    CHECK_ERROR(read_bmp({.bits = 7}), "7 bits a pixel");
    CHECK_ERROR(read_bmp({.coding = 1}), "compression 1");
    CHECK_ERROR(read_bmp({.coding = 5}), "JPEG or PNG");
    CHECK_ERROR(read_bmp({1, 1, 8, 0, 40, two_colors, "\2"}), "color 2, but the BMP palette has only 2");
    CHECK_ERROR(read_bmp({3, 2, 8, 1, 40, two_colors, "\3\1"}), "truncated");
}
