// Finding and reading texels. pyramid.hpp describes the layout.

/// Two channels in each word, from 0 to `full_channel`, so that one instruction lerps both.
struct Texel {
    Int red_blue, green_alpha;
};

/// A fraction below 1, in 15 bits, in both halves of a word.
struct Fraction {
    Int halves;
};

MULTUM_INLINE Fraction fraction_of(Int fixed_point) {
    const Int fraction = fixed_point & 0x7fff;
    return {fraction | fraction << 16};
}

/// The name is what a watched pixel's history calls this step.
MULTUM_INLINE Texel lerp(const Texel& a, const Texel& b, Fraction t, const char* /*name*/) {
    return {lerp_halves(a.red_blue, b.red_blue, t.halves), lerp_halves(a.green_alpha, b.green_alpha, t.halves)};
}

MULTUM_INLINE Texel texel_of_rgba8(Int word) { return {(word & 0x00ff00ff) << 7, (word >> 1) & 0x7f807f80}; }

/// With straight alpha.
MULTUM_INLINE Rgba color_of(const Pyramid& pyramid, const Float4& channels) {
    constexpr float unit = 1.f / full_channel;
    return to_color(xyz(channels) * (pyramid.premultiplied ? 1.f / max(channels.w, 1.f) : Float(unit)),
                    channels.w * unit);
}

MULTUM_INLINE Rgba color_of(const Pyramid& pyramid, const Texel& texel) {
    return color_of(pyramid, Float4{to_float(texel.red_blue & 0xffff), to_float(texel.green_alpha & 0xffff),
                                    to_float(texel.red_blue >> 16), to_float(texel.green_alpha >> 16)});
}

/// Brings a coordinate into [0, 1]. NaN and the infinities land on an edge. border-inl.h has the fourth mode.
MULTUM_INLINE Float wrap(Wrap mode, Float t) {
    if (mode == Wrap::repeat) return max(fract(t), 0.f);
    if (mode == Wrap::clamp) return saturate(t);
    return max(1.f - abs(2.f * fract(t * 0.5f) - 1.f), 0.f);
}

MULTUM_INLINE Float2 wrap(const Pyramid& pyramid, Float2 uv) {
    return {wrap(pyramid.wrap.u, uv.x), wrap(pyramid.wrap.v, uv.y)};
}

/// Each lane's own level.
struct Level {
    Float2 size;
    Int first_word, band_words;
};

MULTUM_INLINE Level level_at(const Pyramid& pyramid, Int level) {
    if constexpr (lanes == 8) {
        // A table of 16 takes two of these vectors, which makes working the sizes out quicker than looking them up.
        const Int width = max(Int(pyramid.columns) >> level, 1), height = max(Int(pyramid.rows) >> level, 1);
        const Int bordered = width + 2;
        return {{to_float(width), to_float(height)}, look_up(pyramid.first_word, level), (bordered << 3) + bordered};
    }
    return {{look_up(pyramid.width, level), look_up(pyramid.height, level)},
            look_up(pyramid.first_word, level),
            look_up(pyramid.band_words, level)};
}

/// The same level for every lane.
MULTUM_INLINE Level one_level(const Pyramid& pyramid, int level) {
    return {{pyramid.width[level], pyramid.height[level]}, pyramid.first_word[level], pyramid.band_words[level]};
}

MULTUM_INLINE Level first_level(const Pyramid& pyramid) {
    return {{pyramid.width[0], pyramid.height[0]}, 0, pyramid.band_words[0]};
}

/// `column` and `row` count the border.
MULTUM_INLINE Int word_at(const Level& level, Int column, Int row) {
    static_assert(Pyramid::band_rows == 8 && Pyramid::column_words == 9);
    return level.first_word + (row >> 3) * level.band_words + (column << 3) + column + (row & 7);
}

MULTUM_INLINE Texel read_texel(const Pyramid& pyramid, Int word) {
    if (pyramid.deep) return {gather(pyramid.words, word), gather(pyramid.more_words, word)};
    return texel_of_rgba8(gather(pyramid.words, word));
}

/// The 2x2 texels whose centers surround a point, and how far the point is across them.
struct Cell {
    Int low_left_word;
    Fraction tx, ty;
};

/// `uv` has been wrapped.
MULTUM_INLINE Cell cell_around(const Level& level, Float2 uv) {
    // Texel i is centered at i + 1/2 and stands in column i + 1, so adding 1/2 gives the column to the point's left.
    // In fixed point, with 15 bits of fraction.
    const Int x = truncate(uv.x * 32768.f * level.size.x) + 16384;
    const Int y = truncate(uv.y * 32768.f * level.size.y) + 16384;
    return {word_at(level, x >> 15, y >> 15), fraction_of(x), fraction_of(y)};
}

struct Quad {
    Texel low_left, high_left, low_right, high_right;
};

/// A pyramid that is known not to be `deep`. A loop that must allow for both keeps each lane's address for the second
/// read, which costs as much as the first.
struct ByteSource {
    const Pyramid& pyramid;
    MULTUM_INLINE operator const Pyramid&() const { return pyramid; }
};

MULTUM_INLINE Quad read_quad(const ByteSource& source, const Cell& cell) {
    Int w[4];
    load_two_pairs<Pyramid::column_words>(source.pyramid.words, cell.low_left_word, w);
    return {texel_of_rgba8(w[0]), texel_of_rgba8(w[1]), texel_of_rgba8(w[2]), texel_of_rgba8(w[3])};
}

MULTUM_INLINE Quad read_quad(const Pyramid& pyramid, const Cell& cell) {
    if (!pyramid.deep) return read_quad(ByteSource{pyramid}, cell);
    Int w[4], more[4];
    load_two_pairs<Pyramid::column_words>(pyramid.words, cell.low_left_word, w);
    load_two_pairs<Pyramid::column_words>(pyramid.more_words, cell.low_left_word, more);
    return {{w[0], more[0]}, {w[1], more[1]}, {w[2], more[2]}, {w[3], more[3]}};
}

/// Has the memory `offset` past each lane's word on its way.
MULTUM_INLINE void expect(const Pyramid& pyramid, const Int& word, int offset = 0) {
    if (!pyramid.large) return;
    prefetch(pyramid.words, word, offset);
    if (pyramid.deep) prefetch(pyramid.more_words, word, offset);
}
