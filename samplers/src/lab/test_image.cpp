#include <numbers>

#include "multum/filter_lab.hpp"
#include "multum/noise.hpp"

namespace multum {
namespace {

Color checker(int x, int y) { return gray((x / 16 + y / 16) % 2 == 0 ? 0.95f : 0.05f); }

/// The phase is pi r^2 / side, so at r = side / 2 it grows by pi in a texel.
Color zone_plate(Vec2 from_center, float side) {
    const float turns = exact::fract(dot(from_center, from_center) / (2 * side));
    return gray(0.5f + 0.5f * exact::cos(2 * std::numbers::pi_v<float> * turns));
}

Color aerial(Vec2 place) {
    const float height = fbm({place.x / 100, place.y / 100, 0.5f}, 0, {.count = 7, .gain = 0.55f});
    const float grain = fbm({place.x / 9, place.y / 9, 7.5f}, 0, {.count = 3, .gain = 0.8f});
    if (height < -0.12f)
        return lerp(Color{0.2f, 0.45f, 0.55f}, {0.05f, 0.15f, 0.35f}, exact::smoothstep(0.12f, 0.4f, -height));
    const Color low = lerp(Color{0.85f, 0.78f, 0.55f}, {0.2f, 0.42f, 0.15f}, exact::smoothstep(-0.1f, 0, height));
    return lerp(low, {0.62f, 0.55f, 0.5f}, exact::smoothstep(0.15f, 0.4f, height)) * (1 + 0.6f * grain);
}

}  // namespace

Image test_image(TestImage which, int side) {
    Image image(side, side);
    const auto size = static_cast<float>(side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2 place = {static_cast<float>(x) + 0.5f - size / 2, static_cast<float>(y) + 0.5f - size / 2};
            Rgba8& pixel = image.at(x, y);
            switch (which) {
                case TestImage::checker: pixel = to_rgba8(checker(x, y)); break;
                case TestImage::zone_plate: pixel = to_rgba8(zone_plate(place, size)); break;
                case TestImage::aerial: pixel = to_rgba8(aerial(place)); break;
            }
        }
    }
    return image;
}

}  // namespace multum
