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

/// One coordinate: its cell, and how far across that it is.
struct Place {
    Int cell;
    Float within;
};

MULTUM_INLINE Place place_of(Float coordinate) {
    const Float finite = clamp(coordinate, -0x1p30f, 0x1p30f);
    const Float whole = floor(finite);
    return {truncate(whole) & 255, finite - whole};
}

MULTUM_INLINE Sloped perlin(const Lattice& lattice, Float3 point) {
    const Place x = place_of(point.x), y = place_of(point.y), z = place_of(point.z);

    const Int pair = gather(lattice.pairs, x.cell);
    const Int left_face = gather(lattice.faces, ((pair + y.cell) & 255) << 8 | z.cell);
    const Int right_face = gather(lattice.faces, (((pair >> 8) + y.cell) & 255) << 8 | z.cell);

    const Ease along_y = ease(y.within), along_z = ease(z.within);
    const Sloped left = across_face(left_face, {x.within, y.within, z.within}, along_y, along_z);
    const Sloped right = across_face(right_face, {x.within - 1.f, y.within, z.within}, along_y, along_z);
    const Sloped doubled = blend(left, right, ease(x.within), &Float3::x);
    return {doubled.value * 0.5f, doubled.gradient * 0.5f};
}
