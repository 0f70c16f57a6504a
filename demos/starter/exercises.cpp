// Your answers. exercises.hpp says what each function must do; the bodies here only let the programs run.

#include "exercises.hpp"

// NOLINTBEGIN(misc-unused-parameters)

bool covers(const std::array<Vec2, 3>& corners, Vec2 sample) {
    return true;  // the whole box round the triangle
}

Vec3 perspective_weights(const std::array<ScreenCorner, 3>& corners, Vec2 pixel) {
    return Vec3{1, 1, 1} / 3;  // the middle of the triangle, everywhere
}

Image next_level(const Image& level) {
    Image next(std::max(level.width() / 2, 1), std::max(level.height() / 2, 1));
    return next;  // the right size, but black
}

float mip_level(Vec2 dx, Vec2 dy) {
    return 0;  // the sharpest level, however far away
}

Color trilinear(const Texture& texture, const Uv& uv, float level) {
    const int n = static_cast<int>(level);
    const Vec2 place = uv.value * Vec2{static_cast<float>(texture.width(n)), static_cast<float>(texture.height(n))};
    return texture.texel(static_cast<int>(place.x), static_cast<int>(place.y), n);  // one texel of one level
}

Color phong(Color surface, Vec3 position, Vec3 normal, Vec3 eye, Vec3 light) {
    return surface;  // unlit
}

// NOLINTEND(misc-unused-parameters)
