#include "drive/pictures.hpp"

#include <utility>

#include "drive/dice.hpp"
#include "framework/art.hpp"

namespace multum::demos::drive {
namespace {

/// Noise with about `cells` bumps across the picture, faded into shifted copies of itself so that it tiles.
Floats tiling_noise(const Vec2s& uv, float cells) {
    const auto copy = [&](float u, float v) { return fbm({(uv.x - u) * cells, (uv.y - v) * cells, 0.5f}); };
    return lerp(lerp(copy(0, 0), copy(1, 0), uv.x), lerp(copy(0, 1), copy(1, 1), uv.x), uv.y);
}

/// The finest specks. Noise repeats every 256, so these tile as they are.
Floats grain(const Vec2s& uv) { return noise({uv.x * 256, uv.y * 256, 0.5f}); }

/// 1 within `reach` of `middle`, and 0 elsewhere, with a soft edge.
Floats band(const Floats& x, float middle, float reach) {
    return 1 - smoothstep(reach - 0.002f, reach + 0.002f, abs(x - middle));
}

void add_stroke(MeshData& strokes, Vec2 from, Vec2 to, float width, Color color) {
    const Vec2 side = normalize(Vec2{from.y - to.y, to.x - from.x}) * (width / 2);
    for (const Vec2 corner : {from - side, from + side, to}) {
        strokes.positions.push_back({corner.x, corner.y, 0});
        strokes.colors.push_back(color);
    }
}

/// A bough that droops from the trunk and lifts at its tip, hung with needles. `outward` is how far it reaches in x.
void add_bough(MeshData& strokes, Dice& dice, float height, float outward, float droop, float light) {
    const auto point_at = [&](float t) { return Vec2{outward * t, height - droop * t * (1.6f - t) / 0.6f}; };
    const int needles = 14 + static_cast<int>(215 * (exact::abs(outward) + droop));
    for (int needle = 0; needle < needles; ++needle) {
        const float t = static_cast<float>(needle) / static_cast<float>(needles);
        const Vec2 spray = {outward + dice.between(-0.3f, 0.3f), dice.between(-0.42f, 0.12f)};
        const float size = dice.between(0.03f, 0.1f) * (1.1f - 0.5f * t);
        // The tips catch the sun, which is on the left.
        const float lit = light * (0.15f + 0.85f * t * t) * (0.8f - outward * 0.8f) * dice.between(0.5f, 1.2f);
        add_stroke(strokes, point_at(t), point_at(t) + normalize(spray) * size, 0.013f,
                   lerp(Color{0.04f, 0.15f, 0.1f}, Color{0.42f, 0.62f, 0.24f}, lit));
    }
}

}  // namespace

Image paint_grass() {
    const auto grass = [](const Fragments& f) {
        const Vec2s& uv = f.uv().value;
        const Colors sward =
            lerp(Color{0.27f, 0.46f, 0.16f}, Color{0.5f, 0.64f, 0.25f}, 0.5f + tiling_noise(uv, 7) * 0.55f);
        return sward * (1 + tiling_noise(uv, 60) * 0.22f + grain(uv) * 0.3f);
    };
    return paint_with(512, 512, wide(grass));
}

Image paint_road() {
    const auto road = [](const Fragments& f) {
        const Vec2s& uv = f.uv().value;
        const Floats from_middle = abs(uv.x - 0.5f);
        const Floats worn = 1 - smoothstep(0, 0.16f, abs(from_middle - 0.2f));
        const Colors asphalt = Colors(Color{0.33f, 0.34f, 0.37f}) * (1 - worn * 0.13f + tiling_noise(uv, 9) * 0.1f);

        const Floats lines = band(from_middle, 0.415f, 0.007f) + band(from_middle, 0, 0.009f) * band(uv.y, 0.5f, 0.2f);
        const Colors curb = lerp(gray(0.93f), Color{0.82f, 0.17f, 0.14f}, band(fract(uv.y * 3), 0.5f, 0.25f));
        return lerp(lerp(asphalt, gray(0.92f), lines), curb, band(from_middle, 0.5f, 0.055f)) * (1 + grain(uv) * 0.16f);
    };
    return paint_with(512, 512, wide(road));
}

Image paint_tree() {
    // The picture runs from -0.5 to 0.5 in x, and from 0 to 2 in y. Later strokes cover earlier ones.
    Dice dice;
    MeshData strokes;
    add_stroke(strokes, {0, 0}, {0, 1.98f}, 0.075f, {0.25f, 0.17f, 0.11f});
    add_stroke(strokes, {-0.018f, 0}, {0, 1.2f}, 0.035f, {0.42f, 0.3f, 0.2f});
    for (int whorl = 0; whorl < 17; ++whorl) {
        const float up = static_cast<float>(whorl) / 16, reach = exact::lerp(0.44f, 0.03f, up);
        const float height = 0.42f + 1.5f * up * (1.2f - 0.2f * up);
        // Boughs that point toward us look short, and hang low.
        for (const float sideways : {-1.f, 1.f, -0.72f, 0.72f, -0.4f, 0.4f, 0.f}) {
            const float outward = reach * (sideways + dice.between(-0.12f, 0.12f)) * 0.92f;
            const float droop = (0.03f + reach * (0.42f - 0.2f * exact::abs(sideways))) * dice.between(0.7f, 1.2f);
            add_bough(strokes, dice, height + dice.between(-0.025f, 0.025f), outward, droop, 0.85f + 0.3f * up);
        }
    }
    Frame frame(256, 512, {.background = gray(1)});
    frame.view({.eye = {0, 1, 1}, .target = {0, 1, 0}, .orthographic_height = 2.f})
        .draw(Mesh(std::move(strokes)), Unlit{}, {.depth_test = Compare::always});
    return frame.image();
}

Image paint_explosion() {
    const auto fireball = [](const Fragments& f) {
        const Vec2s p = f.uv().value * 2 - Vec2{1, 0.92f};
        const Floats billows = turbulence({p.x * 2.6f, p.y * 2.6f, 4.3f}, 0, {.count = 5});
        const Floats edge = length(p) * 1.42f - billows * 0.62f + 0.08f;
        const Floats heat = 1.02f - length(p + Vec2{0, 0.2f}) * 1.25f + billows * 0.85f - 0.2f;

        const Colors embers =
            lerp(Color{0.16f, 0.13f, 0.13f}, Color{0.8f, 0.16f, 0.04f}, smoothstep(0.05f, 0.35f, heat));
        const Colors flames = lerp(embers, Color{1, 0.62f, 0.08f}, smoothstep(0.3f, 0.62f, heat));
        const Colors fire = lerp(flames, Color{1, 0.98f, 0.78f}, smoothstep(0.6f, 1, heat));
        return with_alpha(fire, (1 - smoothstep(0.85f, 1, edge)) * smoothstep(0.08f, 0.24f, f.uv().value.y));
    };
    return paint_with(256, 256, wide(fireball));
}

}  // namespace multum::demos::drive
