// Blurring a light probe, and finding a direction in its levels.

#include "math/elementary-inl.h"

/// How much light from `to_light` counts for a surface that is seen head on: D N.L, less D's constant factors.
/// The microfacets that mirror it lie halfway to it, so the square of their cosine is (1 + N.L) / 2.
MULTUM_INLINE Float lobe_weight(Float3 normal, Vec3 to_light, float alpha2) {
    const Float3 chord = normal - splat(to_light);  // this keeps the digits of a small angle, which N.L would lose
    const Float sine2 = dot(chord, chord) * 0.25f, spread = sine2 * ((1 - alpha2) / alpha2) + 1.f;
    return max(1.f - 2.f * sine2, 0.f) / (spread * spread);
}

/// The first of the split sum's two factors (Karis, 2013): the light's mean under that weight.
inline Colors blur(const Vec3s& normals, const std::vector<SkyPatch>& patches, float alpha2) {
    Colors means;
    for (int lane = 0; lane < packet_size; lane += lanes) {
        const Float3 normal = load(normals, lane);
        Float3 light = splat(Vec3{});
        Float area = 0.f;
        for (const SkyPatch& patch : patches) {
            light = light + splat(patch.power) * lobe_weight(normal, patch.bright_center, alpha2);
            area = area + patch.area * lobe_weight(normal, patch.center, alpha2);
        }
        store(means, lane, to_color(light / area, 1.f));
    }
    return means;
}

/// The inverse of `unfolded_direction`, from 0 to 1.
MULTUM_INLINE Float2 unfold(Float3 d) {
    const Float3 on_octahedron = d / (abs(d.x) + abs(d.y) + abs(d.z));
    const Float fold = max(-on_octahedron.y, 0.f);
    const auto outward = [&](Float x)
                             MULTUM_LAMBDA { return saturate(select(x < 0.f, x - fold, x + fold) * 0.5f + 0.5f); };
    return {outward(on_octahedron.x), outward(on_octahedron.z)};
}

/// The places of the two levels around each roughness. True if any lane needs `rougher`.
inline bool locate(const ProbeLayout& layout, const Vec3s& directions, const Floats& roughness, Uvs& smoother,
                   Uvs& rougher, Floats& toward_rougher) {
    const Vec2 texel = {1 / static_cast<float>(layout.width), 1 / static_cast<float>(layout.height)};
    bool needs_rougher = false;
    for (int lane = 0; lane < packet_size; lane += lanes) {
        const Float2 place = unfold(load(directions, lane));
        const auto uv_in = [&](Int level) MULTUM_LAMBDA {
            const Float2 first = {look_up(layout.left, level) + 0.5f, look_up(layout.bottom, level) + 0.5f};
            return (first + place * look_up(layout.steps, level)) * splat(texel);
        };
        const Float level = saturate(load(roughness, lane)) * float{ProbeLayout::last_level};
        store(smoother.value, lane, uv_in(truncate(level)));
        store(rougher.value, lane, uv_in(min(truncate(level) + 1, ProbeLayout::last_level)));
        for (Vec2s* slopes : {&smoother.dx, &smoother.dy, &rougher.dx, &rougher.dy})
            store(*slopes, lane, splat(Vec2{}));
        store(toward_rougher, lane, fract(level));
        needs_rougher = needs_rougher || any(fract(level) > 0.f && lane_index() + lane < smoother.size);
    }
    return needs_rougher;
}
