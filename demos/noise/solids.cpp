#include "noise/solids.hpp"

namespace multum::demos {
namespace {

/// Like an octave, a pattern fades to its mean before it can alias. `blur` is how much of its period a pixel covers.
Floats faded(const Floats& pattern, float mean, const Floats& blur) {
    return lerp(pattern, mean, smoothstep(0.15f, 0.5f, blur));
}

/// From 0 to 1, with one crest in each unit of `phase`.
Floats wave(const Floats& phase) { return 0.5f + 0.5f * sin(phase * (2 * pi)); }
Floats wave(const Floats& phase, const Floats& blur) { return faded(wave(phase), 0.5f, blur); }

}  // namespace

/// Flat layers of sediment, stirred by turbulence.
Substance marble(const Probe& at) {
    const Floats stir = turbulence(at.point * 1.3f, at.pixel * 1.3f, {.count = at.octaves, .lacunarity = 2.3f});
    const Floats depth = dot(at.point, Vec3{1.2f, 1.3f, 0.6f}) + stir * 1.7f;
    // A power narrows the wave's crests into veins.
    const Floats layer = wave(depth);
    const Floats haze = faded(pow(layer, 3), 0.31f, at.pixel * 4), vein = faded(pow(layer, 40), 0.09f, at.pixel * 12);
    const Floats gold = faded(pow(wave(depth * 1.6f), 60), 0.07f, at.pixel * 20);
    const Colors stone = lerp(Color{0.88f, 0.87f, 0.85f}, Color{0.56f, 0.59f, 0.66f}, haze);
    return {.color = lerp(lerp(stone, Color{0.76f, 0.58f, 0.3f}, gold * 0.6f), Color{0.2f, 0.22f, 0.3f}, vein * 0.75f),
            .gloss = 0.4f};
}

/// Rings round a trunk, which noise bends, and fibers along it.
Substance wood(const Probe& at) {
    const Floats bend = fbm(at.point * Vec3{2, 2, 0.7f}, at.pixel * 2, {.count = 2});
    const Vec2s from_pith = Vec2s{at.point.x, at.point.y} + Vec2{0.25f, 0.2f} + Vec2{0.12f, 0.08f} * at.point.z;
    const Floats years = length(from_pith) * 12 + bend * 0.9f;

    // A year's wood darkens slowly and then turns pale at once, so its wave leans.
    const Floats season = wave(years + 0.2f * wave(years, at.pixel * 22), at.pixel * 13);
    const Floats fibers = fbm(at.point * Vec3{45, 45, 2.5f}, at.pixel * 45, {.count = 1});
    const Colors color =
        lerp(Color{0.87f, 0.62f, 0.34f}, Color{0.5f, 0.26f, 0.11f}, season * season * 0.85f + bend * 0.3f);
    return {.color = color * (1 + fibers * 0.17f), .gloss = 0.25f};
}

/// The contour lines of billowy noise, at two spacings that never fall into step.
Substance malachite(const Probe& at) {
    const Floats depth =
        turbulence(at.point * 1.5f + Vec3{3.3f, 0.4f, 1.5f}, at.pixel * 1.5f, {.count = 2, .gain = 0.35f});
    const Floats bands = wave(depth * 5.3f, at.pixel * 8) * 0.65f + wave(depth * 17, at.pixel * 30) * 0.35f;
    const Colors green = lerp(Color{0.01f, 0.13f, 0.09f}, Color{0.04f, 0.62f, 0.38f}, smoothstep(0, 0.65f, bands));
    return {.color = lerp(green, Color{0.55f, 0.95f, 0.76f}, smoothstep(0.65f, 1.1f, bands)), .gloss = 0.9f};
}

/// A crust that has cracked wherever the noise passes through 0. The same noise roughens the plates.
Substance magma(const Probe& at, float seconds) {
    const NoiseSamples crust =
        fbm_with_gradient(at.point * 2.8f + Vec3{0, 0.05f * seconds, 0}, at.pixel * 2.8f, {.count = at.octaves});
    const Floats heat = max(1 - abs(crust.value) * 4.5f, 0);
    // As a thing heats, it glows red first, then yellow, then white.
    const Colors glow = {heat * heat * 1.7f, pow(heat, 5) * 0.8f, pow(heat, 16) * 0.3f};
    const Floats plate = clamp(crust.value * 6, -1, 1);
    return {.color = Color{0.25f, 0.21f, 0.21f} * (1 - heat),
            .gloss = 0.2f,
            .slope = crust.gradient * (plate * 0.4f),
            .glow = glow};
}

/// Bright copper, with a rough green crust wherever the noise is high.
Substance verdigris(const Probe& at) {
    const NoiseSamples decay =
        fbm_with_gradient(at.point * 3.5f, at.pixel * 3.5f, {.count = at.octaves, .gain = 0.65f});
    const Floats crust = smoothstep(0, 0.12f, decay.value);
    const Colors copper =
        lerp(Color{0.92f, 0.5f, 0.26f}, Color{0.33f, 0.15f, 0.09f}, smoothstep(-0.5f, 0.05f, decay.value));
    const Colors green = lerp(Color{0.16f, 0.55f, 0.52f}, Color{0.6f, 0.9f, 0.8f}, decay.value * 1.5f);
    return {.color = lerp(copper, green, crust),
            .gloss = 0.9f - 0.85f * crust,
            .slope = decay.gradient * (0.02f + 0.1f * crust)};
}

}  // namespace multum::demos
