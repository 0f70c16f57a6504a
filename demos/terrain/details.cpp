#include "terrain/details.hpp"

#include <cstdint>

#include "multum/multum.hpp"
#include "terrain/field.hpp"

namespace multum::demos::terrain {
namespace {

using exact::smoothstep;

/// Noise does not repeat within a tile. So this paints a margin too, and fades it in over the opposite edge.
/// `pattern` takes a point whose x and y are uv, and returns `Floats`.
template <class Pattern>
Field seamless(int side, const Pattern& pattern) {
    const int margin = side / 8, whole = side + margin;
    const float reach = static_cast<float>(whole) / static_cast<float>(side);
    Field field(whole, [&](const Vec2s& uv) { return pattern(Vec3s(uv.x * reach + 3, uv.y * reach + 5, 0.37f)); });
    for (int i = 0; i < margin; ++i) {
        const float t = smoothstep(0, static_cast<float>(margin), static_cast<float>(i));
        for (int j = 0; j < whole; ++j) field(i, j) = exact::lerp(field(i + side, j), field(i, j), t);
    }
    for (int i = 0; i < margin; ++i) {
        const float t = smoothstep(0, static_cast<float>(margin), static_cast<float>(i));
        for (int j = 0; j < whole; ++j) field(j, i) = exact::lerp(field(j, i + side), field(j, i), t);
    }
    return field;
}

Field rough(int side, float frequency, int octaves, float gain) {
    return seamless(side, [=](const Vec3s& p) { return fbm(p * frequency, 0, {.count = octaves, .gain = gain}); });
}

/// The tile, from `color_at(x, y)`.
template <class Function>
Image paint(int side, const Function& color_at) {
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) image.at(x, y) = to_rgba8(color_at(x, y));
    }
    return image;
}

/// About 1: brighter where `relief` faces the sun in the southwest. `depth` is its unit as a share of the tile.
float embossed(const Field& relief, int side, int x, int y, float depth) {
    const float rise = relief((x + 1) % side, y) - relief(x, (y + 1) % side);
    const float slope = rise * depth * static_cast<float>(side);
    return 1 + 0.7f * slope / exact::sqrt(1 + slope * slope);
}

struct Lumps {
    int count = 0;
    /// Of the largest, as a share of the tile. Most are much smaller.
    float radius = 0;
    Color color = {}, other_color = {};
    /// How frayed the outline and the surface are.
    float roughness = 0;
};

/// Strews stones or bushes over a tile. Each is a dome, lit from the southwest, with its shadow.
void strew(Image& image, const Lumps& lumps, const Field& grain) {
    const int side = image.width();
    auto state = static_cast<std::uint32_t>(lumps.count);
    const auto random = [&] { return static_cast<float>((state = state * 1664525u + 1013904223u) >> 8) * 0x1p-24f; };
    for (int i = 0; i < lumps.count; ++i) {
        const Vec2 center = Vec2{random(), random()} * static_cast<float>(side);
        const float radius = lumps.radius * static_cast<float>(side) * (0.3f + 0.7f * exact::pow(random(), 3));
        const Color color = lerp(lumps.color, lumps.other_color, random());
        const int reach = static_cast<int>(radius * 1.7f) + 1;
        for (int dy = -reach; dy <= reach; ++dy) {
            for (int dx = -reach; dx <= reach; ++dx) {
                const int x = (static_cast<int>(center.x) + dx + side) % side;
                const int y = (static_cast<int>(center.y) + dy + side) % side;
                const Vec2 offset = Vec2{static_cast<float>(dx), static_cast<float>(dy)} / radius;
                const float fray = lumps.roughness * grain(x, y);
                const float cover = smoothstep(1, 0.8f, length(offset) - fray);
                const float shadow = smoothstep(1.2f, 0.6f, length(offset - Vec2{0.35f, -0.35f}) - fray);
                if (cover + shadow == 0) continue;
                const Color ground = to_color(image.at(x, y)) * (1 - 0.5f * shadow);
                image.at(x, y) = to_rgba8(lerp(ground, color * (1 + 0.35f * (offset.y - offset.x) + fray), cover));
            }
        }
    }
}

}  // namespace

