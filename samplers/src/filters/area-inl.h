// The integral of the bilinear texture over the pixel's parallelogram, by the midpoint rule on a fine grid.

/// Four samples for each texel along a side, and a few more for a side that is short.
MULTUM_INLINE Float2 grid_for(Float2 sides) { return {floor(4.f * sides.x) + 4.f, floor(4.f * sides.y) + 4.f}; }

auto filter_by(Choice<Filter::area>, const auto& texels, const Footprint& footprint, Float /*lod*/,
               int /*max_anisotropy*/) {
    const Pyramid& pyramid = texels;

    // A footprint that would take too many samples is integrated on a coarser level, where it is still many texels
    // long.
    constexpr float most_samples = 128 * 128;
    Float2 sides = {length(footprint.across), length(footprint.down)};
    Int level_number = 0;
    for (int i = 1; i < pyramid.level_count; ++i) {
        const Bool too_many = grid_for(sides).x * grid_for(sides).y > most_samples;
        sides = select(too_many, sides * 0.5f, sides);
        level_number = select(too_many, Int(i), level_number);
    }
    const Level level = level_at(pyramid, level_number);
    // If even the last level is too fine, it is one texel, and a few samples will do.
    const Float2 grid = select(grid_for(sides).x * grid_for(sides).y > most_samples, Float2{8.f, 8.f}, grid_for(sides));

    const Float2 size = first_level(pyramid).size;
    const Float2 step_across = footprint.across / size / grid.x, step_down = footprint.down / size / grid.y;
    Float i = 0.5f, j = 0.5f;
    auto sum = empty_sum(texels);
    while (any(j < grid.y)) {
        const Float2 offset = step_across * (i - 0.5f * grid.x) + step_down * (j - 0.5f * grid.y);
        const Cell cell = cell_around(level, bordered(pyramid, footprint.center + offset));
        add(sum, Bilinear::filter(texels, cell), select(j < grid.y, Float(1.f), Float(0.f)));

        // Each lane walks its own grid, row by row.
        const Bool row_ends = i + 1.f > grid.x;
        i = select(row_ends, 0.5f, i + 1.f);
        j = select(row_ends, j + 1.f, j);
    }
    return mean_of(texels, sum);
}
