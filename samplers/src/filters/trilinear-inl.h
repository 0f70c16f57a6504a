// Trilinear filtering (Williams, 1983): four texels from each of two levels, and seven lerps.

struct Trilinear {
    struct Taps {
        Cell fine, coarse;
        Fraction toward_coarse;
    };

    static MULTUM_INLINE Taps locate(const Pyramid& pyramid, auto uv, Float lod) {
        return locate_in(uv, levels_around(pyramid, lod));
    }

    static MULTUM_INLINE Taps locate_in(auto uv, const LevelPair& levels) {
        // Texel centers do not line up between levels, so each level needs its own cell.
        return {cell_around(levels.fine, uv), cell_around(levels.coarse, uv), levels.toward_coarse};
    }

    static MULTUM_INLINE auto filter(const auto& pyramid, const Taps& taps) {
        const auto fine = read_quad(pyramid, taps.fine);
        const auto fine_low = lerp(fine.low_left, fine.low_right, taps.fine.tx, "fine level, low row");
        const auto fine_high = lerp(fine.high_left, fine.high_right, taps.fine.tx, "fine level, high row");
        auto sharp = lerp(fine_low, fine_high, taps.fine.ty, "fine level, between rows");

        // Where the texture is magnified, the last lerp would give `sharp` anyway.
        if (may_skip(pyramid, taps.toward_coarse)) return sharp;

        const auto coarse = read_quad(pyramid, taps.coarse);
        const auto coarse_low = lerp(coarse.low_left, coarse.low_right, taps.coarse.tx, "coarse level, low row");
        const auto coarse_high = lerp(coarse.high_left, coarse.high_right, taps.coarse.tx, "coarse level, high row");
        const auto soft = lerp(coarse_low, coarse_high, taps.coarse.ty, "coarse level, between rows");

        return lerp(sharp, soft, taps.toward_coarse, "between levels");
    }
};
