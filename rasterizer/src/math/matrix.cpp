#include "multum/matrix.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "math/finite.hpp"
#include "math/number_text.hpp"
#include "math/precise.hpp"
#include "multum/error.hpp"

namespace multum {

using detail::is_finite;
using detail::narrow;
using detail::Precise;
using detail::to_text;
using detail::widen;

namespace {

Vec4 as_direction(Vec3 v) { return {v.x, v.y, v.z, 0}; }

}  // namespace

Mat4 Mat4::from_columns(const float* values) {
    Mat4 m;
    for (Vec4& column : m.column) {
        column = {values[0], values[1], values[2], values[3]};
        values += 4;
    }
    return m;
}

Mat4 transpose(const Mat4& m) {
    const auto& [a, b, c, d] = m.column;
    return {{{a.x, b.x, c.x, d.x}, {a.y, b.y, c.y, d.y}, {a.z, b.z, c.z, d.z}, {a.w, b.w, c.w, d.w}}};
}

Mat4 inverse(const Mat4& m) {
    // Gauss-Jordan elimination by columns: the steps that turn m into the identity turn the identity into m's inverse.
    std::array<std::array<double, 8>, 4> columns{};
    for (std::size_t i = 0; i < 4; ++i) {
        columns[i] = {m.column[i].x, m.column[i].y, m.column[i].z, m.column[i].w};
        columns[i][4 + i] = 1;
    }
    for (std::size_t i = 0; i < 4; ++i) {
        for (std::size_t j = i + 1; j < 4; ++j) {
            if (std::fabs(columns[j][i]) > std::fabs(columns[i][i])) std::swap(columns[i], columns[j]);
        }
        const double pivot = columns[i][i];
        if (pivot == 0 || !std::isfinite(pivot)) throw Error("the matrix has no inverse: it is flat or not finite");
        for (double& value : columns[i]) value /= pivot;
        for (std::size_t j = 0; j < 4; ++j) {
            if (j == i) continue;
            const double factor = columns[j][i];
            for (std::size_t k = 0; k < 8; ++k) columns[j][k] -= factor * columns[i][k];
        }
    }
    float values[16];
    for (std::size_t i = 0; i < 16; ++i) values[i] = static_cast<float>(columns[i / 4][4 + i % 4]);
    return Mat4::from_columns(values);
}

Mat4 normal_matrix(const Mat4& model) {
    // These cross products are the cofactors: the inverse transpose times the determinant.
    const Precise x = widen(model.column[0].xyz()), y = widen(model.column[1].xyz()), z = widen(model.column[2].xyz());
    const Precise yz = cross(y, z), zx = cross(z, x), xy = cross(x, y);

    // Undo a negative determinant's sign, and bring the columns near length 1 whatever the model's scale.
    const double longest = std::sqrt(std::max({dot(yz, yz), dot(zx, zx), dot(xy, xy)}));
    const double factor = longest > 0 ? (dot(x, yz) < 0 ? -1 : 1) / longest : 0;
    const auto column = [&](Precise cofactors) { return as_direction(narrow(cofactors * factor)); };
    return {{column(yz), column(zx), column(xy), {0, 0, 0, 1}}};
}

Mat4 translate(Vec3 offset) {
    Mat4 m;
    m.column[3] = {offset.x, offset.y, offset.z, 1};
    return m;
}

Mat4 scale(Vec3 factors) { return {{{factors.x, 0, 0, 0}, {0, factors.y, 0, 0}, {0, 0, factors.z, 0}, {0, 0, 0, 1}}}; }

Mat4 scale(float factor) { return scale({factor, factor, factor}); }

Mat4 rotate(Angle angle, Vec3 axis) {
    if (!is_finite(axis) || axis == Vec3{})
        throw Error("cannot rotate about " + to_text(axis) + ": it is no direction");
    const Vec3 k = narrow(normalize(widen(axis)));
    const float sine = sin(angle), cosine = cos(angle);

    // Rodrigues: the part of v along the axis stays, and the rest turns.
    const auto turned = [&](Vec3 v) {
        const Vec3 along = k * dot(k, v);
        return as_direction(along + (v - along) * cosine + cross(k, v) * sine);
    };
    return {{turned({1, 0, 0}), turned({0, 1, 0}), turned({0, 0, 1}), {0, 0, 0, 1}}};
}

Mat4 look_at(Vec3 eye, Vec3 target, Vec3 up) {
    if (!is_finite(eye) || !is_finite(target) || !is_finite(up)) {
        throw Error("eye " + to_text(eye) + ", target " + to_text(target) + " and up " + to_text(up) +
                    " must all be finite");
    }
    if (eye == target) throw Error("the eye and its target are both at " + to_text(eye) + ": move one of them");

    const Precise back = normalize(widen(eye) - widen(target));
    const Precise sideways = cross(normalize(widen(up)), back);
    if (length(sideways) < 1e-6) {
        throw Error("up " + to_text(up) + " is zero or parallel to the view from " + to_text(eye) + " to " +
                    to_text(target) + ": choose an up that points across the view");
    }
    const Precise right = normalize(sideways);
    const auto row = [&](Precise axis) {
        const Vec3 a = narrow(axis);
        return Vec4{a.x, a.y, a.z, static_cast<float>(-dot(widen(a), widen(eye)))};
    };
    return transpose({{row(right), row(cross(back, right)), row(back), {0, 0, 0, 1}}});
}

Mat4 perspective(Angle vertical_fov, float aspect, float near_plane, float far_plane) {
    if (!(vertical_fov > degrees(0) && vertical_fov < degrees(180))) {
        throw Error("the field of view is " + to_text(vertical_fov.in_degrees()) +
                    " degrees: it must be above 0 and below 180");
    }
    if (!(aspect > 0 && is_finite(aspect)))
        throw Error("the aspect ratio is " + to_text(aspect) + ": it must be above 0");
    if (!(near_plane > 0)) {
        throw Error("the near plane is at " + to_text(near_plane) + ": in perspective it must be above 0");
    }
    if (!(far_plane > near_plane && is_finite(far_plane))) {
        throw Error("the far plane is at " + to_text(far_plane) + ": it must be finite and beyond the near plane at " +
                    to_text(near_plane));
    }
    const float focal = 1 / tan(vertical_fov / 2);
    const double n = near_plane, f = far_plane;
    return {{{focal / aspect, 0, 0, 0},
             {0, focal, 0, 0},
             {0, 0, static_cast<float>((f + n) / (n - f)), -1},
             {0, 0, static_cast<float>(2 * f * n / (n - f)), 0}}};
}

Mat4 orthographic(float left, float right, float bottom, float top, float near_plane, float far_plane) {
    const Vec3 low = {left, bottom, -near_plane}, size = Vec3{right, top, -far_plane} - low;
    if (!is_finite(size) || size.x == 0 || size.y == 0 || size.z == 0) {
        throw Error("the orthographic box measures " + to_text(size * Vec3{1, 1, -1}) +
                    ": each side must be finite and not 0");
    }
    return translate({-1, -1, -1}) * scale(Vec3{2, 2, 2} / size) * translate(-low);
}

}  // namespace multum
