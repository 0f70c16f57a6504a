// Stage 8: what becomes of a shader's color.

#include "stages/blend_factors-inl.h"

/// Whether a sample outlives the alpha test, and alpha to coverage.
MULTUM_INLINE Bool passes_alpha_tests(const DrawOptions& options, Float alpha, int sample, int samples) {
    float least = options.alpha_test.value_or(0.f);
    if (options.alpha_to_coverage)
        least = exact::max(least, (static_cast<float>(sample) + 0.5f) / static_cast<float>(samples));
    return max(alpha, 0.f) >= least;
}

MULTUM_INLINE Float4 apply_rule(Blend::Rule rule, const Float4& source, const Float4& destination,
                                const Float4& constant) {
    const Float4 s = blend_factor(rule.source, source, destination, constant);
    const Float4 d = blend_factor(rule.destination, source, destination, constant);
    return {blend_equation(rule.equation, source.x, s.x, destination.x, d.x),
            blend_equation(rule.equation, source.y, s.y, destination.y, d.y),
            blend_equation(rule.equation, source.z, s.z, destination.z, d.z),
            blend_equation(rule.equation, source.w, s.w, destination.w, d.w)};
}

MULTUM_INLINE Float4 saturate(const Rgba& c) { return {saturate(c.r), saturate(c.g), saturate(c.b), saturate(c.a)}; }

/// Within what a frame can hold.
MULTUM_INLINE Float4 limited(const Rgba& color, bool floats) {
    return floats ? as_float4(tamed(color)) : saturate(color);
}

MULTUM_INLINE Rgba blend(const Blend& how, const Rgba& source, const Rgba& destination, bool floats) {
    const Float4 s = limited(source, floats), d = as_float4(destination);
    const Float4 constant = limited(splat(how.constant), floats);
    return to_color(xyz(apply_rule(how.color, s, d, constant)), apply_rule(how.alpha, s, d, constant).w);
}

MULTUM_INLINE Int encode(const Rgba& color, bool srgb) { return srgb ? pack_srgb(Rgba(color)) : pack(color); }
MULTUM_INLINE Rgba decode(Int pixel, bool srgb) { return srgb ? srgb_to_linear(unpack(pixel)) : unpack(pixel); }

/// The bits of a pixel that `mask` lets a draw change.
MULTUM_INLINE Int writable_bits(ColorMask mask) {
    const auto byte = [](bool writable) { return static_cast<std::uint8_t>(writable ? 0xff : 0); };
    return std::bit_cast<std::int32_t>(Rgba8{byte(mask.r), byte(mask.g), byte(mask.b), byte(mask.a)});
}

/// What a sample of bytes holds once `color` has been written over `stored`.
MULTUM_INLINE Int written(const Rgba& color, ColorMask mask, bool srgb, Int stored) {
    return stored ^ ((stored ^ encode(color, srgb)) & writable_bits(mask));
}

/// The same for a sample of floats.
MULTUM_INLINE Rgba written(const Rgba& color, ColorMask mask, const Rgba& stored) {
    const Rgba c = tamed(color);
    return {mask.r ? c.r : stored.r, mask.g ? c.g : stored.g, mask.b ? c.b : stored.b, mask.a ? c.a : stored.a};
}

/// The mean of a pixel's four samples; in an sRGB frame, of their light.
MULTUM_INLINE Int resolve(const Int (&samples)[max_samples], bool srgb) {
    if (all(samples[0] == samples[1] && samples[0] == samples[2] && samples[0] == samples[3])) return samples[0];
    Float4 sum = in_all_four(0.f);
    for (const Int& sample : samples) sum = sum + as_float4(decode(sample, srgb));
    return encode(as_rgba(sum * 0.25f), srgb);
}

MULTUM_INLINE Rgba resolve(const Rgba (&samples)[max_samples], bool /*srgb*/) {
    // Summed in pairs, four that are the same come back unchanged.
    const Float4 sum =
        (as_float4(samples[0]) + as_float4(samples[1])) + (as_float4(samples[2]) + as_float4(samples[3]));
    return tamed(as_rgba(sum * 0.25f));
}
