#pragma once

#include "multum/camera.hpp"
#include "multum/input.hpp"

namespace multum {

/// A camera that the mouse steers round its target (Shoemake, "ARCBALL", Graphics Interface 1992).
///
/// A left drag turns the scene as if it were inside a glass ball; a drag that comes back to where it began undoes
/// itself. The wheel zooms, to a thousand times nearer or farther. A right or middle drag pans, as does a left one
/// with shift held.
class Arcball {
public:
    /// Starts with all of `scene` in view.
    explicit Arcball(const Bounds& scene = {{-1, -1, -1}, {1, 1, 1}});
    /// Starts at `home`. Throws if that camera has no direction, or looks along its own `up`.
    Arcball(const Camera& home, const Bounds& scene);

    /// Call once in each step.
    void update(const Input& input);
    /// Goes back to the start.
    void reset();

    /// Once it has moved, its near and far planes are fitted to the scene.
    [[nodiscard]] const Camera& camera() const { return camera_; }

private:
    void turn(Vec2 from, Vec2 to, Vec2 size);
    void pan(Vec2 pixels, Vec2 size);
    void zoom(float notches);
    void place_camera();

    Camera home_, camera_;
    Bounds scene_;
    // The eye is kept as a direction and a distance, since far from the origin its position is too coarse to turn.
    Vec3 back_, up_;
    float home_distance_ = 1, distance_ = 1;
};

}  // namespace multum
