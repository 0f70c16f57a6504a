// Finding texels under any wrap mode, `Wrap::border` included, and any distance from the point.

/// Wrapped along an axis that has no border. Along one that has, how far it may stray depends on the level.
struct Bordered {
    Float2 uv;
};

MULTUM_INLINE Float wrap_or_stray(Wrap mode, Float t) {
    return mode == Wrap::border ? clamp(t, -1.f, 2.f) : wrap(mode, t);
}

MULTUM_INLINE Bordered bordered(const Pyramid& pyramid, Float2 uv) {
    return {{wrap_or_stray(pyramid.wrap.u, uv.x), wrap_or_stray(pyramid.wrap.v, uv.y)}};
}

/// `place` counts the border, and so does the result. All that lies outside is the border's color, which place 0 holds.
MULTUM_INLINE Int or_border(Int place, Int last) { return select(place > last, Int(0), max(place, 0)); }

/// Of the last texel whose center is not past `t`, with 15 bits for how far `t` is toward the next.
MULTUM_INLINE Int place_before(Float t, Float size) {
    return or_border(truncate(t * 32768.f * size) + 16384, truncate(size) << 15 | 0x7fff);
}

MULTUM_INLINE Int place_under(Float t, Float size) {
    const Float texel = floor(t * size);
    return or_border(truncate(select(t <= 1.f, min(texel, size - 1.f), size)) + 1, truncate(size));
}

MULTUM_INLINE Cell cell_around(const Level& level, Bordered at) {
    const Int x = place_before(at.uv.x, level.size.x), y = place_before(at.uv.y, level.size.y);
    return {word_at(level, x >> 15, y >> 15), fraction_of(x), fraction_of(y)};
}

MULTUM_INLINE Int word_under(const Level& level, Bordered at) {
    return word_at(level, place_under(at.uv.x, level.size.x), place_under(at.uv.y, level.size.y));
}

/// A place that looks the same as `uv` for 128 texels around at any level, and is small enough to count texels from.
MULTUM_INLINE Float2 near_origin(const Pyramid& pyramid, Float2 uv) {
    const auto along = [](Wrap mode, Float t) MULTUM_LAMBDA {
        if (mode == Wrap::repeat) return wrap(mode, t);
        return mode == Wrap::mirror ? 2.f * wrap(Wrap::repeat, t * 0.5f) : clamp(t, -129.f, 130.f);
    };
    return {along(pyramid.wrap.u, uv.x), along(pyramid.wrap.v, uv.y)};
}

/// The columns or the rows of a level.
struct Axis {
    Wrap mode;
    Float size, texel_width;

    /// Where texel `i`, which is any whole number, is stored, counting the border.
    [[nodiscard]] MULTUM_INLINE Int place_of(Float i) const {
        if (mode == Wrap::border) return or_border(truncate(i) + 1, truncate(size));
        return truncate(min(wrap(mode, (i + 0.5f) * texel_width) * size, size - 1.f)) + 1;
    }
};

MULTUM_INLINE Axis axis_of(Wrap mode, Float size) { return {mode, size, 1.f / size}; }
