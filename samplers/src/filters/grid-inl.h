// Supersampling, with the pyramid's help. The true color is the mean over the pixel's own square, so this puts a grid
// of trilinear probes there. `anisotropic` covers an ellipse instead, which is the wrong shape at its ends.

struct ProbeGrid {
    /// In texels of level 0. No two neighbors are farther apart.
    Float spacing;
    /// Along the pixel's two sides.
    Float2 counts;
};

MULTUM_INLINE ProbeGrid grid_over(const Footprint& footprint, int most) {
    const Float2 a = footprint.across, b = footprint.down, sides = {length(a), length(b)};
    const Float longer = max(sides.x, sides.y), shorter = min(sides.x, sides.y);

    // Two rows across the footprint's width follow its edges, which one cannot. Closer than a texel gains nothing.
    const Float width = abs(a.x * b.y - a.y * b.x) / max(longer, 1.f);
    // The closest that the probes can be: in one row, or two, or up to a square.
    Float affordable = infinity;
    for (int rows = 1; rows * rows <= most; ++rows) {
        const int columns = most / rows;
        affordable = min(affordable, max(longer / static_cast<float>(columns), shorter / static_cast<float>(rows)));
    }
    const Float spacing = max(max(0.5f * width, 1.f), affordable);

    // Rounded up, but a hundredth of a probe is let pass, so that rounding never asks for one too many.
    const auto count = [&](Float side) MULTUM_LAMBDA { return max(floor(side / spacing + 0.99f), 1.f); };
    return {spacing, {count(sides.x), count(sides.y)}};
}

MULTUM_INLINE auto filter_by(Choice<Filter::grid>, const auto& texels, const Footprint& footprint, Float lod,
                             int max_anisotropy) {
    const Pyramid& pyramid = texels;
    const Float2 counts = grid_over(footprint, max_anisotropy).counts, size = first_level(pyramid).size;
    const Float2 step_across = footprint.across / size / counts.x, step_down = footprint.down / size / counts.y;
    const Float2 first =
        footprint.center - step_across * (0.5f * (counts.x - 1.f)) - step_down * (0.5f * (counts.y - 1.f));

    const Float count = counts.x * counts.y, per_column = 1.f / counts.x;
    return mean_of_probes(texels, lod, count, [&](float i) MULTUM_LAMBDA {
        const Float own = min(i, count - 1.f), row = floor((own + 0.5f) * per_column);
        return first + step_across * (own - row * counts.x) + step_down * row;
    });
}
