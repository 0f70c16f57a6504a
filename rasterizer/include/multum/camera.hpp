#pragma once

#include <optional>

#include "multum/matrix.hpp"
#include "multum/mesh.hpp"

namespace multum {

/// Where a view is seen from, and through what lens. It is checked when a view is made from it.
struct Camera {
    Vec3 eye = {0, 0, 3};
    Vec3 target = {0, 0, 0};
    Vec3 up = {0, 1, 0};
    /// From the bottom of the view to its top. The width follows from the view's shape.
    Angle fov = degrees(45);
    float near_plane = 0.1f;
    float far_plane = 100;
    /// Makes the camera orthographic, seeing this many world units from bottom to top. `fov` is then not used.
    std::optional<float> orthographic_height = {};
    /// Your own clip-from-view matrix, in place of the four settings above.
    std::optional<Mat4> projection = {};

    /// A camera that sees all of `bounds`, however they are turned about their center, in a view whose width over
    /// height is `aspect`. It stands in the direction `from` of that center.
    [[nodiscard]] static Camera framing(const Bounds& bounds, float aspect = 1, Vec3 from = {2, 1, 3},
                                        Angle fov = degrees(45));

    /// This camera, with its near and far planes drawn close round `bounds`, however they are turned.
    [[nodiscard]] Camera with_depth_fitted_to(const Bounds& bounds) const;

    /// How far along the view a point is, from the depth that a frame holds for it. It is infinite at a depth of 1,
    /// where nothing has been drawn.
    [[nodiscard]] float distance_at(float depth) const;

    [[nodiscard]] Mat4 view_from_world() const;
    [[nodiscard]] Mat4 clip_from_view(float aspect) const;
};

}  // namespace multum
