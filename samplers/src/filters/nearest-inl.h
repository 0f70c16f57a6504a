// The filters that take the one texel under the point, from one level or from two.

/// `uv` has been wrapped.
MULTUM_INLINE Int word_under(const Level& level, Float2 uv) {
    const Float2 place = uv * level.size;
    return word_at(level, truncate(min(place.x, level.size.x - 1.f)) + 1,
                   truncate(min(place.y, level.size.y - 1.f)) + 1);
}

struct Nearest {
    using Taps = Int;

    static MULTUM_INLINE Taps locate(const Pyramid& pyramid, auto uv, Float /*lod*/) {
        return word_under(first_level(pyramid), uv);
    }
    static MULTUM_INLINE auto filter(const auto& pyramid, const Taps& word) { return read_texel(pyramid, word); }
};

struct NearestMip : Nearest {
    static MULTUM_INLINE Taps locate(const Pyramid& pyramid, auto uv, Float lod) {
        return word_under(nearest_level(pyramid, lod), uv);
    }
};

struct NearestMipLinear {
    struct Taps {
        Int fine, coarse;
        Fraction toward_coarse;
    };

    static MULTUM_INLINE Taps locate(const Pyramid& pyramid, auto uv, Float lod) {
        const LevelPair levels = levels_around(pyramid, lod);
        return {word_under(levels.fine, uv), word_under(levels.coarse, uv), levels.toward_coarse};
    }

    static MULTUM_INLINE auto filter(const auto& pyramid, const Taps& taps) {
        return lerp(read_texel(pyramid, taps.fine), read_texel(pyramid, taps.coarse), taps.toward_coarse,
                    "between levels");
    }
};
