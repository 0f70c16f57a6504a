#pragma once

#include <vector>

#include "multum/multum.hpp"

namespace multum::demos::walker {

/// How far the figure goes in one cycle of two steps, in meters.
inline constexpr float stride = 1.28f;

/// How the keyframes are joined.
enum class Joining {
    /// The speed jumps at every key.
    straight,
    /// A spline from the first key to a copy of it at the end. The speed jumps there, once in each cycle.
    open_spline,
    /// A spline that knows it is a loop.
    looping_spline,
};

/// One joint's angle in degrees, over a cycle that runs from 0 to 1 and begins as the left heel strikes the floor.
struct Curve {
    const char* joint = "";
    /// What a positive angle turns about.
    Vec3 axis = {};
    Spline<float> angle;
};

/// A walk. The curves are the left side's, and the right side follows them half a cycle later.
class Gait {
public:
    explicit Gait(Joining joining);

    [[nodiscard]] const std::vector<Curve>& curves() const { return curves_; }

    /// The world's matrix for each joint, at a `phase` from 0 to 1.
    [[nodiscard]] std::vector<Mat4> pose(const Skeleton& skeleton, float phase) const;

private:
    std::vector<Curve> curves_;
    Spline<float> hip_height_, twist_;
};

}  // namespace multum::demos::walker
