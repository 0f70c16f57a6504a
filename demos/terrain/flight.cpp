#include "terrain/flight.hpp"

#include <algorithm>

namespace multum::demos::terrain {
namespace {

constexpr Angle start = degrees(234);
constexpr float cruising_clearance = 24;
/// The autopilot looks a little down, and inland of where it is going.
constexpr Angle cruising_pitch = degrees(-10), inland = degrees(20);

/// The autopilot's path, at `bearing` from the center of the land.
Vec3 circuit(const Land& land, Angle bearing) {
    const float radius = 0.34f + 0.04f * sin(bearing * 3 + degrees(60));
    return Vec3{sin(bearing) * land.size.x, 0, -cos(bearing) * land.size.y} * radius;
}

Angle bearing_of(Vec3 direction) { return radians(exact::atan2(direction.x, -direction.z)); }

float surface_under(const Land& land, Vec3 point) { return exact::max(land.height_under(point), 0); }

/// Clears the ground ahead too, so that a climb begins in time.
float cruising_height(const Land& land, Vec3 position, Angle heading) {
    float highest = 0;
    for (const float meters : {0.f, 15.f, 30.f, 50.f, 70.f}) {
        const Vec3 ahead = position + Vec3{sin(heading), 0, -cos(heading)} * meters;
        highest = exact::max(highest, surface_under(land, ahead) - meters * 0.15f);
    }
    return highest + cruising_clearance;
}

/// -1, 0 or 1.
float axis(bool less, bool more) { return static_cast<float>(more) - static_cast<float>(less); }

}  // namespace

Flight::Flight(const Land& land) : position(circuit(land, start)), pitch(cruising_pitch) {
    heading = bearing_of(circuit(land, start + degrees(40)) - position) + inland;
    position.y = cruising_height(land, position, heading - inland);
}

Vec3 Flight::forward() const { return {sin(heading) * cos(pitch), sin(pitch), -cos(heading) * cos(pitch)}; }

void Flight::steer(float dt, const Input& input) {
    const Vec2 keys = {axis(input.held(Key::left), input.held(Key::right)),
                       axis(input.held(Key::down), input.held(Key::up))};
    const Vec2 turn = keys * (50 * dt) + input.drag(Key::mouse_left) * Vec2{90, -90} / input.size().y;
    if (turn != Vec2{}) autopilot = false;
    heading += degrees(turn.x);
    pitch = std::clamp(pitch + degrees(turn.y), degrees(-85), degrees(60));
    speed = exact::clamp(speed + axis(input.held('s'), input.held('w')) * 40 * dt + input.wheel() * 4, 0, 150);
}

void Flight::follow_circuit(float dt, const Land& land) {
    const Angle bearing = bearing_of(position / Vec3{land.size.x, 1, land.size.y});
    const Angle off_course = bearing_of(circuit(land, bearing + degrees(40)) - position) + inland - heading;
    heading += degrees(30 * dt * exact::clamp(exact::atan2(sin(off_course), cos(off_course)), -1, 1));
    pitch += (cruising_pitch - pitch) * dt;
    position += Vec3{sin(heading - inland), 0, -cos(heading - inland)} * (speed * dt);
    position.y = exact::lerp(position.y, cruising_height(land, position, heading - inland), dt);
}

void Flight::update(float dt, const Input& input, const Land& land) {
    if (input.pressed(Key::space)) paused = !paused;
    if (input.pressed('a')) autopilot = !autopilot;
    steer(dt, input);
    if (paused) return;

    if (autopilot) {
        follow_circuit(dt, land);
    } else {
        position += forward() * (speed * dt);
    }
    constexpr float limit = 2500;
    position = {exact::clamp(position.x, -limit, limit),
                exact::max(exact::min(position.y, limit), surface_under(land, position) + least_clearance),
                exact::clamp(position.z, -limit, limit)};
}

Camera Flight::camera() const {
    return {
        .eye = position, .target = position + forward() * 100, .fov = degrees(55), .near_plane = 1, .far_plane = 40000};
}

}  // namespace multum::demos::terrain
