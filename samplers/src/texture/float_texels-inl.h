// Reading and blending texels of four floats. They lie where other texels do, so the filters find them in the same way.

struct FloatTexel {
    Float4 channels;
};

/// A pyramid whose texels are read as floats.
struct FloatSource {
    const Pyramid& pyramid;

    operator const Pyramid&() const { return pyramid; }
};

/// The texel `offset` past each lane's word.
MULTUM_INLINE FloatTexel floats_at(const Pyramid& pyramid, const std::int32_t* words, int offset) {
    return {load_four([&](int lane) MULTUM_LAMBDA { return pyramid.floats + words[lane] + offset; })};
}

MULTUM_INLINE FloatTexel read_texel(const FloatSource& source, Int word) {
    std::int32_t words[lanes];
    store(words, word);
    return floats_at(source, words, 0);
}

struct FloatQuad {
    FloatTexel low_left, high_left, low_right, high_right;
};

/// Not MULTUM_INLINE: it is long, and sixteen vectors would not stay in registers anyway.
inline FloatQuad read_quad(const FloatSource& source, const Cell& cell) {
    std::int32_t words[lanes];
    store(words, cell.low_left_word);
    return {floats_at(source, words, 0), floats_at(source, words, 1), floats_at(source, words, Pyramid::column_words),
            floats_at(source, words, Pyramid::column_words + 1)};
}

/// Texels are finite and never -0, so where `t` is 0 this gives the very bits of `a`, and may be skipped.
MULTUM_INLINE FloatTexel lerp(const FloatTexel& a, const FloatTexel& b, Fraction t, const char* /*name*/) {
    return {lerp(a.channels, b.channels, to_float(t.halves >> 16) * (1 / 32768.f))};
}

/// With straight alpha.
MULTUM_INLINE Rgba color_of(const Pyramid& pyramid, const FloatTexel& texel) {
    const Rgba color = as_rgba(texel.channels);
    return pyramid.premultiplied ? color / select(color.a != 0.f, color.a, splat(1.f)) : color;
}

/// Calls `use` with the source that reads this pyramid's texels.
template <class Use>
MULTUM_INLINE auto with_source(const Pyramid& pyramid, const Use& use) {
    return pyramid.floats != nullptr ? use(FloatSource{pyramid}) : use(pyramid);
}
