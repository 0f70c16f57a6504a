#include "terrain/bake.hpp"

#include "multum/multum.hpp"

namespace multum::demos::terrain {
namespace {

using exact::smoothstep;

/// One texel for each cell of the land, from `color_at(uv)`.
template <class Function>
Image paint(const Land& land, const Function& color_at) {
    const int side = land.heights.side() - 1;
    const Vec2 to_center = Vec2{0.5f, -0.5f} / static_cast<float>(side);
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) image.at(x, y) = to_rgba8(color_at(land.heights.uv_of(x, y) + to_center));
    }
    return image;
}

Field blotches(const Land& land, float frequency, float seed) {
    return {land.heights.side(), [&](const Vec2s& uv) {
                return fbm(Vec3s(uv.x * frequency, uv.y * frequency, seed), 0, {.count = 5, .gain = 0.6f});
            }};
}

/// How high the shadows of other ground reach above each point. The sun is in the southwest, so one sweep along the
/// grid's diagonals finds them all.
Field shadow_tops(const Land& land) {
    Field tops = land.heights;
    const int last = tops.side() - 1;
    const float drop =
        length(land.size) / static_cast<float>(last) * toward_sun.y / length(Vec2{toward_sun.x, toward_sun.z});
    for (int y = last - 1; y >= 0; --y) {
        for (int x = 1; x <= last; ++x) tops(x, y) = exact::max(tops(x - 1, y + 1), land.heights(x - 1, y + 1)) - drop;
    }
    return tops;
}

/// Positive on a crest and negative in a hollow, which sees less of the sky.
float prominence(const Land& land, Vec2 uv, float meters) {
    const Vec2 reach = Vec2{meters, meters} / land.size;
    float around = 0;
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}})
        around += land.heights.at(uv + way * reach);
    return (land.heights.at(uv) - around / 4) / meters;
}

float slope_in_degrees(Vec3 normal) { return radians(exact::acos(normal.y)).in_degrees(); }

float past(float edge, float blur, float x) { return smoothstep(edge - blur / 2, edge + blur / 2, x); }

Color albedo(float height, float slope, Color mask, float variety) {
    const Color grass = lerp(Color{0.35f, 0.47f, 0.19f}, Color{0.56f, 0.57f, 0.27f}, smoothstep(-0.4f, 0.5f, variety));
    const Color rock = lerp(Color{0.45f, 0.42f, 0.40f}, Color{0.55f, 0.50f, 0.44f}, smoothstep(-0.4f, 0.4f, variety));
    const Color sand = Color{0.80f, 0.73f, 0.56f} * (0.8f + 0.2f * smoothstep(0, 1, height));

    Color color = lerp(grass, Color{0.25f, 0.35f, 0.17f}, mask.r);
    color = lerp(sand, color, past(beach_heights.high, beach_heights.blur, height));
    color = lerp(color, rock, past(rock_slopes.low, rock_slopes.blur, slope));
    return lerp(color, Color{0.84f, 0.87f, 0.92f}, mask.g);
}

}  // namespace

Image paint_mask(const Land& land) {
    const Field patches = blotches(land, 13, 7.5f);
    return paint(land, [&](Vec2 uv) {
        const float height = land.heights.at(uv), patch = patches.at(uv), hollow = -prominence(land, uv, 12);
        const float heath = smoothstep(0.08f, 0.14f, patch + hollow * 2) * smoothstep(4, 9, height);
        const float cold = height / exact::max(land.summit, 1) + 0.14f * patch + 0.6f * hollow;
        const float snow = smoothstep(0.53f, 0.57f, cold) * smoothstep(52, 44, slope_in_degrees(land.normal_at(uv)));
        return Color{heath, snow, 0};
    });
}

Image bake_colors(const Land& land, const Texture& mask) {
    constexpr Color sunlight = {0.86f, 0.77f, 0.6f}, skylight = {0.42f, 0.49f, 0.62f};
    const Field shadows = shadow_tops(land), variety = blotches(land, 22, 2.5f);
    return paint(land, [&](Vec2 uv) {
        const float height = land.heights.at(uv);
        const Vec3 normal = land.normal_at(uv);
        const float sun = exact::max(dot(normal, toward_sun), 0) * smoothstep(3, -1, shadows.at(uv) - height);
        const float openness = 0.95f + 0.9f * prominence(land, uv, 6) + 0.6f * prominence(land, uv, 30);
        const Color light =
            sunlight * exact::sqrt(sun) * (0.45f + 0.55f * sun) + skylight * exact::clamp(openness, 0.5f, 1.1f);
        const Color lit = albedo(height, slope_in_degrees(normal), mask.sample(uv, 0), variety.at(uv)) * light;
        // Leaves the detail some room below white.
        return lit * (0.92f / exact::max(exact::max(lit.r, lit.b), 0.92f));
    });
}

Image bake_sea(const Land& land) {
    const float deepest = exact::max(-land.heights(0, 0), 1e-3f);
    return paint(land, [&](Vec2 uv) {
        const float depth = -land.heights.at(uv) / deepest;
        Color color = lerp(Color{0.62f, 0.72f, 0.60f}, Color{0.16f, 0.58f, 0.60f}, smoothstep(0, 0.16f, depth));
        color = lerp(color, Color{0.05f, 0.24f, 0.42f}, smoothstep(0.05f, 0.8f, depth));
        return lerp(color, gray(0.92f), 0.6f * smoothstep(0.022f, 0, depth));
    });
}

}  // namespace multum::demos::terrain
