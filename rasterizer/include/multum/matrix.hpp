#pragma once

#include "multum/angle.hpp"
#include "multum/vector.hpp"

namespace multum {

/// A 4x4 matrix, column-major as in OpenGL and GLM. It starts as the identity. In `a * b`, `b` acts first.
struct Mat4 {
    Vec4 column[4] = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}};

    /// From 16 floats, column after column: `Mat4::from_columns(glm::value_ptr(m))`.
    [[nodiscard]] static Mat4 from_columns(const float* values);

    /// A column, so `m[3][0]` is the translation along x. Throws if there is no such column.
    [[nodiscard]] constexpr const Vec4& operator[](int i) const {
        return detail::item_at(i, column[0], column[1], column[2], column[3]);
    }
    [[nodiscard]] constexpr Vec4& operator[](int i) {
        return detail::item_at(i, column[0], column[1], column[2], column[3]);
    }

    friend constexpr bool operator==(const Mat4&, const Mat4&) = default;
};

constexpr Vec4 operator*(const Mat4& m, Vec4 v) {
    return m.column[0] * v.x + m.column[1] * v.y + m.column[2] * v.z + m.column[3] * v.w;
}

Vec3 operator*(const Mat4& m, Vec3 v) = delete;  // say which it is: transform_point or transform_direction

constexpr Mat4 operator*(const Mat4& a, const Mat4& b) {
    return {{a * b.column[0], a * b.column[1], a * b.column[2], a * b.column[3]}};
}

/// `m` applied to a direction, which translation does not move. For normals, pass `normal_matrix(m)`.
constexpr Vec3 transform_direction(const Mat4& m, Vec3 d) {
    return m.column[0].xyz() * d.x + m.column[1].xyz() * d.y + m.column[2].xyz() * d.z;
}

/// `m` applied to a point, with no division by w.
constexpr Vec3 transform_point(const Mat4& m, Vec3 p) { return transform_direction(m, p) + m.column[3].xyz(); }

[[nodiscard]] Mat4 transpose(const Mat4& m);

/// Throws if `m` flattens space, and so has no inverse.
[[nodiscard]] Mat4 inverse(const Mat4& m);

/// What keeps normals at right angles to a surface that `model` moves: the inverse transpose, times some positive
/// factor. It exists even where `model` flattens the surface.
[[nodiscard]] Mat4 normal_matrix(const Mat4& model);

[[nodiscard]] Mat4 translate(Vec3 offset);
[[nodiscard]] Mat4 scale(Vec3 factors);
[[nodiscard]] Mat4 scale(float factor);

/// Counter-clockwise as seen from the tip of `axis`, which may have any length but zero.
[[nodiscard]] Mat4 rotate(Angle angle, Vec3 axis);

/// As `gluLookAt`. Throws if `eye` is at `target`, or `up` lies along the line between them.
[[nodiscard]] Mat4 look_at(Vec3 eye, Vec3 target, Vec3 up);

/// As `gluPerspective`; `aspect` is width over height. Throws unless 0 < near < far and 0 < fov < 180 degrees.
[[nodiscard]] Mat4 perspective(Angle vertical_fov, float aspect, float near_plane, float far_plane);

/// As `glOrtho`. Throws if the box is flat.
[[nodiscard]] Mat4 orthographic(float left, float right, float bottom, float top, float near_plane, float far_plane);

}  // namespace multum
