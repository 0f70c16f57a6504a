// The elliptical weighted average (Greene and Heckbert, 1986; on a pyramid, Heckbert, 1989). A round bell, one pixel
// in radius, is an elliptical one on the texture, and every texel under it is weighed by its height there.

/// Near to a Gaussian of the same spread as a pixel's square, but it reaches 0 at the rim.
MULTUM_INLINE Float bell(Float squared_radius) {
    const Float inside = max(1.f - squared_radius, 0.f);
    return inside * inside * inside;
}

/// The limit bounds the work where the level is too fine for the footprint, as under a bias or past the last level.
MULTUM_INLINE Float2 no_longer_than(Float2 radius, float limit) {
    return radius * (limit / max(length(radius), limit));
}

auto ewa_in_level(const auto& texels, const Level& level, const Float2& uv, const Ellipse& ellipse) {
    const Pyramid& pyramid = texels;
    const Float2 scale = level.size / first_level(pyramid).size;
    const Float2 sideways = {-ellipse.direction.y, ellipse.direction.x};
    const Float2 a = no_longer_than(ellipse.direction * ellipse.major * scale, 64);
    const Float2 b = no_longer_than(sideways * ellipse.minor * scale, 8);

    // The ellipse's matrix, in this level's texels. It is widened by the spread of a bilinear filter, so that even
    // a magnified pixel has texels under it.
    const Float uu = a.x * a.x + b.x * b.x + 1.5f, vv = a.y * a.y + b.y * b.y + 1.5f;
    const Float slant = (a.x * a.y + b.x * b.y) / vv;
    const Float squared_width = uu - slant * slant * vv;
    const Float per_squared_width = 1.f / squared_width, per_squared_height = 1.f / vv;

    const Axis columns = axis_of(pyramid.wrap.u, level.size.x), rows = axis_of(pyramid.wrap.v, level.size.y);
    const Float2 center = uv * level.size - Float2{0.5f, 0.5f};
    const Float top = center.y + sqrt(vv);
    auto sum = empty_sum(texels);
    for (Float y = floor(center.y - sqrt(vv)) + 1.f; any(y <= top); y = y + 1.f) {
        // The row crosses the ellipse in a span around `middle`.
        const Float rise = y - center.y, from_rise = rise * rise * per_squared_height;
        const Float middle = center.x + slant * rise, reach = sqrt(max(1.f - from_rise, 0.f) * squared_width);
        const Int row = rows.place_of(y);
        Float x = floor(middle - reach) + 1.f;
        do {
            const Float weight = bell(from_rise + (x - middle) * (x - middle) * per_squared_width);
            const Bool inside = y <= top && x <= middle + reach;
            add(sum, read_texel(texels, word_at(level, columns.place_of(x), row)), select(inside, weight, 0.f));
            x = x + 1.f;
        } while (any(y <= top && x <= middle + reach));
    }
    return mean_of(texels, sum);
}

MULTUM_INLINE auto filter_by(Choice<Filter::ewa>, const auto& texels, const Footprint& footprint, Float lod,
                             int /*max_anisotropy*/) {
    const LevelPair levels = levels_around(texels, lod);
    const Float2 center = near_origin(texels, footprint.center);
    const Ellipse ellipse = ellipse_of(footprint);
    auto sharp = ewa_in_level(texels, levels.fine, center, ellipse);
    if (is_zero(levels.toward_coarse)) return sharp;
    return lerp(sharp, ewa_in_level(texels, levels.coarse, center, ellipse), levels.toward_coarse, "between levels");
}
