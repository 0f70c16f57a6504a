// Bicubic filtering: a Catmull-Rom spline through 4x4 texels, in each of two levels. It passes through the texels as
// bilinear filtering does, but without a crease at each of them.

/// Four texels in a line, and their weights.
struct SplineTaps {
    Int places[4];
    Float weights[4];
};

MULTUM_INLINE SplineTaps spline_taps(const Axis& axis, Float coordinate) {
    const Float position = coordinate * axis.size - 0.5f;
    const Float i = floor(position), t = position - i, s = 1.f - t;
    return {{axis.place_of(i - 1.f), axis.place_of(i), axis.place_of(i + 1.f), axis.place_of(i + 2.f)},
            {-0.5f * t * s * s, 1.f + t * t * (1.5f * t - 2.5f), 1.f + s * s * (1.5f * s - 2.5f), -0.5f * s * t * t}};
}

auto bicubic_in_level(const auto& texels, const Level& level, const Float2& uv) {
    const Pyramid& pyramid = texels;
    const SplineTaps columns = spline_taps(axis_of(pyramid.wrap.u, level.size.x), uv.x);
    const SplineTaps rows = spline_taps(axis_of(pyramid.wrap.v, level.size.y), uv.y);
    auto sum = empty_sum(texels);
    for (int i = 0; i < 4; ++i) {
        for (int j = 0; j < 4; ++j) {
            const Int word = word_at(level, columns.places[i], rows.places[j]);
            add(sum, read_texel(texels, word), columns.weights[i] * rows.weights[j]);
        }
    }
    return mean_of(texels, sum);
}

MULTUM_INLINE auto filter_by(Choice<Filter::bicubic>, const auto& texels, const Footprint& footprint, Float lod,
                             int /*max_anisotropy*/) {
    const LevelPair levels = levels_around(texels, lod);
    const Float2 center = near_origin(texels, footprint.center);
    auto sharp = bicubic_in_level(texels, levels.fine, center);
    if (is_zero(levels.toward_coarse)) return sharp;
    return lerp(sharp, bicubic_in_level(texels, levels.coarse, center), levels.toward_coarse, "between levels");
}
