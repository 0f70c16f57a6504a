#include "multum/float_image.hpp"

#include <limits>
#include <type_traits>
#include <utility>

#include "support/checks.hpp"

using namespace multum;

TEST_CASE("a float image keeps any value, row after row from the top") {
    RgbaFloatImage image(3, 2, gray(7));
    image.at(2, 0) = {-1, 1e9f, 0.5f, 2};
    CHECK(image.pixels()[2] == Color{-1, 1e9f, 0.5f, 2});
    CHECK(image.at(0, 1) == gray(7));
    CHECK(image == RgbaFloatImage(3, 2, image.pixels()));
    CHECK(image != RgbaFloatImage(2, 3, image.pixels()));

    image.at(0, 0).g = std::numeric_limits<float>::quiet_NaN();
    CHECK(image == RgbaFloatImage(image));

    CHECK_ERROR(image.at(3, 0), "pixel (3, 0) is outside the 3x2 image");
    CHECK_ERROR(RgbaFloatImage(0, 2), "the size is 0x2");
    CHECK_ERROR(RgbaFloatImage(2, 2, image.pixels()), "needs 4 pixels, not 6");
}

TEST_CASE("bytes survive a trip through floats, and floats are clamped on the way back") {
    Image ramp(256, 1);
    for (int x = 0; x < 256; ++x) ramp.at(x, 0) = {static_cast<std::uint8_t>(x), 0, 255, 51};
    CHECK(Image(RgbaFloatImage(ramp)) == ramp);
    CHECK(Image(RgbaFloatImage(1, 1, Color{-3, 0.2f, 40, 0.6f})).at(0, 0) == Rgba8{0, 51, 255, 153});
}

TEST_CASE("a move leaves a float image's pixels where they are") {
    static_assert(std::is_nothrow_move_constructible_v<RgbaFloatImage>);
    static_assert(std::is_nothrow_move_assignable_v<RgbaFloatImage>);
    RgbaFloatImage from(2, 2);
    const Color* const address = from.pixels().data();
    const RgbaFloatImage to = std::move(from);
    CHECK(to.pixels().data() == address);
    // NOLINTBEGIN(bugprone-use-after-move,clang-analyzer-cplusplus.Move)
    CHECK_ERROR(from.pixels(), "moved from");
    CHECK_ERROR(from.at(0, 0), "moved from");
    // NOLINTEND(bugprone-use-after-move,clang-analyzer-cplusplus.Move)
}
