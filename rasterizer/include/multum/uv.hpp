#pragma once

#include "multum/packet.hpp"

namespace multum {

namespace detail {
class Recorder;
}

/// A texture coordinate that knows how fast it changes across the screen, which is how a sampler picks its MIP level.
/// Arithmetic keeps the derivatives right, so `f.uv() * 4` reads two levels coarser.
struct Uv {
    /// u is `value.x`, and v is `value.y`.
    Vec2 value;
    /// The change in `value` for one pixel to the right, and for one pixel down.
    Vec2 dx, dy;
    /// Nothing reads this. It is here for programs that copy it.
    detail::Recorder* recorder = nullptr;

    /// There is no constructor from a bare `Vec2`: without derivatives, a sampler needs to be told a level.
    constexpr Uv(Vec2 at, Vec2 per_pixel_right, Vec2 per_pixel_down)
        : value(at), dx(per_pixel_right), dy(per_pixel_down) {}

    /// The same as making a new one.
    [[nodiscard]] constexpr Uv moved_to(Vec2 at, Vec2 per_pixel_right, Vec2 per_pixel_down) const {
        return {at, per_pixel_right, per_pixel_down};
    }
};

constexpr Uv operator+(const Uv& uv, Vec2 offset) { return {uv.value + offset, uv.dx, uv.dy}; }
constexpr Uv operator+(Vec2 offset, const Uv& uv) { return uv + offset; }
constexpr Uv operator-(const Uv& uv, Vec2 offset) { return {uv.value - offset, uv.dx, uv.dy}; }
constexpr Uv operator*(const Uv& uv, Vec2 by) { return {uv.value * by, uv.dx * by, uv.dy * by}; }
constexpr Uv operator*(Vec2 by, const Uv& uv) { return uv * by; }
constexpr Uv operator*(const Uv& uv, float by) { return uv * Vec2{by, by}; }
constexpr Uv operator*(float by, const Uv& uv) { return uv * by; }
constexpr Uv operator/(const Uv& uv, Vec2 by) { return {uv.value / by, uv.dx / by, uv.dy / by}; }
constexpr Uv operator/(const Uv& uv, float by) { return {uv.value / by, uv.dx / by, uv.dy / by}; }
constexpr Uv operator+(const Uv& a, const Uv& b) { return {a.value + b.value, a.dx + b.dx, a.dy + b.dy}; }

/// A packet of `Uv`.
struct Uvs {
    Vec2s value;
    Vec2s dx, dy;
    /// Only the first `size` lanes belong to pixels, and a sampler may skip the others.
    int size = packet_size;
    detail::Recorder* recorder = nullptr;

    Uvs() = default;
    Uvs(const Vec2s& at, const Vec2s& per_pixel_right, const Vec2s& per_pixel_down);

    /// A new one of the same `size`.
    [[nodiscard]] Uvs moved_to(const Vec2s& at, const Vec2s& per_pixel_right, const Vec2s& per_pixel_down) const;

    [[nodiscard]] Uv operator[](int lane) const { return {value[lane], dx[lane], dy[lane]}; }
    void set(int lane, const Uv& uv) {
        value.set(lane, uv.value);
        dx.set(lane, uv.dx);
        dy.set(lane, uv.dy);
    }
};

/// An offset or a factor counts as constant across the screen, even where it differs from lane to lane.
Uvs operator+(const Uvs& uv, const Vec2s& offset);
Uvs operator+(const Vec2s& offset, const Uvs& uv);
Uvs operator-(const Uvs& uv, const Vec2s& offset);
Uvs operator*(const Uvs& uv, const Vec2s& by);
Uvs operator*(const Vec2s& by, const Uvs& uv);
Uvs operator*(const Uvs& uv, const Floats& by);
Uvs operator*(const Floats& by, const Uvs& uv);
Uvs operator/(const Uvs& uv, const Vec2s& by);
Uvs operator/(const Uvs& uv, const Floats& by);
Uvs operator+(const Uvs& a, const Uvs& b);
Uvs select(Mask mask, const Uvs& yes, const Uvs& no);

}  // namespace multum
