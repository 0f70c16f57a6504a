// Colors to and from the bytes that images hold.

/// The two pieces of the sRGB curve are those of IEC 61966-2-1.
MULTUM_INLINE Float linear_to_srgb(Float linear) {
    const Float x = saturate(linear);
    return select(x <= 0.0031308f, x * 12.92f, 1.f + 1.055f * (exp2(log2(x) * (1 / 2.4f)) - 1.f));
}

MULTUM_INLINE Float srgb_to_linear(Float encoded) {
    const Float x = saturate(encoded);
    return select(x <= 0.04045f, x / 12.92f, exp2(log2(1.f + (x - 1.f) / 1.055f) * 2.4f));
}

// Not MULTUM_INLINE: they are long, and most frames never call them.
inline Rgba linear_to_srgb(const Rgba& c) {
    return {linear_to_srgb(c.r), linear_to_srgb(c.g), linear_to_srgb(c.b), c.a};
}
inline Rgba srgb_to_linear(const Rgba& c) {
    return {srgb_to_linear(c.r), srgb_to_linear(c.g), srgb_to_linear(c.b), c.a};
}

/// A float that is safe to filter. NaN, on whose bits CPUs disagree, becomes 0, and so does -0. No sum of these
/// overflows.
MULTUM_INLINE Float tamed(Float x) { return select(abs(x) > 0.f, clamp(x, -1e30f, 1e30f), splat(0.f)); }
MULTUM_INLINE Rgba tamed(Rgba c) { return {tamed(c.r), tamed(c.g), tamed(c.b), tamed(c.a)}; }

MULTUM_INLINE Int to_byte(Float channel) { return truncate(saturate(channel) * 255.f + 0.5f); }
MULTUM_INLINE Float from_byte(Int word) { return to_float(word & 0xff) * (1 / 255.f); }

// An Rgba8 as one word.
static_assert(std::endian::native == std::endian::little, "red must be a pixel's lowest byte");

MULTUM_INLINE Int pack(Rgba c) { return to_byte(c.r) | to_byte(c.g) << 8 | to_byte(c.b) << 16 | to_byte(c.a) << 24; }

/// `to_byte(linear_to_srgb(x))`, without its logarithm and exponential. A polynomial in the fourth
/// root of x is within 0.002 of a byte's step, so it settles all but the values that are that close to the next byte.
MULTUM_INLINE Int to_srgb_byte(Float light) {
    const Float x = saturate(light);
    const Float curve =
        polynomial(sqrt(sqrt(x)), -14.733448f, 36.199357f, 345.41603f, -210.4464f, 158.35558f, -75.033147f, 15.742248f);
    const Float steps = select(x <= 0.0031308f, x * (12.92f * 255) + 0.5f, curve);
    if (any(abs(fract(steps) - 0.5f) > 0.498f)) return to_byte(linear_to_srgb(x));
    return truncate(steps);
}

inline Int pack_srgb(const Rgba& c) {
    return to_srgb_byte(c.r) | to_srgb_byte(c.g) << 8 | to_srgb_byte(c.b) << 16 | to_byte(c.a) << 24;
}

MULTUM_INLINE Rgba unpack(Int word) {
    return {from_byte(word), from_byte(word >> 8), from_byte(word >> 16), from_byte(word >> 24)};
}
