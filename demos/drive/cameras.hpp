#pragma once

#include "drive/vehicle.hpp"
#include "multum/input.hpp"

namespace multum::demos::drive {

enum class Viewpoint {
    /// The whole track, from a fixed place in the air.
    global,
    /// From behind the vehicle.
    chase,
    /// From on top of its cab.
    first_person,
};

/// The three viewpoints. Each remembers how the mouse has turned it.
class Cameras {
public:
    explicit Cameras(const Vehicle& vehicle) : trailing_heading_(vehicle.heading + degrees(20)) {}

    /// A left drag looks round, the wheel zooms the views from outside, and `r` undoes both.
    void update(float dt, const Input& input, Viewpoint viewpoint, const Vehicle& vehicle);

    [[nodiscard]] Camera camera(Viewpoint viewpoint, const Vehicle& vehicle) const;
    /// Where the rider looks.
    [[nodiscard]] Vec3 gaze(const Vehicle& vehicle) const;

private:
    /// The direction of a view, and how far back it stands from what it looks at. Yaw is measured from the vehicle's
    /// heading, except in the global view.
    struct Look {
        Angle yaw, pitch;
        float distance;
    };
    struct Looks {
        Look global = {degrees(160), degrees(-27), 128};
        Look chase = {degrees(0), degrees(-5), 11};
        Look rider = {degrees(0), degrees(-8), 0};
    };

    Looks looks_;
    /// Lags behind the vehicle's, so that the chase camera swings out in a bend. It starts off to one side.
    Angle trailing_heading_;
};

/// Straight down on the vehicle, with north at the top. It is a perspective view, so that upright billboards lean
/// outward and show which way they face.
[[nodiscard]] Camera overhead_camera(const Vehicle& vehicle);

}  // namespace multum::demos::drive
