#pragma once

#include "multum/packet.hpp"

namespace multum {

/// A texture coordinate that knows how fast it changes across the screen, which is how a sampler picks its MIP level.
/// Arithmetic keeps the derivatives right, so `f.uv() * 4` reads two levels coarser.
struct Uv {
    Vec2 value;
    /// The change in `value` for one pixel to the right, and for one pixel down.
    Vec2 dx, dy;

    /// There is no constructor from a bare `Vec2`: without derivatives, a sampler needs to be told a level.
    constexpr Uv(Vec2 at, Vec2 per_pixel_right, Vec2 per_pixel_down)
        : value(at), dx(per_pixel_right), dy(per_pixel_down) {}
};

constexpr Uv operator+(const Uv& uv, Vec2 offset) { return {uv.value + offset, uv.dx, uv.dy}; }
constexpr Uv operator-(const Uv& uv, Vec2 offset) { return uv + -offset; }
constexpr Uv operator*(const Uv& uv, Vec2 factors) { return {uv.value * factors, uv.dx * factors, uv.dy * factors}; }
constexpr Uv operator*(const Uv& uv, float factor) { return uv * Vec2{factor, factor}; }
constexpr Uv operator*(float factor, const Uv& uv) { return uv * factor; }
constexpr Uv operator/(const Uv& uv, float divisor) { return {uv.value / divisor, uv.dx / divisor, uv.dy / divisor}; }
constexpr Uv operator+(const Uv& a, const Uv& b) { return {a.value + b.value, a.dx + b.dx, a.dy + b.dy}; }

/// A packet of `Uv`.
struct Uvs {
    Vec2s value;
    Vec2s dx, dy;
    /// Only the first `size` lanes belong to pixels, and a sampler may skip the others.
    int size = packet_size;

    Uvs() = default;
    Uvs(const Vec2s& at, const Vec2s& per_pixel_right, const Vec2s& per_pixel_down);

    [[nodiscard]] Uv operator[](int lane) const { return {value[lane], dx[lane], dy[lane]}; }
    void set(int lane, const Uv& uv) {
        value.set(lane, uv.value);
        dx.set(lane, uv.dx);
        dy.set(lane, uv.dy);
    }
};

/// An offset or a factor counts as constant across the screen, even where it differs from lane to lane.
Uvs operator+(const Uvs& uv, const Vec2s& offset);
Uvs operator-(const Uvs& uv, const Vec2s& offset);
Uvs operator*(const Uvs& uv, const Vec2s& factors);
Uvs operator*(const Uvs& uv, const Floats& factor);
Uvs operator*(const Floats& factor, const Uvs& uv);
Uvs operator/(const Uvs& uv, const Floats& divisor);
Uvs operator+(const Uvs& a, const Uvs& b);
Uvs select(Mask mask, const Uvs& yes, const Uvs& no);

}  // namespace multum
