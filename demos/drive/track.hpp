#pragma once

#include <vector>

#include "multum/multum.hpp"

// The world is in meters. The ground is the plane y = 0, and north is -z.
namespace multum::demos::drive {

/// The four walls stand this far from the origin.
inline constexpr float world_reach = 120;
/// From the middle of the road to the outside of its curb.
inline constexpr float road_reach = 5.5f;
inline constexpr Vec3 toward_sun = {-0.55f, 0.72f, 0.42f};
/// Slides each point along the sun's rays until it lies on the ground.
inline constexpr Mat4 shadow_on_ground = {
    {{1, 0, 0, 0}, {-toward_sun.x / toward_sun.y, 0, -toward_sun.z / toward_sun.y, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
/// What is blended over the ground where the sun does not reach.
inline constexpr Color shadow_color = {0.02f, 0.05f, 0.12f, 0.45f};

/// A closed road. A place on it is named by `along`, which is about the distance from the starting line.
class Track {
public:
    Track();

    [[nodiscard]] float lap() const;
    [[nodiscard]] Vec3 middle(float along) const { return middle_.value(along); }
    /// To the world from a space in which the middle of the road is the origin, +z is ahead and +x is to the left.
    [[nodiscard]] Mat4 frame_at(float along) const;

    struct Nearest {
        float along = 0, distance = 0;
    };
    /// To within a meter along the road.
    [[nodiscard]] Nearest nearest(Vec3 point) const;

    /// The road's surface between two places. u runs across it from left to right, and v from 0 to `repeats`.
    [[nodiscard]] Mesh ribbon(float from, float to, float repeats) const;
    /// Half a tube over the road between two places, facing outward.
    [[nodiscard]] Mesh vault(float from, float to, float radius) const;

private:
    Spline<Vec3> middle_;
    std::vector<Vec3> every_meter_;
};

}  // namespace multum::demos::drive
