#pragma once

#include "multum/camera.hpp"
#include "multum/input.hpp"
#include "terrain/land.hpp"

namespace multum::demos::terrain {

/// A camera that flies round the land by itself, until the user steers it. It never goes below the ground or the sea.
struct Flight {
    static constexpr float least_clearance = 3;

    /// At the start of the circuit.
    explicit Flight(const Land& land);

    void update(float dt, const Input& input, const Land& land);
    [[nodiscard]] Camera camera() const;

    Vec3 position;
    /// Clockwise from north, and upward.
    Angle heading, pitch;
    /// Meters a second.
    float speed = 22;
    bool autopilot = true, paused = false;

private:
    [[nodiscard]] Vec3 forward() const;
    void steer(float dt, const Input& input);
    void follow_circuit(float dt, const Land& land);
};

}  // namespace multum::demos::terrain
