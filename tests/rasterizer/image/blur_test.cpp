#include "multum/blur.hpp"

#include <limits>

#include "support/checks.hpp"
#include "support/everywhere.hpp"
#include "support/random.hpp"

using namespace multum;

namespace {

/// The definition, as one sum over a square.
Color blurred_at(const RgbaFloatImage& image, int x, int y, double sigma) {
    const int radius = static_cast<int>(std::ceil(3 * sigma));
    Vec3 sum;
    float total = 0;
    for (int dy = -radius; dy <= radius; ++dy) {
        for (int dx = -radius; dx <= radius; ++dx) {
            const auto weight = static_cast<float>(std::exp(-(dx * dx + dy * dy) / (2 * sigma * sigma)));
            sum += rgb(image.at(std::clamp(x + dx, 0, image.width() - 1), std::clamp(y + dy, 0, image.height() - 1))) *
                   weight;
            total += weight;
        }
    }
    return to_color(sum / total);
}

}  // namespace

TEST_CASE("two passes of a blur are the Gaussian in two dimensions, with the same bits everywhere") {
    test::Random random(2);
    for (const auto& [width, height] : {std::pair{70, 13}, {16, 3}, {1, 9}}) {
        for (const float sigma : {0.4f, 1.6f}) {
            const RgbaFloatImage image = random.float_image(width, height, -2, 9),
                                 blurred = gaussian_blur(image, sigma);
            float worst = 0;
            for (int y = 0; y < height; ++y) {
                for (int x = 0; x < width; ++x) {
                    worst = std::max(worst, test::distance(blurred.at(x, y), blurred_at(image, x, y, sigma)));
                }
            }
            CHECK(worst < 2e-5f);  // the rounding of 121 floats of up to 9
            CHECK(test::count_if(blurred.pixels(), [](Color c) { return c.a == 1; }) == width * height);

            const Image bytes = random.image(width, height, true);
            const Image by_floats(gaussian_blur(RgbaFloatImage(bytes), sigma));
            test::on_each_isa([&](const doctest::String& isa) {
                CHECK_MESSAGE(gaussian_blur(image, sigma) == blurred, isa);
                CHECK_MESSAGE(gaussian_blur(bytes, sigma) == by_floats, isa);
            });
        }
    }
}

TEST_CASE("a blur weighs colors by alpha, unless that is data") {
    RgbaFloatImage image(2, 1, Color{0, 8, 0, 0});
    image.at(0, 0) = {4, 0, 0, 1};
    // With sigma 1, the weights from the center are 0.3990, 0.2420, 0.0540 and 0.0044, so 0.3005 lies to each side.
    CHECK(test::distance(gaussian_blur(image, 1).at(1, 0), Color{4, 0, 0, 0.3005f}) < 1e-3f);
    CHECK(test::distance(gaussian_blur(image, 1, {.alpha_is_data = true}).at(1, 0), Color{1.202f, 5.596f, 0, 0.3005f}) <
          1e-3f);
    CHECK(gaussian_blur(image, 0, {.alpha_is_data = true}) == image);
    CHECK(gaussian_blur(image, 1e-30f, {.alpha_is_data = true}) == image);
}

TEST_CASE("a blur spreads no NaN, and refuses a sigma out of range") {
    using Limits = std::numeric_limits<float>;
    RgbaFloatImage wild(20, 2), tame(20, 2);
    wild.at(3, 0) = {Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity()};
    tame.at(3, 0) = {0, 1e30f, -1e30f};
    test::on_each_isa([&](const auto& isa) { CHECK_MESSAGE(gaussian_blur(wild, 2) == gaussian_blur(tame, 2), isa); });
    CHECK(gaussian_blur(Image(3, 3, Rgba8{9, 99, 199}), max_blur_sigma) == Image(3, 3, Rgba8{9, 99, 199}));
    for (const float sigma : {-1.f, 257.f, Limits::quiet_NaN()})
        CHECK_ERROR(gaussian_blur(tame, sigma), "from 0 to 256");
}
