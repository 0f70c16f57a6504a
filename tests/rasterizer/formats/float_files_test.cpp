#include "multum/float_files.hpp"

#include <limits>
#include <string>
#include <vector>

#include "multum/file.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"
#include "support/random.hpp"

using namespace multum;
using namespace std::string_literals;

namespace {

RgbaFloatImage decode(const std::string& bytes) { return decode_float_image(bytes, "in"); }
RgbaFloatImage rows(int height, const std::vector<Color>& pixels) {
    return {static_cast<int>(pixels.size()) / height, height, pixels};
}

std::string radiance(const std::string& size, const std::string& data, const std::string& variables = "") {
    return "#?RADIANCE\n" + variables + "FORMAT=32-bit_rle_rgbe\n\n" + size + "\n" + data;
}

/// With an exponent of 136, a mantissa is its own value.
std::string gray_rgbe(const std::vector<char>& levels) {
    std::string bytes;
    for (const char level : levels) bytes += {level, level, level, '\x88'};
    return bytes;
}

std::string big_32(std::size_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
            static_cast<char>(value)};
}

/// Checksums are not verified, so they are left at 0.
std::string chunk(const std::string& type, const std::string& data) {
    return big_32(data.size()) + type + data + big_32(0);
}

/// `samples` is one row, which is stored and not compressed.
std::string png_16(int width, int height, char color_type, const std::string& samples, const std::string& more = "") {
    const auto size = static_cast<char>(1 + samples.size());
    const std::string stream = "\x78\1\1"s + size + '\0' + static_cast<char>(~size) + "\xff\0"s + samples + big_32(0);
    return "\x89PNG\r\n\x1a\n" + chunk("IHDR", big_32(width) + big_32(height) + '\x10' + color_type + "\0\0\0"s) +
           more + chunk("IDAT", stream) + chunk("IEND", "");
}

}  // namespace

TEST_CASE("a Radiance pixel is its mantissas times a power of two, over the exposures") {
    // 2^(130 - 136) is 1/64.
    const std::string pixels = "\x80\x20\x0a\x82\x40\x40\x40\0"s;
    const RgbaFloatImage expected = rows(1, {{2, 0.5f, 0.15625f}, gray(0)});
    CHECK(decode(radiance("-Y 1 +X 2", pixels)) == expected);
    for (const char* header :
         {"#?RGBE\r\n# a note\r\nFORMAT=32-bit_rle_rgbe\r\n\r\n-Y 1 +X 2\r\n", "#?RGBE\r\r-Y 1 +X 2\r",
          "\xef\xbb\xbf#?RADIANCE\nEXPOSURE=0\n\tEXPOSURE=8\n\n\n-Y  1\t+X 2 \n"}) {
        CHECK_MESSAGE(decode(header + pixels) == expected, std::string(header));
    }
    const std::string exposed = radiance("-Y 1 +X 2", pixels, "EXPOSURE=8\nEXPOSURE= 5e-1\nCOLORCORR=1 2 0.125\n");
    CHECK(decode(exposed).at(0, 0) == Color{0.5f, 0.0625f, 0.3125f});
}

TEST_CASE("Radiance scanlines may run in any of eight ways") {
    const RgbaFloatImage expected = rows(2, {gray(2), gray(3), gray(4), gray(5), gray(6), gray(7)});
    CHECK(decode(radiance("-Y 2 +X 3", gray_rgbe({2, 3, 4, 5, 6, 7}))) == expected);
    CHECK(decode(radiance("-Y 2 -X 3", gray_rgbe({4, 3, 2, 7, 6, 5}))) == expected);
    CHECK(decode(radiance("+Y 2 +X 3", gray_rgbe({5, 6, 7, 2, 3, 4}))) == expected);
    CHECK(decode(radiance("+Y 2 -X 3", gray_rgbe({7, 6, 5, 4, 3, 2}))) == expected);
    CHECK(decode(radiance("+X 3 -Y 2", gray_rgbe({2, 5, 3, 6, 4, 7}))) == expected);
    CHECK(decode(radiance("+X 3 +Y 2", gray_rgbe({5, 2, 6, 3, 7, 4}))) == expected);
    CHECK(decode(radiance("-X 3 -Y 2", gray_rgbe({4, 7, 3, 6, 2, 5}))) == expected);
    CHECK(decode(radiance("-X 3 +Y 2", gray_rgbe({7, 4, 6, 3, 5, 2}))) == expected);
}

