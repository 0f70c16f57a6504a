// Choosing MIP levels (Williams, 1983).

/// log2 to within 0.001, and exact at powers of two: a float's exponent, plus a cubic in its mantissa. Zero gives
/// -127, and infinity or NaN 128 or more.
MULTUM_INLINE Float quick_log2(Float x) {
    const Int bits = bits_of(x) & 0x7fffffff;
    const Float f = float_from_bits((bits & 0x7fffff) | 0x3f800000) - 1.f;
    return to_float((bits >> 23) - 127) + (f + f * (1.f - f) * (0.4228f - 0.1594f * f));
}

/// The level at which the longer of two steps is one texel. They are in texels of level 0, along two axes or three.
MULTUM_INLINE Float level_of_steps(auto across, auto down) {
    // Half the log2 of a squared length spares the square root. A NaN counts as infinitely long.
    return 0.5f * quick_log2(max(min(dot(across, across), infinity), min(dot(down, down), infinity)));
}

/// The level at which a step of one pixel, along the screen axis that moves further, is one texel.
MULTUM_INLINE Float level_of_detail(const Pyramid& pyramid, Float2 uv_dx, Float2 uv_dy) {
    const Float2 size = first_level(pyramid).size;
    return level_of_steps(uv_dx * size, uv_dy * size);
}

MULTUM_INLINE Float existing_level(const Pyramid& pyramid, Float lod) {
    return clamp(lod, 0.f, static_cast<float>(pyramid.level_count - 1));
}

MULTUM_INLINE Level nearest_level(const Pyramid& pyramid, Float lod) {
    return level_at(pyramid, truncate(existing_level(pyramid, lod) + 0.5f));
}

struct LevelPair {
    Level fine, coarse;
    Fraction toward_coarse;
};

/// With 15 bits of fraction.
MULTUM_INLINE Int fixed_point_level(const Pyramid& pyramid, Float lod) {
    return truncate(existing_level(pyramid, lod) * 32768.f);
}

MULTUM_INLINE LevelPair levels_at(const Pyramid& pyramid, Int fixed_point) {
    const Int fine = fixed_point >> 15;
    return {level_at(pyramid, fine), level_at(pyramid, min(fine + 1, pyramid.level_count - 1)),
            fraction_of(fixed_point)};
}

MULTUM_INLINE LevelPair levels_around(const Pyramid& pyramid, Float lod) {
    return levels_at(pyramid, fixed_point_level(pyramid, lod));
}

MULTUM_INLINE bool is_zero(Fraction t) { return all(t.halves == 0); }

/// Whether to spare the reading of texels that have no weight. The record of a watched pixel shows them all.
MULTUM_INLINE bool may_skip(const Pyramid& /*pyramid*/, Fraction weight) { return is_zero(weight); }
