#pragma once

#include <optional>

#include "multum/camera.hpp"
#include "multum/model.hpp"

namespace multum::cli {

/// What the command line says of the camera.
struct CameraRequest {
    std::optional<Vec3> eye = {}, target = {};
    Vec3 up = {0, 1, 0};
    Angle fov = degrees(45);
    std::optional<float> near_plane = {}, far_plane = {};
    /// Whether the model will be turned about the y axis.
    bool spins = false;
};

/// Fills in whatever a `CameraRequest` leaves out, so that the model is in view.
///
/// The model turns about the y axis, which may be far from it. A camera without a given target follows it round, so
/// that it seems to turn in place. Each frame's camera depends on that frame alone.
class Framing {
public:
    Framing(const Model& model, const CameraRequest& request, float aspect);

    [[nodiscard]] Camera camera(Angle turn) const;

    /// `camera` with the near and far planes that were asked for, or else ones that fit `held`: the model's bounds,
    /// or larger ones with the same center.
    [[nodiscard]] Camera with_depth(const Camera& camera, Angle turn, const Bounds& held) const;

    [[nodiscard]] const Bounds& bounds() const { return bounds_; }

private:
    [[nodiscard]] Vec3 center(Angle turn) const;

    CameraRequest request_;
    Bounds bounds_;
    /// From the target to the eye, unless the eye was given.
    Vec3 offset_;
};

}  // namespace multum::cli
