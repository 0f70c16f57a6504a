#pragma once

#include "multum/glsl.hpp"

// multum.hpp leaves this header out, since a program may have a `Vec4s` of its own.
namespace multum {

struct Vec4s;

template <>
struct detail::Shape<Vec4s> : ShapeIs<4, Vec4, true> {};

/// A packet of `Vec4`, for projecting in a wide shader: `clip_from_world * to_vec4(f.position(), 1)`.
/// It has the operators and functions of glsl.hpp.
struct Vec4s {
    Floats x, y, z, w;

    Vec4s() = default;
    Vec4s(Vec4 value) : x(value.x), y(value.y), z(value.z), w(value.w) {}
    Vec4s(const Floats& xs, const Floats& ys, const Floats& zs, const Floats& ws) : x(xs), y(ys), z(zs), w(ws) {}

    [[nodiscard]] Vec2s xy() const { return {x, y}; }
    [[nodiscard]] Vec3s xyz() const { return {x, y, z}; }
    [[nodiscard]] Vec4 operator[](int lane) const { return {x[lane], y[lane], z[lane], w[lane]}; }

    friend Vec4s operator-(const Vec4s& a) { return {-a.x, -a.y, -a.z, -a.w}; }
    friend Floats dot(const Vec4s& a, const Vec4s& b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }
    friend Vec4s operator*(const Mat4& m, const Vec4s& v) {
        const Mat4 rows = transpose(m);
        return {dot(rows[0], v), dot(rows[1], v), dot(rows[2], v), dot(rows[3], v)};
    }
};

template <detail::Among<Vec3s> T>
Vec4s to_vec4(const T& xyz, const Floats& w) {
    return {xyz.x, xyz.y, xyz.z, w};
}

inline Vec4s& operator+=(Vec4s& a, const detail::Operand<Vec4s>& b) { return a = a + b.value; }
inline Vec4s& operator-=(Vec4s& a, const detail::Operand<Vec4s>& b) { return a = a - b.value; }
inline Vec4s& operator*=(Vec4s& a, const detail::Operand<Vec4s>& b) { return a = a * b.value; }
inline Vec4s& operator/=(Vec4s& a, const detail::Operand<Vec4s>& b) { return a = a / b.value; }

}  // namespace multum
