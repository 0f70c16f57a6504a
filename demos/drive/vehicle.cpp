#include "drive/vehicle.hpp"

namespace multum::demos::drive {
namespace {

// In meters and seconds. Drag grows with the speed, so the top speed is engine / drag.
constexpr float engine = 13, reverse_gear = 7, brakes = 26, rolling_friction = 2.5f;
constexpr float road_drag = 0.55f, grass_drag = 1.2f;
/// How near the vehicle's middle may come to a post's, and to a wall.
constexpr float post_clearance = 1.7f, wall_clearance = 14;

float next_speed(float speed, float throttle, float drag, float dt) {
    const bool braking = throttle * speed < 0;
    if (braking || throttle == 0) {
        const float loss =
            ((braking ? brakes * exact::abs(throttle) : rolling_friction) + drag * exact::abs(speed)) * dt;
        return speed - exact::clamp(speed, -loss, loss);
    }
    return speed + (throttle * (throttle > 0 ? engine : reverse_gear) - drag * speed) * dt;
}

}  // namespace

Vec3 direction_of(Angle heading, Angle pitch) {
    return {sin(heading) * cos(pitch), sin(pitch), cos(heading) * cos(pitch)};
}

void Vehicle::advance(float dt, Controls controls, const Track& track, std::span<const Vec3> posts) {
    const bool on_road = track.nearest(position).distance < road_reach;
    speed = next_speed(speed, controls.throttle, on_road ? road_drag : grass_drag, dt);

    // A key is all or nothing, so the wheels ease toward it, and turn less at speed.
    const Angle full_lock = degrees(36) / (1 + exact::abs(speed) / 11);
    steer += (full_lock * controls.steering - steer) * (1 - exact::exp(-9 * dt));
    heading += radians(speed * dt * tan(steer) / wheelbase);
    rolled += radians(speed * dt / wheel_radius);

    const Vec3 wanted = position + velocity() * dt;
    position = wanted;
    for (const Vec3 post : posts) {
        if (length(position - post) < post_clearance) position = post + normalize(position - post) * post_clearance;
    }
    constexpr float limit = world_reach - wall_clearance;
    position = {exact::clamp(position.x, -limit, limit), 0, exact::clamp(position.z, -limit, limit)};
    // Whatever part of the step was pushed back is lost from the speed.
    const float lost = dot(wanted - position, direction_of(heading)) / dt;
    speed -= exact::clamp(lost, exact::min(speed, 0), exact::max(speed, 0));
}

Controls follow_road(const Vehicle& vehicle, const Track& track) {
    const Vec3 goal = track.middle(track.nearest(vehicle.position).along + 7 + 0.2f * exact::abs(vehicle.speed));
    const Vec3 seen = transform_direction(rotate(-vehicle.heading, {0, 1, 0}), goal - vehicle.position);
    return {.throttle = 0.8f, .steering = exact::clamp(2.5f * exact::atan2(seen.x, seen.z), -1, 1)};
}

}  // namespace multum::demos::drive