TEST_CASE("Radiance has two run-length codes") {
    // Red is five of 9 and then 1, 2, 3. The others are a run each.
    const RgbaFloatImage by_channel = decode(radiance("-Y 1 +X 8", "\2\2\0\x08\x85\x09\3\1\2\3\x88\4\x88\5\x88\x88"s));
    CHECK(by_channel.at(4, 0) == Color{9, 4, 5});
    CHECK(by_channel.at(6, 0) == Color{2, 4, 5});

    // One pixel, 3 + 1 * 256 more of it, and another.
    const RgbaFloatImage old = decode(radiance("-Y 1 +X 261", gray_rgbe({7}) + "\1\1\1\3\1\1\1\1" + gray_rgbe({9})));
    CHECK(old.at(259, 0) == gray(7));
    CHECK(old.at(260, 0) == gray(9));
}

TEST_CASE("PFM rows run from the bottom, and the scale's sign gives the byte order") {
    // 3f800000 is 1, c0200000 is -2.5 and 4120000a is a little over 10.
    CHECK(decode("Pf\n1 2\n1.0\n\x3f\x80\0\0\xc0\x20\0\0"s) == rows(2, {gray(-2.5f), gray(1)}));
    for (const char* header : {"PF\n1 1\n-1.0\n", "PF 1 1 -0.004 ", "PF\r\n# mine\r\n1\r\n1\r\n-1\r\n"}) {
        CHECK(decode(header + "\x0a\0\x20\x41\0\0\x80\x3f\0\0\x20\xc0"s) == rows(1, {{0x1.400014p3f, 1, -2.5f}}));
    }
}

TEST_CASE("16-bit samples keep every bit, and bytes are read as load_image reads them") {
    const float low = 0x1234 / 65535.f, high = 0xfffe / 65535.f;
    CHECK(decode("P5 2 1 65535 \x12\x34\xff\xfe") == rows(1, {gray(low), gray(high)}));
    CHECK(decode("P3 1 1 1000 1 500 1000") == rows(1, {{0.001f, 0.5f, 1}}));
    CHECK(decode("P1 2 1 10") == rows(1, {gray(0), gray(1)}));

    CHECK(decode(png_16(2, 1, 0, "\x12\x34\xff\xfe")) == rows(1, {gray(low), gray(high)}));
    CHECK(decode(png_16(1, 1, 4, "\x12\x34\xff\xfe")) == rows(1, {{low, low, low, high}}));
    CHECK(decode(png_16(1, 1, 0, "\x12\x34", chunk("tRNS", "\x12\x34"))) == rows(1, {{low, low, low, 0}}));
    const std::string color = png_16(1, 1, 2, "\x12\x34\xff\xfe\xff\xff");
    CHECK(decode(color) == rows(1, {{low, high, 1}}));
    CHECK(decode_image(color, "in").at(0, 0) == Rgba8{0x12, 255, 255});

    for (const std::string& file : {"P6 1 1 255 \3\7\xfd"s, png_bytes(Image(2, 3, Rgba8{3, 7, 253, 9}))}) {
        CHECK(decode(file) == RgbaFloatImage(decode_image(file, "in")));
    }
}

