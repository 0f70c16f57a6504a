// Model answers to the exercises of demos/starter, to take the place of its exercises.cpp.

#include "exercises.hpp"

namespace {

/// Twice the area of the triangle (from, to, p), positive if it runs clockwise on the screen.
float edge_function(Vec2 from, Vec2 to, Vec2 p) {
    return (to.x - from.x) * (p.y - from.y) - (to.y - from.y) * (p.x - from.x);
}

/// The top-left rule. Two triangles run along a shared edge in opposite directions, so just one of them owns it.
bool inside_edge(Vec2 from, Vec2 to, Vec2 p) {
    const bool is_left = to.y < from.y, is_top = to.y == from.y && to.x > from.x;
    const float side = edge_function(from, to, p);
    return side > 0 || (side == 0 && (is_left || is_top));
}

/// The share of new pixel `i`, of `count`, that lies over old pixel `j`, of `old_count`.
float overlap(int i, int count, int j, int old_count) {
    const int from = std::max(i * old_count, j * count), to = std::min((i + 1) * old_count, (j + 1) * count);
    return static_cast<float>(std::max(to - from, 0)) / static_cast<float>(old_count);
}

Color bilinear(const Texture& texture, Vec2 uv, int level) {
    const float u = uv.x * static_cast<float>(texture.width(level)) - 0.5f;
    const float v = uv.y * static_cast<float>(texture.height(level)) - 0.5f;
    const int x = static_cast<int>(std::floor(u)), y = static_cast<int>(std::floor(v));
    const float across = u - std::floor(u), up = v - std::floor(v);

    const Color low = lerp(texture.texel(x, y, level), texture.texel(x + 1, y, level), across);
    const Color high = lerp(texture.texel(x, y + 1, level), texture.texel(x + 1, y + 1, level), across);
    return lerp(low, high, up);
}

}  // namespace

bool covers(const std::array<Vec2, 3>& corners, Vec2 sample) {
    const auto [a, b, c] = corners;
    return inside_edge(a, b, sample) && inside_edge(b, c, sample) && inside_edge(c, a, sample);
}

Vec3 perspective_weights(const std::array<ScreenCorner, 3>& corners, Vec2 pixel) {
    const auto [a, b, c] = corners;
    const Vec3 over_w = {edge_function(b.place, c.place, pixel) / a.w, edge_function(c.place, a.place, pixel) / b.w,
                         edge_function(a.place, b.place, pixel) / c.w};
    return over_w / (over_w.x + over_w.y + over_w.z);
}

Image next_level(const Image& level) {
    Image next(std::max(level.width() / 2, 1), std::max(level.height() / 2, 1));
    for (int y = 0; y < next.height(); ++y) {
        for (int x = 0; x < next.width(); ++x) {
            Color mean;
            for (int j = 2 * y; j < std::min(2 * y + 3, level.height()); ++j) {
                for (int i = 2 * x; i < std::min(2 * x + 3, level.width()); ++i) {
                    mean += to_color(level.at(i, j)) * overlap(x, next.width(), i, level.width()) *
                            overlap(y, next.height(), j, level.height());
                }
            }
            next.at(x, y) = to_rgba8(mean);
        }
    }
    return next;
}

float mip_level(Vec2 dx, Vec2 dy) { return std::log2(std::max(length(dx), length(dy))); }

Color trilinear(const Texture& texture, const Uv& uv, float level) {
    const int fine = static_cast<int>(level), coarse = std::min(fine + 1, texture.level_count() - 1);
    return lerp(bilinear(texture, uv.value, fine), bilinear(texture, uv.value, coarse), level - std::floor(level));
}

Color phong(Color surface, Vec3 position, Vec3 normal, Vec3 eye, Vec3 light) {
    const Vec3 to_light = normalize(light - position), to_eye = normalize(eye - position);
    const float facing = dot(normal, to_light);
    if (facing <= 0) return surface * 0.2f;
    const float highlight = std::pow(std::max(dot(reflect(-to_light, normal), to_eye), 0.f), 32.f);
    return surface * (0.2f + 0.8f * facing) + gray(0.3f * highlight);
}
