// Anisotropic filtering by footprint assembly (Schilling, Knittel and Strasser, 1996). Trilinear filtering blurs a
// long, thin footprint as if it were round. This takes the level from its width, and covers its length with a row of
// trilinear probes.

MULTUM_INLINE auto filter_by(Choice<Filter::anisotropic>, const auto& texels, const Footprint& footprint, Float lod,
                             int max_anisotropy) {
    const Pyramid& pyramid = texels;
    const Ellipse ellipse = ellipse_of(footprint);
    const Float count = probe_count(ellipse, max_anisotropy);
    const Float2 step = ellipse.direction * (ellipse.major / count) / first_level(pyramid).size;
    const Float2 first = footprint.center - step * (0.5f * (count - 1.f));

    // Every probe is located before any is read, so that the CPU can overlap the reads.
    const LevelPair levels = levels_around(pyramid, lod);
    Trilinear::Taps probes[most_probes];
    int located = 0;
    do {
        const Bordered uv = bordered(pyramid, first + step * min(static_cast<float>(located), count));
        probes[located] = {cell_around(levels.fine, uv), cell_around(levels.coarse, uv), levels.toward_coarse};
        expect(pyramid, probes[located].fine.low_left_word);
    } while (any(static_cast<float>(++located) < count));

    // A running mean: the nth probe has a share of 1/n. A lane that has had all of its own gives the rest none.
    begin_probe(texels, 1);
    auto mean = Trilinear::filter(texels, probes[0]);
    for (int i = 1; i < located; ++i) {
        const Int share = select(static_cast<float>(i) < count, Int(32768 / (i + 1)), Int(0));
        begin_probe(texels, i + 1);
        mean = lerp(mean, Trilinear::filter(texels, probes[i]), fraction_of(share), "into the mean");
    }
    return mean;
}
