#pragma once

#include "multum/packet.hpp"

// multum.hpp leaves this header out, since many programs have a `Mat3` of their own.
namespace multum {

/// A 3x3 matrix, column-major as `Mat4` is. It starts as the identity. `Mat3{tangent, bitangent, normal}` has those
/// columns, and so takes a direction from tangent space to the world.
struct Mat3 {
    Vec3 column[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

    /// A column. Throws if there is no such column.
    [[nodiscard]] constexpr const Vec3& operator[](int i) const {
        return detail::item_at(i, column[0], column[1], column[2]);
    }
    [[nodiscard]] constexpr Vec3& operator[](int i) { return detail::item_at(i, column[0], column[1], column[2]); }

    friend constexpr bool operator==(const Mat3&, const Mat3&) = default;

    friend constexpr Vec3 operator*(const Mat3& m, Vec3 v) { return m[0] * v.x + m[1] * v.y + m[2] * v.z; }
    /// `transpose(m) * v`
    friend constexpr Vec3 operator*(Vec3 v, const Mat3& m) { return {dot(m[0], v), dot(m[1], v), dot(m[2], v)}; }
    friend constexpr Mat3 operator*(const Mat3& a, const Mat3& b) { return {{a * b[0], a * b[1], a * b[2]}}; }
    friend constexpr Mat3 operator*(const Mat3& m, float s) { return {{m[0] * s, m[1] * s, m[2] * s}}; }
    friend constexpr Mat3 operator*(float s, const Mat3& m) { return m * s; }
    friend constexpr Mat3 operator/(const Mat3& m, float s) { return {{m[0] / s, m[1] / s, m[2] / s}}; }
    friend constexpr Mat3 operator+(const Mat3& a, const Mat3& b) { return {{a[0] + b[0], a[1] + b[1], a[2] + b[2]}}; }
    friend constexpr Mat3 operator-(const Mat3& m) { return m * -1; }
    friend constexpr Mat3 operator-(const Mat3& a, const Mat3& b) { return a + -b; }
    friend constexpr Mat3& operator+=(Mat3& a, const Mat3& b) { return a = a + b; }
    friend constexpr Mat3& operator-=(Mat3& a, const Mat3& b) { return a = a - b; }
    friend constexpr Mat3& operator*=(Mat3& a, const Mat3& b) { return a = a * b; }
    friend constexpr Mat3& operator*=(Mat3& m, float s) { return m = m * s; }
    friend constexpr Mat3& operator/=(Mat3& m, float s) { return m = m / s; }
};

/// The top left of `m`: all but its translation and perspective.
[[nodiscard]] constexpr Mat3 to_mat3(const Mat4& m) { return {{m[0].xyz(), m[1].xyz(), m[2].xyz()}}; }

[[nodiscard]] constexpr Mat4 to_mat4(const Mat3& m) {
    const auto& [a, b, c] = m.column;
    return {{{a.x, a.y, a.z, 0}, {b.x, b.y, b.z, 0}, {c.x, c.y, c.z, 0}, {0, 0, 0, 1}}};
}

[[nodiscard]] inline Mat3 transpose(const Mat3& m) { return to_mat3(transpose(to_mat4(m))); }

/// Throws if `m` flattens space, and so has no inverse.
[[nodiscard]] inline Mat3 inverse(const Mat3& m) { return to_mat3(inverse(to_mat4(m))); }

[[nodiscard]] constexpr float determinant(const Mat3& m) { return dot(m[0], cross(m[1], m[2])); }

inline Vec3s operator*(const Mat3& m, const Vec3s& v) { return transform_direction(to_mat4(m), v); }
inline Vec3s operator*(const Vec3s& v, const Mat3& m) { return transpose(m) * v; }

}  // namespace multum
