// The mean of several trilinear samples, or probes, of one pair of levels.

/// The nth probe has a share of 1/n. A lane that has had all of its own gives the rest none.
/// Not MULTUM_INLINE: it is long, and two filters call it.
inline auto running_mean(const auto& texels, const Trilinear::Taps* probes, int located, const Float& count) {
    begin_probe(texels, 1);
    auto mean = Trilinear::filter(texels, probes[0]);
    for (int i = 1; i < located; ++i) {
        const Int share = select(static_cast<float>(i) < count, Int(32768 / (i + 1)), Int(0));
        begin_probe(texels, i + 1);
        mean = lerp(mean, Trilinear::filter(texels, probes[i]), fraction_of(share), "into the mean");
    }
    return mean;
}

/// Each lane has its own `count`. `place_of(i)` is the uv of probe i, and is asked in order, past some lanes' last.
MULTUM_INLINE auto mean_of_probes(const auto& texels, Float lod, Float count, const auto& place_of) {
    const Pyramid& pyramid = texels;

    // Every probe is located before any is read, so that the CPU can overlap the reads.
    const LevelPair levels = levels_around(pyramid, lod);
    const bool reads_coarse = !may_skip(texels, levels.toward_coarse);
    Trilinear::Taps probes[most_probes];
    int located = 0;
    do {
        const Bordered uv = bordered(pyramid, place_of(static_cast<float>(located)));
        const Cell fine = cell_around(levels.fine, uv);
        probes[located] = {fine, reads_coarse ? cell_around(levels.coarse, uv) : fine, levels.toward_coarse};
        expect(pyramid, probes[located].fine.low_left_word);
    } while (any(static_cast<float>(++located) < count));

    if constexpr (std::is_same_v<decltype(texels), const Pyramid&>) {
        if (!pyramid.deep) return running_mean(ByteSource{pyramid}, probes, located, count);
    }
    return running_mean(texels, probes, located, count);
}
