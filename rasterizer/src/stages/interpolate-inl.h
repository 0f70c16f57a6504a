// Stage 6: from a pixel's place on the screen to the values that its shader asks for.

/// The weights of a triangle's second and third vertices at a pixel, and how they change to the next pixel.
struct Weights {
    Float2 at, dx, dy;
};

MULTUM_INLINE Weights weights_at(const Plane& inverse_w, const Plane& second_over_w, const Plane& third_over_w,
                                 Float2 offset) {
    const Float w = 1.f / value_at(inverse_w, offset);
    const Float2 at = Float2{value_at(second_over_w, offset), value_at(third_over_w, offset)} * w;

    // The quotient rule: (p / q)' = (p' - (p / q) q') / q. So no pixel needs its neighbors for a derivative.
    return {at, (Float2{second_over_w.dx, third_over_w.dx} - at * inverse_w.dx) * w,
            (Float2{second_over_w.dy, third_over_w.dy} - at * inverse_w.dy) * w};
}

/// Up to four floats of an attribute: at a triangle's first vertex, and the steps from there to the other two.
struct AtVertices {
    Float4 first, to_second, to_third;

    MULTUM_INLINE Float4 change(Float2 weights) const { return to_second * weights.x + to_third * weights.y; }
    MULTUM_INLINE Float4 at(Float2 weights) const { return first + change(weights); }
};

MULTUM_INLINE AtVertices at_vertices(const Float4& first, const Float4& second, const Float4& third) {
    return {first, second - first, third - first};
}
