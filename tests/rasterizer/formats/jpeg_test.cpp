// JPEG files put together bit by bit, as ITU-T T.81 lays them out, so that each pixel can be worked out on paper.

#include <bit>
#include <cmath>
#include <numbers>

#include "multum/image.hpp"
#include "support/checks.hpp"

namespace multum::test {
namespace {

std::string bytes_of(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) bytes += static_cast<char>(value);
    return bytes;
}

std::string segment(int marker, const std::string& data) {
    const int length = static_cast<int>(data.size()) + 2;
    return bytes_of({0xff, marker, length >> 8, length & 255}) + data;
}

constexpr int baseline = 0xc0, progressive = 0xc2;

/// All that comes before the first scan. `samplings` has each component's blocks across and down, as two hex digits.
///
/// Every coefficient is multiplied by 8, so a block's first one is the distance of its mean from 128. Both Huffman
/// tables give the symbols 0 to 8 codes of four bits, which are the symbols themselves.
std::string header(int kind, int width, int height, std::initializer_list<int> samplings) {
    std::string frame = bytes_of({8, 0, height, 0, width, static_cast<int>(samplings.size())});
    int id = 0;
    for (const int sampling : samplings) frame += bytes_of({++id, sampling, 0});
    const std::string codes = bytes_of({0, 0, 0, 9}) + std::string(12, '\0') + bytes_of({0, 1, 2, 3, 4, 5, 6, 7, 8});
    return "\xff\xd8" + segment(0xdb, '\0' + std::string(64, 8)) + segment(kind, frame) +
           segment(0xc4, '\0' + codes + '\x10' + codes);
}

/// Begins a scan of the coefficients from `first` to `last`.
std::string scan(int components, int first = 0, int last = 63) {
    std::string data = bytes_of({components});
    for (int id = 1; id <= components; ++id) data += bytes_of({id, 0});
    return segment(0xda, data + bytes_of({first, last, 0}));
}

/// Each value as its number of bits, and then those bits. A block is the step from its component's last mean, then any
/// further coefficients, and then a 0 that ends it.
std::string coded(std::initializer_list<int> values) {
    std::vector<bool> bits;
    const auto put = [&](int value, int count) {
        while (count-- > 0) bits.push_back((value >> count & 1) != 0);
    };
    for (const int value : values) {
        const auto size = static_cast<int>(std::bit_width(static_cast<unsigned>(std::abs(value))));
        put(size, 4);
        put(value < 0 ? value - 1 : value, size);
    }
    while (bits.size() % 8 != 0) bits.push_back(true);

    std::string bytes;
    for (std::size_t i = 0; i < bits.size(); i += 8) {
        int byte = 0;
        for (std::size_t k = 0; k < 8; ++k) byte = byte * 2 + (bits[i + k] ? 1 : 0);
        bytes += byte == 0xff ? bytes_of({0xff, 0}) : bytes_of({byte});  // or it would be a marker
    }
    return bytes;
}

Image decoded(const std::string& file) { return decode_image(file + "\xff\xd9", "in.jpg"); }

/// Two blocks across and two down, cut to 11 by 9, whose means are 28, 228, 148 and 131.
const std::string four_blocks = header(baseline, 11, 9, {0x11}) + scan(1) + coded({-100, 0, 200, 0, -80, 0, -17, 0});

}  // namespace

TEST_CASE("a gray JPEG's blocks run across and then down, and are cut to its size") {
    Image expected(11, 9);
    const std::uint8_t means[2][2] = {{28, 228}, {148, 131}};
    for (int y = 0; y < 9; ++y) {
        for (int x = 0; x < 11; ++x)
            expected.at(x, y) = {means[y / 8][x / 8], means[y / 8][x / 8], means[y / 8][x / 8]};
    }
    CHECK(decoded(four_blocks) == expected);

    // After each restart marker, here one for each block, the mean is counted from 128 again.
    CHECK(decoded(header(baseline, 11, 9, {0x11}) + segment(0xdd, bytes_of({0, 1})) + scan(1) + coded({-100, 0}) +
                  "\xff\xd0" + coded({100, 0}) + "\xff\xd1" + coded({20, 0}) + "\xff\xd2" + coded({3, 0})) == expected);

    // A camera's files begin with a segment that may hold a thumbnail, markers and all.
    CHECK(decoded(std::string(four_blocks).insert(2, segment(0xe1, "Exif\xff\xd8\xff\xc4\xff\xff\xff\xd9"))) ==
          expected);
}

TEST_CASE("a JPEG's next two coefficients are half a cosine across and down, in one scan or in several") {
    const Image image = decoded(header(baseline, 8, 8, {0x11}) + scan(1) + coded({-8, 40, -15, 0}));
    // Each is weighed by 1 / (4 sqrt 2). The decoder's transform is in fixed point, so allow a whole step.
    const auto wave = [](int i) {
        return 8 * std::cos((2 * i + 1) * std::numbers::pi / 16) / (4 * std::numbers::sqrt2);
    };
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < 8; ++x) CHECK(std::abs(image.at(x, y).g - (120 + 40 * wave(x) - 15 * wave(y))) < 1);
    }
    CHECK(decoded(header(progressive, 8, 8, {0x11}) + scan(1, 0, 0) + coded({-8}) + scan(1, 1, 63) +
                  coded({40, -15, 0})) == image);
}

TEST_CASE("a color JPEG is YCbCr, whose color may have half the resolution") {
    // With Cb = -30 and Cr = 50:  R = Y + 1.402 Cr = Y + 70.1,  B = Y + 1.772 Cb = Y - 53.2,
    //                             G = Y - 0.344 Cb - 0.714 Cr = Y - 25.4
    CHECK(decoded(header(baseline, 3, 2, {0x11, 0x11, 0x11}) + scan(3) + coded({-8, 0, -30, 0, 50, 0})) ==
          Image(3, 2, Rgba8{190, 95, 67}));

    // Four blocks of Y, of 120, 130, 140 and 150, share one of each color.
    const Image image = decoded(header(baseline, 16, 16, {0x22, 0x11, 0x11}) + scan(3) +
                                coded({-8, 0, 10, 0, 10, 0, 10, 0, -30, 0, 50, 0}));
    CHECK(image.at(7, 7) == Rgba8{190, 95, 67});
    CHECK(image.at(8, 7) == Rgba8{200, 105, 77});
    CHECK(image.at(0, 15) == Rgba8{210, 115, 87});
}

TEST_CASE("a JPEG that is cut short or claims too much is refused by name") {
    for (std::size_t size = 3; size <= four_blocks.size(); ++size)
        CHECK_ERROR(decode_image(four_blocks.substr(0, size), "in.jpg"), "in.jpg: ");

    std::string vast = four_blocks;
    vast.replace(vast.find("\xff\xc0") + 5, 4, bytes_of({0x20, 0, 0x20, 0}));
    CHECK_ERROR(decoded(vast), "the header claims 8192x8192 pixels");

    std::string crowded = four_blocks;
    crowded.replace(crowded.find("\xff\xc4") + 5, 2, "\xc8\xc8");
    CHECK_ERROR(decoded(crowded), "a Huffman table of the JPEG file is damaged");
}

}  // namespace multum::test
