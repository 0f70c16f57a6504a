// The part of the lane vocabulary that reads the same for one lane and for many.

MULTUM_INLINE Float clamp(Float x, Float low, Float high) { return min(max(x, low), high); }
MULTUM_INLINE Int clamp(Int x, Int low, Int high) { return min(max(x, low), high); }
MULTUM_INLINE Float saturate(Float x) { return clamp(x, 0.f, 1.f); }
MULTUM_INLINE Float lerp(Float a, Float b, Float t) { return a + (b - a) * t; }
MULTUM_INLINE Float fract(Float x) { return x - floor(x); }

MULTUM_INLINE Float2 xy(Float4 v) { return {v.x, v.y}; }
MULTUM_INLINE Float3 xyz(Float4 v) { return {v.x, v.y, v.z}; }
MULTUM_INLINE Float4 as_float4(Rgba c) { return {c.r, c.g, c.b, c.a}; }
MULTUM_INLINE Rgba as_rgba(Float4 v) { return {v.x, v.y, v.z, v.w}; }

MULTUM_INLINE Float2 select(Bool c, Float2 yes, Float2 no) { return {select(c, yes.x, no.x), select(c, yes.y, no.y)}; }

MULTUM_INLINE Float3 select(Bool c, Float3 yes, Float3 no) {
    return {select(c, yes.x, no.x), select(c, yes.y, no.y), select(c, yes.z, no.z)};
}

MULTUM_INLINE Rgba select(Bool c, Rgba yes, Rgba no) {
    return to_color(select(c, rgb(yes), rgb(no)), select(c, yes.a, no.a));
}

// The `lanes` values of a packet that start at `lane`.

MULTUM_INLINE Bool load(const Mask& from, int lane) {
    return bool_from_lane_bits(static_cast<std::uint32_t>(from.bits >> lane));
}
MULTUM_INLINE Float load(const Floats& from, int lane) { return load(from.lanes + lane); }
MULTUM_INLINE Float2 load(const Vec2s& from, int lane) { return {load(from.x, lane), load(from.y, lane)}; }

MULTUM_INLINE Float3 load(const Vec3s& from, int lane) {
    return {load(from.x, lane), load(from.y, lane), load(from.z, lane)};
}

MULTUM_INLINE Rgba load(const Colors& from, int lane) {
    return {load(from.r, lane), load(from.g, lane), load(from.b, lane), load(from.a, lane)};
}

/// Sets bits and clears none, so start from an empty mask.
MULTUM_INLINE void store(Mask& to, int lane, Bool value) { to.bits |= std::uint64_t{lane_bits(value)} << lane; }
MULTUM_INLINE void store(Floats& to, int lane, Float value) { store(to.lanes + lane, value); }

MULTUM_INLINE void store(Vec2s& to, int lane, Float2 value) {
    store(to.x, lane, value.x);
    store(to.y, lane, value.y);
}

MULTUM_INLINE void store(Vec3s& to, int lane, Float3 value) {
    store(to.x, lane, value.x);
    store(to.y, lane, value.y);
    store(to.z, lane, value.z);
}

MULTUM_INLINE void store(Colors& to, int lane, Rgba value) {
    store(to.r, lane, value.r);
    store(to.g, lane, value.g);
    store(to.b, lane, value.b);
    store(to.a, lane, value.a);
}

/// For a kernel that stops after `size` pixels: gives the lanes that it skipped a value.
MULTUM_INLINE void clear_after(int size, Colors& colors) {
    for (int lane = (size + lanes - 1) & -lanes; lane < packet_size; lane += lanes) store(colors, lane, splat(Color{}));
}