Image paint_grass(int side) {
    const Field dryness = rough(side, 5, 5, 0.7f), tussocks = rough(side, 22, 4, 0.65f),
                blades = rough(side, 110, 2, 1);
    Image image = paint(side, [&](int x, int y) {
        const Color color =
            lerp(Color{0.33f, 0.47f, 0.2f}, Color{0.5f, 0.52f, 0.28f}, smoothstep(-0.4f, 0.6f, dryness(x, y)));
        return color * embossed(tussocks, side, x, y, 0.0045f) * (1 + 0.2f * blades(x, y));
    });
    strew(image, {70, 0.026f, {0.25f, 0.39f, 0.17f}, {0.4f, 0.52f, 0.2f}, 0.5f}, blades);
    strew(image, {41, 0.015f, {0.5f, 0.48f, 0.53f}, {0.66f, 0.62f, 0.68f}, 0.2f}, blades);
    return image;
}

Image paint_heath(int side) {
    const Field soil = rough(side, 9, 5, 0.7f), leaves = rough(side, 70, 3, 0.8f);
    Image image = paint(side, [&](int x, int y) { return Color{0.4f, 0.44f, 0.24f} * (1 + 0.35f * soil(x, y)); });
    strew(image, {520, 0.04f, {0.27f, 0.42f, 0.2f}, {0.5f, 0.58f, 0.24f}, 0.55f}, leaves);
    return image;
}

Image paint_sand(int side) {
    const Field grain = rough(side, 120, 2, 1), damp = rough(side, 5, 4, 0.6f);
    const Field ripples = seamless(side, [](const Vec3s& p) {
        return sin((p.x - p.y * 0.6f) * 150 + fbm(p * 7, 0, {.count = 2}) * 13) * (0.6f + noise(p * 4));
    });
    Image image = paint(side, [&](int x, int y) {
        const float tone = 1 + 0.07f * grain(x, y) + 0.1f * damp(x, y);
        return Color{0.7f, 0.64f, 0.5f} * tone * embossed(ripples, side, x, y, 0.0007f);
    });
    strew(image, {120, 0.008f, {0.45f, 0.43f, 0.4f}, {0.72f, 0.68f, 0.62f}, 0.1f}, grain);
    return image;
}

Image paint_rock(int side) {
    const Field stain = rough(side, 7, 6, 0.75f);
    const Field crags =
        seamless(side, [](const Vec3s& p) { return turbulence(p * 5, 0, {.count = 7, .gain = 0.56f}); });
    return paint(side, [&](int x, int y) {
        const Color color =
            lerp(Color{0.46f, 0.47f, 0.49f}, Color{0.57f, 0.53f, 0.47f}, smoothstep(-0.5f, 0.5f, stain(x, y)));
        return color * embossed(crags, side, x, y, 0.028f) * (0.7f + 0.36f * smoothstep(0.1f, 0.55f, crags(x, y)));
    });
}

Image paint_snow(int side) {
    const Field drifts = seamless(side, [](const Vec3s& p) {
        return turbulence(p * Vec3s(Vec3{4, 9, 1}), 0, {.count = 5, .gain = 0.5f});
    });
    return paint(side, [&](int x, int y) {
        return lerp(Color{0.4f, 0.46f, 0.58f}, gray(0.75f), embossed(drifts, side, x, y, 0.011f));
    });
}

Image paint_noise(int side) {
    const Field field = rough(side, 4, 6, 0.75f);
    return paint(side, [&](int x, int y) { return gray(0.5f + 0.55f * field(x, y)); });
}

Image paint_clouds(int side) {
    const Field field = rough(side, 5, 7, 0.56f);
    return paint(side, [&](int x, int y) { return gray(smoothstep(0, 0.6f, field(x, y))); });
}

Image paint_waves(int side) {
    const Field field = rough(side, 9, 4, 0.8f);
    return paint(side, [&](int x, int y) { return gray(0.5f + 0.5f * field(x, y)); });
}

}  // namespace multum::demos::terrain
