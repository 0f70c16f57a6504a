#include "multum/camera.hpp"

#include <algorithm>
#include <limits>

#include "math/number_text.hpp"
#include "math/precise.hpp"
#include "multum/error.hpp"

namespace multum {
namespace {

/// A little more than the bounds' radius, and never so small that a step of it is lost in rounding their center.
float roomy_radius(const Bounds& bounds) {
    const auto resolvable = static_cast<float>(length(detail::widen(bounds.center())) * 1e-6);
    const float radius = std::max(bounds.radius() * 1.02f, resolvable);
    return radius > 0 ? radius : 1;
}

}  // namespace

Camera Camera::framing(const Bounds& bounds, float aspect, Vec3 from, Angle fov) {
    if (from == Vec3{}) throw Error("cannot frame a model from (0, 0, 0): it is no direction");
    const Mat4 lens = perspective(fov, aspect, 1, 2);

    // A sphere fills a half angle a from the distance radius / sin a, and 1 / sin a = sqrt(1 + cot^2 a).
    const float cotangent = std::max(lens.column[0].x, lens.column[1].y);
    const float distance = roomy_radius(bounds) * exact::sqrt(1 + cotangent * cotangent);
    const bool from_a_pole = from.x == 0 && from.z == 0;
    const Camera camera = {.eye = bounds.center() + detail::narrow(normalize(detail::widen(from))) * distance,
                           .target = bounds.center(),
                           .up = from_a_pole ? Vec3{0, 0, -1} : Vec3{0, 1, 0},
                           .fov = fov};
    return camera.with_depth_fitted_to(bounds);
}

Camera Camera::with_depth_fitted_to(const Bounds& bounds) const {
    const float depth = -transform_point(view_from_world(), bounds.center()).z;
    const float radius = std::max(roomy_radius(bounds), exact::abs(depth) * 1e-3f);
    Camera fitted = *this;
    fitted.far_plane = std::max(depth, 0.f) + radius;
    fitted.near_plane = std::max(depth - radius, fitted.far_plane * 1e-3f);
    return fitted;
}

float Camera::distance_at(float depth) const {
    if (depth >= 1) return std::numeric_limits<float>::infinity();
    const double n = near_plane, f = far_plane;
    if (orthographic_height) return static_cast<float>(n + (f - n) * depth);
    if (!projection) return static_cast<float>(n * f / (f - (f - n) * depth));

    // Solve 2 depth - 1 = (a z + b) / (c z + d) for z, which runs toward the eye.
    const Vec4 &by_z = projection->column[2], &constant = projection->column[3];
    const double ratio = 2.0 * depth - 1;
    return static_cast<float>((ratio * constant.w - constant.z) / (ratio * by_z.w - by_z.z));
}

Mat4 Camera::view_from_world() const { return look_at(eye, target, up); }

Mat4 Camera::clip_from_view(float aspect) const {
    if (projection && orthographic_height) {
        throw Error("the camera has both a projection and an orthographic_height: set only one");
    }
    if (projection) return *projection;
    if (!orthographic_height) return perspective(fov, aspect, near_plane, far_plane);

    const float top = *orthographic_height / 2;
    if (!(top > 0)) {
        throw Error("the orthographic height is " + detail::to_text(*orthographic_height) + ": it must be above 0");
    }
    return orthographic(-top * aspect, top * aspect, -top, top, near_plane, far_plane);
}

}  // namespace multum
