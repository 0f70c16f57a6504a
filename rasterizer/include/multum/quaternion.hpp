#pragma once

#include "multum/mat3.hpp"

// multum.hpp leaves this header out, since many programs have a `Quaternion` of their own.
namespace multum {

/// A rotation. A turn by the angle a about a unit axis has (x, y, z) = axis sin(a / 2) and w = cos(a / 2), in glTF's
/// order. It starts as no turn. q and -q are the same rotation, and in `a * b`, `b` acts first.
struct Quaternion {
    float x = 0, y = 0, z = 0, w = 1;

    /// Counter-clockwise as seen from the tip of `axis`, as `rotate` is. Throws if the axis is zero or not finite.
    [[nodiscard]] static Quaternion from_axis(Angle angle, Vec3 axis);
    /// `rotation` must neither scale nor mirror.
    [[nodiscard]] static Quaternion from_matrix(const Mat3& rotation);
    /// The shortest turn that takes one direction to the other. Throws if either is zero or not finite.
    [[nodiscard]] static Quaternion between(Vec3 from, Vec3 to);

    [[nodiscard]] constexpr Vec3 xyz() const { return {x, y, z}; }

    friend constexpr bool operator==(Quaternion, Quaternion) = default;

    // Friends, so that a vector in braces is never taken for a quaternion.
    friend constexpr Quaternion operator*(Quaternion a, Quaternion b) {
        const Vec3 v = b.xyz() * a.w + a.xyz() * b.w + cross(a.xyz(), b.xyz());
        return {v.x, v.y, v.z, a.w * b.w - dot(a.xyz(), b.xyz())};
    }
    friend constexpr Quaternion& operator*=(Quaternion& a, Quaternion b) { return a = a * b; }
    friend constexpr Quaternion operator*(Quaternion q, float s) { return {q.x * s, q.y * s, q.z * s, q.w * s}; }
    friend constexpr Quaternion operator*(float s, Quaternion q) { return q * s; }
    friend constexpr Quaternion operator-(Quaternion q) { return q * -1; }
    friend constexpr Quaternion operator+(Quaternion a, Quaternion b) {
        return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
    }
    friend constexpr Quaternion operator-(Quaternion a, Quaternion b) { return a + -b; }
    friend constexpr float dot(Quaternion a, Quaternion b) { return dot(a.xyz(), b.xyz()) + a.w * b.w; }
    friend float length(Quaternion q) { return exact::sqrt(dot(q, q)); }

    /// The opposite turn.
    friend constexpr Quaternion conjugate(Quaternion q) { return {-q.x, -q.y, -q.z, q.w}; }
    /// These two throw if `q` is zero or not finite.
    friend Quaternion normalize(Quaternion q) { return q * (1 / exact::sqrt(q.squared_length())); }
    friend Quaternion inverse(Quaternion q) { return conjugate(q) * (1 / q.squared_length()); }

private:
    [[nodiscard]] float squared_length() const;
};

/// The rotation of `q`, whatever its length. These throw if it is zero or not finite.
[[nodiscard]] Mat3 to_mat3(Quaternion q);
[[nodiscard]] inline Mat4 to_mat4(Quaternion q) { return to_mat4(to_mat3(q)); }
inline Vec3 operator*(Quaternion q, Vec3 v) { return to_mat3(q) * v; }
inline Vec3s operator*(Quaternion q, const Vec3s& v) { return to_mat3(q) * v; }

/// From `a` at t = 0 to `b` at t = 1, the short way round and at a steady speed (Shoemake, 1985). It has length 1.
/// Throws if either is zero or not finite.
[[nodiscard]] Quaternion slerp(Quaternion a, Quaternion b, float t);

}  // namespace multum
