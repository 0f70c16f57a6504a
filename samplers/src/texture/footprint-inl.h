// A pixel's footprint: the parallelogram that it covers on the texture, and the ellipse of the same shape.

/// Its center is in uv. Its sides are in texels of level 0, and finite.
struct Footprint {
    Float2 center, across, down;
};

MULTUM_INLINE Footprint footprint_of(const Pyramid& pyramid, Float2 uv, Float2 uv_dx, Float2 uv_dy) {
    const auto in_texels = [&](Float2 step) MULTUM_LAMBDA {
        const Float2 side = step * first_level(pyramid).size;
        // A NaN counts as the longest.
        return Float2{clamp(side.x, -longest_side, longest_side), clamp(side.y, -longest_side, longest_side)};
    };
    return {uv, in_texels(uv_dx), in_texels(uv_dy)};
}

/// What a circle one pixel wide becomes on the texture. Where a surface slants away along a diagonal of the screen,
/// both sides of the parallelogram are long, and only the ellipse shows how thin it is.
struct Ellipse {
    /// Of length 1, along the major axis.
    Float2 direction;
    /// The axes' whole lengths, in texels of level 0.
    Float major, minor;
};

/// The axes are the eigenvectors of the matrix [uu uv; uv vv], and their squared lengths are its eigenvalues.
MULTUM_INLINE Ellipse ellipse_of(const Footprint& footprint) {
    const Float2 a = footprint.across, b = footprint.down;
    const Float uu = a.x * a.x + b.x * b.x, uv = a.x * a.y + b.x * b.y, vv = a.y * a.y + b.y * b.y;
    const Float mean = 0.5f * (uu + vv), lean = 0.5f * (uu - vv);
    const Float spread = sqrt(lean * lean + uv * uv);

    // The small number gives a circle a direction.
    const Float along = spread + abs(lean) + 1e-12f;
    const Float2 direction = normalize(select(lean >= 0.f, Float2{along, uv}, Float2{uv, along}));
    return {direction, sqrt(mean + spread), sqrt(max(mean - spread, 0.f))};
}

/// A watched pixel's history files the lerps that follow under this probe.
MULTUM_INLINE void begin_probe(const Pyramid& /*pyramid*/, int /*number*/) {}

/// Into how many round pieces the ellipse divides, none narrower than a texel. A tenth of one more is let pass.
MULTUM_INLINE Float probe_count(const Ellipse& ellipse, int max_anisotropy) {
    return clamp(floor(ellipse.major / max(ellipse.minor, 1.f) + 0.9f), 1.f, static_cast<float>(max_anisotropy));
}
