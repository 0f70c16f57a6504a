#pragma once

#include <initializer_list>
#include <limits>

#include "multum/filter_lab.hpp"
#include "support/checks.hpp"
#include "support/random.hpp"

namespace multum::test {

inline constexpr Wrap all_wraps[] = {Wrap::repeat, Wrap::clamp, Wrap::mirror, Wrap::border};

/// The top row first, as it looks.
inline Image gray_image(std::initializer_list<std::initializer_list<std::uint8_t>> rows) {
    Image image(static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size()));
    Rgba8* pixel = image.pixels().data();
    for (const auto& row : rows) {
        for (const std::uint8_t shade : row) *pixel++ = {shade, shade, shade};
    }
    return image;
}

/// Each level of it is one gray, 20 times its number, so a sample tells the level that it was read at.
inline Texture level_gauge(TextureOptions options = {}, int side = 256) {
    std::vector<Image> levels;
    for (std::uint8_t shade = 0; side > 0; side /= 2, shade += 20) levels.emplace_back(side, side, Rgba8{shade});
    return Texture(levels, options);
}

inline float level_in(Color from_gauge) { return from_gauge.r * 255 / 20; }

/// Whether red is `expected` out of 255. The lerps keep seven bits below a gray level, so a sixteenth of one is ample.
inline bool has_gray(Color color, float expected, float tolerance = 1 / 16.f) {
    return std::abs(255 * color.r - expected) <= tolerance;
}

/// From a small part of a texel of a 32x32 texture to all of it, in any direction and shape.
inline Uv random_uv(Random& random) {
    const Vec2 at = random.vec2(2);
    const Vec2 dx = random.vec2(exact::exp2(random.between(-8, -2)));
    return {at, dx, random.vec2(exact::exp2(random.between(-8, 0)))};
}

/// Half of its numbers are those that break things.
inline Uv wild_uv(Random& random) {
    using Limits = std::numeric_limits<float>;
    constexpr float wild[] = {
        0, 1, 1e-42f, 1e-9f, 0.99999994f, 3e9f, Limits::max(), Limits::infinity(), Limits::quiet_NaN()};
    const auto number = [&] {
        const float size = random.coin() ? wild[random.whole(0, 8)] : random.between(0, 0.2f);
        return random.coin() ? size : -size;
    };
    return {{number(), number()}, {number(), number()}, {number(), number()}};
}

}  // namespace multum::test