TEST_CASE("a PNG that is too much for its decoder is refused with the limit") {
    const std::string padding = chunk("tEXt", std::string(40'000, ' '));
    CHECK_ERROR(decode_image(png_16(16384, 16384, 6, "", padding), "in"), "limit is just under 2 GiB");
    CHECK_ERROR(decode(png_16(16384, 16384, 2, "", padding + chunk("tRNS", "abcdef"))), "of 4 16-bit channels");
}

TEST_CASE("a bad float image is refused with the place and the cause") {
    CHECK_ERROR(decode_image(radiance("-Y 1 +X 1", "abcd"), "in"), "load_float_image");
    CHECK_ERROR(decode_image("Pf\r\n1 1\r\n1\r\nabcd", "in"), "load_float_image");
    CHECK_ERROR(decode("v/1\1"), "in: the file is an OpenEXR image, not a Radiance, PFM");

    CHECK_ERROR(decode("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n"), "ends before the picture's size");
    CHECK_ERROR(decode("#?RADIANCE\nFORMAT=32-bit_rle_xyze\n"), "line 2: the colors are CIE XYZ");
    CHECK_ERROR(decode(radiance("-Y 1 +X 1", "abcd", "EXPOSURE=0,5\n")), "decimal comma");
    CHECK_ERROR(decode(radiance("-Y 1 +X 1", "abcd", "EXPOSURE=-1\n")), "not negative");
    CHECK_ERROR(decode(radiance("640 480", "")), "line 4: expected the picture's size");
    CHECK_ERROR(decode(radiance("-Y 1 +Y 1", "abcd")), "one of X and one of Y");
    CHECK_ERROR(decode(radiance("-Y 1 +X 20000", "abcd")), "from 1 to 16384");
    CHECK_ERROR(decode(radiance("-Y 16384 +X 16384", "abcd")), "truncated: it ends in scanline 1");
    CHECK_ERROR(decode(radiance("-Y 1 +X 1", "abcdefgh")), "byte 49: there are more scanlines");
    CHECK_ERROR(decode(radiance("-Y 1 +X 8", "\2\2\0\x09"s)), "scanline 1 says that it has 9 pixels");
    CHECK_ERROR(decode(radiance("-Y 1 +X 8", "\2\2\0\x08\x89\1"s)), "a run of 9 pixels, where 8 are left");
    CHECK_ERROR(decode(radiance("-Y 1 +X 2", "\1\1\1\2")), "no pixel to repeat");
    CHECK_ERROR(decode("#?RGBE\r\n\r\n-Y 1 +X 1\r\na\r\nbc"), "Windows text mode");

    CHECK_ERROR(decode("PF\n1 1\n0\nabcdefghijkl"), "line 3: the scale must be");
    CHECK_ERROR(decode("PF\n2 1\n-1\nabcdefghijkl"), "truncated");
    CHECK_ERROR(decode("Pf\n1 1\n-1\nabcdefghijkl"), "PF or Pf");
    CHECK_ERROR(decode("Pf\r\n1 1\r\n-1\r\na\r\nbc"), "Windows text mode");
}

TEST_CASE("a saved PFM is exact, and a saved HDR is within 1/256 of each pixel's brightest channel") {
    const test::CurrentFolder folder;
    test::Random random(5);
    for (const int width : {3, 8, 400}) {
        // The second row is one long run, and the third has short ones.
        RgbaFloatImage image(width, 3, Color{1, 0, 0.5f});
        for (int x = 0; x < width; ++x) {
            const Color color = {random.between(0, 1), random.between(0, 1), random.between(0, 1)};
            image.at(x, 0) = color * exact::exp2(random.between(-60, 60));
            image.at(x, 2) = x % 7 < 2 ? color : image.at(x - 1, 2);
        }
        save_float_image(image, "a.pfm");
        CHECK(load_float_image("a.pfm") == image);

        save_float_image(image, "a.HDR");
        const RgbaFloatImage back = load_float_image("a.HDR");
        float worst = 0;
        for (std::size_t i = 0; i < image.pixels().size(); ++i) {
            const Color c = image.pixels()[i];
            worst = std::max(worst, test::distance(back.pixels()[i], c) / std::max({c.r, c.g, c.b}));
        }
        CHECK(worst <= 1 / 255.5f);  // a mantissa of 255.5 rounds up to 128 steps of twice the size
        CHECK(back.at(2, 1) == Color{1, 0, 0.5f});
    }
    CHECK(hdr_bytes(RgbaFloatImage(400, 1)).size() < 100);

    using Limits = std::numeric_limits<float>;
    const RgbaFloatImage wild = rows(1, {{-1, Limits::quiet_NaN(), 0.9999f}, gray(Limits::infinity()), gray(1e-44f)});
    CHECK(decode(hdr_bytes(wild)) == rows(1, {{0, 0, 1}, gray(0x1.fep126f), gray(0)}));

    const std::vector<float> depths = {1, -2.5f};
    save_gray_pfm(1, 2, depths, "depth.pfm");
    CHECK(load_bytes("depth.pfm") == "Pf\n1 2\n-1.0\n\0\0\x20\xc0\0\0\x80\x3f"s);
    CHECK_ERROR(save_gray_pfm(2, 2, depths, "depth.pfm"), "needs 4 pixels, not 2");
    CHECK_ERROR(save_float_image(wild, "a.png"), ".pfm or .hdr");
    CHECK_ERROR(save_image(Image(1, 1), "b.hdr"), "save_float_image");
    CHECK(folder.file_count() == 3);
}
