#include "drive/cameras.hpp"

#include <algorithm>

#include "drive/truck.hpp"

namespace multum::demos::drive {

void Cameras::update(float dt, const Input& input, Viewpoint viewpoint, const Vehicle& vehicle) {
    trailing_heading_ += (vehicle.heading - trailing_heading_) * (1 - exact::exp(-exact::abs(vehicle.speed) * dt / 5));
    if (input.pressed('r')) looks_ = {};

    const bool riding = viewpoint == Viewpoint::first_person;
    Look& look = riding ? looks_.rider : viewpoint == Viewpoint::chase ? looks_.chase : looks_.global;
    const Vec2 drag = input.drag(Key::mouse_left) / input.size().y;
    look.yaw -= degrees(120 * drag.x);
    look.pitch = std::clamp(look.pitch - degrees(120 * drag.y), degrees(-85), degrees(riding ? 85 : -2));
    if (!riding) look.distance = exact::clamp(look.distance * exact::exp2(-input.wheel() / 5), 7, 400);
}

Vec3 Cameras::gaze(const Vehicle& vehicle) const {
    return direction_of(vehicle.heading + looks_.rider.yaw, looks_.rider.pitch);
}

Camera Cameras::camera(Viewpoint viewpoint, const Vehicle& vehicle) const {
    constexpr float far_plane = 800;
    if (viewpoint == Viewpoint::first_person) {
        const Vec3 eye = transform_point(vehicle.model(), rider_eye);
        return {
            .eye = eye, .target = eye + gaze(vehicle), .fov = degrees(62), .near_plane = 0.3f, .far_plane = far_plane};
    }

    const bool chasing = viewpoint == Viewpoint::chase;
    const Look& look = chasing ? looks_.chase : looks_.global;
    // As the global view zooms in, it leaves the middle of the world for the vehicle.
    const Vec3 subject = lerp(vehicle.position, {}, chasing ? 0 : exact::smoothstep(40, 128, look.distance));
    const Vec3 target = subject + Vec3{0, 3.1f, 0};
    const Vec3 forward = direction_of(look.yaw + (chasing ? trailing_heading_ : Angle{}), look.pitch);
    return {.eye = target - forward * look.distance,
            .target = target,
            .fov = degrees(55),
            .near_plane = look.distance / 20,
            .far_plane = far_plane};
}

Camera overhead_camera(const Vehicle& vehicle) {
    return {.eye = vehicle.position + Vec3{0, 42, 0},
            .target = vehicle.position,
            .up = {0, 0, -1},
            .fov = degrees(75),
            .near_plane = 5,
            .far_plane = 50};
}

}  // namespace multum::demos::drive
