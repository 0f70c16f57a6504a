// Gradient noise (Perlin, "Improving Noise", SIGGRAPH 2002). Each corner of the unit cell round a point has a gradient,
// and so a ramp that is 0 at that corner. The noise is a smooth blend of the eight ramps.

/// A value and its gradient. Where the gradient is not used, the compiler leaves its arithmetic out.
struct Sloped {
    Float value;
    Float3 gradient;
};

/// How far to go from one side of the cell to the other, and the derivative of that.
struct Ease {
    Float amount, slope;
};

/// 6t^5 - 15t^4 + 10t^3, whose first and second derivatives are 0 at both ends.
MULTUM_INLINE Ease ease(Float t) {
    const Float arch = t * (t - 1.f);
    return {t * t * t * (t * (t * 6.f - 15.f) + 10.f), 30.f * arch * arch};
}

/// A lerp along one axis. By the product rule, the slope of its weight adds to the gradient along that axis.
MULTUM_INLINE Sloped blend(const Sloped& a, const Sloped& b, const Ease& t, Float Float3::*axis) {
    Sloped result = {lerp(a.value, b.value, t.amount), lerp(a.gradient, b.gradient, t.amount)};
    result.gradient.*axis = result.gradient.*axis + (b.value - a.value) * t.slope;
    return result;
}

/// Twice the ramp of one of a face's four corners, at `offset` from that corner.
MULTUM_INLINE Sloped doubled_ramp(Int face, int corner, Float3 offset) {
    // Moved to the top of a float, a component's two bits read as 0, 2 or -2.
    const auto component = [&](int i)
                               MULTUM_LAMBDA { return float_from_bits((face << (6 * corner + 2 * i)) & -0x40000000); };
    const Float3 gradient = {component(0), component(1), component(2)};
    return {dot(gradient, offset), gradient};
}

/// Blends the four corners that share an x. `offset` is from the first of them.
MULTUM_INLINE Sloped across_face(Int face, Float3 offset, const Ease& along_y, const Ease& along_z) {
    const auto [x, y, z] = offset;
    const Sloped back =
        blend(doubled_ramp(face, 0, {x, y, z}), doubled_ramp(face, 1, {x, y - 1.f, z}), along_y, &Float3::y);
    const Sloped front = blend(doubled_ramp(face, 2, {x, y, z - 1.f}), doubled_ramp(face, 3, {x, y - 1.f, z - 1.f}),
                               along_y, &Float3::y);
    return blend(back, front, along_z, &Float3::z);
}

/// A point's cell, as `Lattice` numbers them, and where in that cell the point is.
struct Place {
    Int cell;
    Float3 within;
};

MULTUM_INLINE Place place_of(Float3 point) {
    constexpr float limit = 0x1p30f;  // so that any point, even NaN, converts to integers
    const Float3 p = {clamp(point.x, -limit, limit), clamp(point.y, -limit, limit), clamp(point.z, -limit, limit)};
    const Float3 corner = {floor(p.x), floor(p.y), floor(p.z)};
    return {(truncate(corner.x) & 255) << 16 | (truncate(corner.y) & 255) << 8 | (truncate(corner.z) & 255),
            p - corner};
}

MULTUM_INLINE Sloped noise_in_cell(Int left_face, Int right_face, Float3 within) {
    const Ease along_y = ease(within.y), along_z = ease(within.z);
    const Sloped left = across_face(left_face, within, along_y, along_z);
    const Sloped right = across_face(right_face, {within.x - 1.f, within.y, within.z}, along_y, along_z);
    const Sloped doubled = blend(left, right, ease(within.x), &Float3::x);
    return {doubled.value * 0.5f, doubled.gradient * 0.5f};
}

/// Calls `use(i, noise)` for each of the vectors of `points`.
///
/// The look-ups have a loop of their own, with plain loads: with gathers, an octave took 2.9 ns a pixel on Zen 5.
template <int count, class Use>
MULTUM_INLINE void perlin(const Lattice& lattice, const Float3 (&points)[count], const Use& use) {
    Float3 within[count];
    std::int32_t cells[count * lanes], left[count * lanes], right[count * lanes];
    for (int i = 0; i < count; ++i) {
        const Place place = place_of(points[i]);
        store(cells + i * lanes, place.cell);
        within[i] = place.within;
    }
    MULTUM_UNROLL
    for (int lane = 0; lane < count * lanes; ++lane) {
        left[lane] = lattice.left_face(cells[lane]);
        right[lane] = lattice.right_face(cells[lane]);
    }
    for (int i = 0; i < count; ++i) use(i, noise_in_cell(load(left + i * lanes), load(right + i * lanes), within[i]));
}
