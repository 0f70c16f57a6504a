#pragma once

#include <span>

#include "drive/track.hpp"

namespace multum::demos::drive {

inline constexpr float wheelbase = 3, wheel_radius = 0.55f;

/// The direction of length 1 that is `heading` counter-clockwise from +z, seen from above, and `pitch` above level.
[[nodiscard]] Vec3 direction_of(Angle heading, Angle pitch = {});

/// Each from -1 to 1: reverse to forward, and right to left.
struct Controls {
    float throttle = 0, steering = 0;
};

/// A car that goes where its front wheels point, and never skids.
struct Vehicle {
    Vec3 position = {};
    Angle heading = {};
    /// Along the heading, in meters a second.
    float speed = 0;
    /// How far the front wheels are turned to the left, and how far all four have rolled.
    Angle steer = {}, rolled = {};

    [[nodiscard]] Vec3 velocity() const { return direction_of(heading) * speed; }
    /// To the world from the vehicle's space, in which +z is ahead.
    [[nodiscard]] Mat4 model() const { return translate(position) * rotate(heading, {0, 1, 0}); }

    /// Grass slows it. It cannot pass through the walls or the `posts`, and slides round them.
    void advance(float dt, Controls controls, const Track& track, std::span<const Vec3> posts);
};

/// What a driver would do to follow the road: steer at a point a little way along it.
[[nodiscard]] Controls follow_road(const Vehicle& vehicle, const Track& track);

}  // namespace multum::demos::drive
