#include "shading/art.hpp"

namespace multum::demos {
namespace {

using exact::smoothstep;

/// A waving sheet, with its u along x and its v along -z.
Mesh flying_carpet(int steps) {
    constexpr float heights[4][4] = {
        {-0.3f, 0.8f, -0.9f, 0.1f}, {0.2f, 1.3f, -0.5f, -0.3f}, {-0.5f, 0.2f, -0.3f, 0.9f}, {0.2f, 0.6f, -0.8f, 0.1f}};
    constexpr float places[4] = {-1, -1 / 3.f, 1 / 3.f, 1};
    std::array<Vec3, 16> control_points;
    for (std::size_t row = 0; row < 4; ++row) {
        for (std::size_t column = 0; column < 4; ++column)
            control_points[4 * row + column] = {places[column], heights[row][column], -places[row]};
    }
    return bicubic_patch(control_points, steps);
}

Color land_or_sea(float height, float dryness) {
    const Color sea = lerp(Color{0.07f, 0.29f, 0.62f}, {0.2f, 0.7f, 0.8f}, smoothstep(-0.22f, 0.02f, height));
    const Color plain = lerp(Color{0.47f, 0.72f, 0.33f}, {0.98f, 0.74f, 0.36f}, smoothstep(-0.25f, 0.25f, dryness));
    const Color shore = lerp(Color{1, 0.93f, 0.7f}, plain, smoothstep(0, 0.06f, height));
    const Color land = lerp(shore, {1, 0.97f, 0.92f}, smoothstep(0.25f, 0.55f, height));
    return lerp(sea, land, smoothstep(-0.008f, 0.008f, height));
}

/// 1 on each of `count` lines from t = 0 to 1, and 0 from `width` away.
float lines(float t, float count, float width) {
    return 1 - smoothstep(0, width, exact::abs(exact::fract(t * count + 0.5f) - 0.5f) / count);
}

}  // namespace

std::vector<Exhibit> four_shapes(int slices) {
    return {
        {"sphere", sphere(slices, slices / 2), degrees(8), Cull::back},
        {"cylinder", fitted(transformed(cylinder(slices, slices / 8), scale({1, 1.15f, 1}))), degrees(-27), Cull::back},
        {"torus", torus(0.34f, slices, slices / 2), degrees(32), Cull::back},
        {"patch", fitted(flying_carpet(slices / 3)), degrees(38)}};
}

Image paint_world() {
    constexpr int width = 1024, height = 512;
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Vec2 uv = {(static_cast<float>(x) + 0.5f) / width, 1 - (static_cast<float>(y) + 0.5f) / height};
            // Noise is read on the globe itself, so that the map has no seam.
            const float longitude = 2 * pi * uv.x, latitude = pi * (uv.y - 0.5f);
            const Vec3 point = Vec3{exact::sin(longitude), 0, exact::cos(longitude)} * exact::cos(latitude) +
                               Vec3{0, exact::sin(latitude), 0};
            const Color ground =
                land_or_sea(fbm(point * 1.6f + Vec3{7.3f, 2.1f, 4.6f}, 0, {.count = 5, .gain = 0.55f}) - 0.03f,
                            noise(point * 2.5f));
            // No meridian lies on the seam, where it would hide a blur.
            const float grid = exact::max(lines(uv.x + 1 / 48.f, 24, 1.6f / width), lines(uv.y, 12, 1.6f / height));
            image.at(x, y) = to_rgba8(lerp(ground, gray(1), 0.4f * grid));
        }
    }
    return image;
}

Color sunset(Vec3 direction) {
    const float up = direction.y;
    const Color low_sky = lerp(Color{1, 0.72f, 0.38f}, {0.62f, 0.62f, 0.8f}, smoothstep(0, 0.35f, up));
    const Color sky = lerp(low_sky, {0.14f, 0.3f, 0.66f}, smoothstep(0.15f, 0.9f, up));
    const float clouds = smoothstep(0.05f, 0.6f, fbm(direction * Vec3{2.5f, 8, 2.5f}, 0, {.count = 3}));
    const float glare = exact::pow(exact::max(dot(direction, Gallery::sun), 0), 120);
    const Vec3 on_floor = direction * (7 / exact::max(-up, 0.01f));
    const float tile = smoothstep(-0.1f, 0.1f, exact::sin(on_floor.x) * exact::sin(on_floor.z));
    const Color tiles = lerp(Color{0.2f, 0.15f, 0.19f}, {0.85f, 0.72f, 0.62f}, tile);
    const Color ground = lerp(Color{0.17f, 0.13f, 0.2f}, tiles, smoothstep(0.1f, 0.6f, -up));
    const float skyline = 0.14f * fbm(Vec3{direction.x, 0.1f, direction.z} * 3, 0, {.count = 3});
    return lerp(ground, lerp(sky, {1, 0.86f, 0.78f}, clouds) + gray(glare), smoothstep(-0.01f, 0.01f, up - skyline));
}

}  // namespace multum::demos
