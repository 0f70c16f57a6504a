#include "walker/gait.hpp"

#include <string>
#include <utility>

namespace multum::demos::walker {
namespace {

// The figure faces +z, so a limb that hangs down swings forward about -x.
constexpr Vec3 forward = {-1, 0, 0}, backward = {1, 0, 0}, upright = {0, 1, 0};

Spline<float> joined_by(Joining joining, std::vector<Keyframe<float>> keys) {
    if (joining != Joining::open_spline) {
        return Spline<float>(std::move(keys), {.period = 1.f, .linear = joining == Joining::straight});
    }
    keys.push_back({1, keys.front().value});
    return Spline<float>(std::move(keys));
}

/// While a foot is down, its keys are those that hold it still on a floor that passes at one stride a cycle. They go
/// with the lengths in figure.cpp and the height of the hips.
struct LegKey {
    float phase, hip, knee, ankle;
};
// clang-format off
constexpr LegKey leg_keys[] = {
    {0.00f,  23.6f, 14.1f,  8.5f},  // the heel strikes
    {0.05f,  22.7f, 18.7f,  2.9f},
    {0.11f,  18.9f, 19.9f,  1.1f},  // the foot is flat, and the knee takes the weight
    {0.20f,  10.7f, 19.1f,  8.4f},
    {0.30f,  -4.7f,  5.0f,  9.7f},  // the body passes over
    {0.40f, -14.4f,  2.0f, 12.4f},  // the heel rises
    {0.50f, -12.9f, 19.9f, 14.8f},
    {0.56f, -10.7f, 30.6f,  7.4f},
    {0.62f,  -8.2f, 37.9f, -9.9f},  // the toe pushes off
    {0.72f,  14.0f, 65.0f, -4.0f},  // the knee folds, to clear the floor
    {0.82f,  28.0f, 50.0f,  5.0f},
    {0.92f,  25.0f, 17.0f,  3.0f},  // the leg reaches out
};
// clang-format on

std::vector<Keyframe<float>> keys_of(float LegKey::*joint) {
    std::vector<Keyframe<float>> keys;
    for (const LegKey& key : leg_keys) keys.push_back({key.phase, key.*joint});
    return keys;
}

}  // namespace

Gait::Gait(Joining joining)
    : curves_{{"shoulder", forward, joined_by(joining, {{0, -24}, {0.25f, -5}, {0.5f, 17}, {0.75f, -2}})},
              {"elbow", forward, joined_by(joining, {{0, 13}, {0.25f, 20}, {0.55f, 42}, {0.8f, 24}})},
              {"hip", forward, joined_by(joining, keys_of(&LegKey::hip))},
              {"knee", backward, joined_by(joining, keys_of(&LegKey::knee))},
              {"ankle", forward, joined_by(joining, keys_of(&LegKey::ankle))}},
      hip_height_({{0.03f, 0.921f}, {0.28f, 0.943f}, {0.53f, 0.921f}, {0.78f, 0.943f}}, {.period = 1.f}),
      twist_(joined_by(joining, {{0, 7}, {0.25f, 0}, {0.5f, -7}, {0.75f, 0}})) {}

std::vector<Mat4> Gait::pose(const Skeleton& skeleton, float phase) const {
    // The shoulders turn against the legs, and the head turns back to look ahead.
    const Angle twist = degrees(twist_.value(phase));
    std::vector<JointMotion> motions = {{"pelvis", translate({0, hip_height_.value(phase), 0})},
                                        {"waist", rotate(twist, upright)},
                                        {"neck", rotate(-twist, upright)}};

    for (const auto& [side, delay] : {std::pair{"left ", 0.f}, std::pair{"right ", 0.5f}}) {
        for (const Curve& curve : curves_) {
            const Angle angle = degrees(curve.angle.value(exact::fract(phase + delay)));
            motions.push_back({side + std::string(curve.joint), rotate(angle, curve.axis)});
        }
    }
    return skeleton.pose(motions);
}

}  // namespace multum::demos::walker
