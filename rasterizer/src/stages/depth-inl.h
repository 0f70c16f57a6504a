// Stage 5: the tests that come before shading.

/// How many pixels a place on the grid is from a triangle's first corner.
MULTUM_INLINE Float pixels_between(Int corner, Int place) { return to_float(place - corner) * (1.f / subpixels); }

MULTUM_INLINE Float depth_at(const Plane& depth, Float2 offset) { return saturate(value_at(depth, offset)); }

MULTUM_INLINE Bool passes_depth_test(Compare test, Float depth, Float stored) {
    if (test == Compare::less) return depth < stored;

    // As in OpenGL, the three bits of a comparison's number say whether less, equal and greater pass.
    const auto allows = [&](Compare outcome)
                            MULTUM_LAMBDA { return Int(static_cast<int>(test) & static_cast<int>(outcome)); };
    return select(depth < stored, allows(Compare::less),
                  select(depth == stored, allows(Compare::equal), allows(Compare::greater))) != 0;
}

/// For `lanes` pixels of a row, starting at a multiple of `lanes`.
MULTUM_INLINE Bool passes_stipple(const Stipple& stipple, int x, int y) {
    std::uint32_t bits = 0;
    for (int lane = 0; lane < lanes; ++lane) bits |= (stipple[y % 32] >> (31 - (x + lane) % 32) & 1) << lane;
    return bool_from_lane_bits(bits);
}
