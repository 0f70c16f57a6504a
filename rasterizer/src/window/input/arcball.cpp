#include "multum/arcball.hpp"

#include <algorithm>

#include "math/precise.hpp"

namespace multum {
namespace {

/// The point of the unit ball under a pixel, in view space. The ball reaches the frame's corners, so that no drag
/// inside the frame slips off it; one that leaves the ball follows its rim.
Vec3 on_ball(Vec2 pixel, Vec2 size) {
    const Vec2 p = (pixel - size / 2) / (length(size) / 2);
    return normalize(Vec3{p.x, -p.y, exact::sqrt(exact::max(1 - dot(p, p), 0))});
}

/// `v` turned by the unit quaternion (`axis`, `w`).
Vec3 turned(Vec3 v, Vec3 axis, float w) { return v + 2 * cross(axis, cross(axis, v) + w * v); }

}  // namespace

Arcball::Arcball(const Bounds& scene) : Arcball(Camera::framing(scene), scene) {}

Arcball::Arcball(const Camera& home, const Bounds& scene) : home_(home), scene_(scene) { reset(); }

void Arcball::reset() {
    camera_ = home_;
    const Mat4 axes = transpose(home_.view_from_world());
    up_ = axes.column[1].xyz();
    back_ = axes.column[2].xyz();
    distance_ = home_distance_ = static_cast<float>(length(detail::widen(home_.eye) - detail::widen(home_.target)));
}

void Arcball::update(const Input& input) {
    const Vec2 left = input.drag(Key::mouse_left);
    const bool pans = input.drag(Key::mouse_right) != Vec2{} || input.drag(Key::mouse_middle) != Vec2{} ||
                      (left != Vec2{} && input.held(Key::shift));
    if (pans) {
        pan(input.motion(), input.size());
    } else if (left != Vec2{}) {
        turn(input.mouse() - left, input.mouse(), input.size());
    } else if (input.wheel() == 0) {
        return;
    }
    zoom(input.wheel());
    place_camera();
}

void Arcball::turn(Vec2 from, Vec2 to, Vec2 size) {
    const Vec3 right = cross(up_, back_);
    const auto in_world = [&](Vec3 v) { return right * v.x + up_ * v.y + back_ * v.z; };
    const Vec3 a = in_world(on_ball(from, size)), b = in_world(on_ball(to, size));

    // The quaternion (a x b, a . b) turns the scene by twice the arc from a to b. The camera goes the other way.
    const Vec3 axis = cross(b, a);
    const float w = dot(a, b);
    back_ = normalize(turned(back_, axis, w));
    up_ = normalize(cross(back_, turned(right, axis, w)));
}

void Arcball::pan(Vec2 pixels, Vec2 size) {
    // What is as far away as the target stays under the mouse.
    const float height_seen = camera_.orthographic_height.value_or(2 * distance_ * tan(camera_.fov / 2));
    camera_.target += (up_ * pixels.y - cross(up_, back_) * pixels.x) * (height_seen / size.y);
}

void Arcball::zoom(float notches) {
    constexpr float notches_to_halve = 5, reach = 1000;
    // Any nearer than this, and rounding would put the eye on its target.
    const auto resolvable = static_cast<float>(length(detail::widen(camera_.target)) * 1e-6);
    const float wanted = distance_ * exact::exp2(-notches / notches_to_halve);
    distance_ = std::max(std::clamp(wanted, home_distance_ / reach, home_distance_ * reach), resolvable);
}

void Arcball::place_camera() {
    camera_.eye = camera_.target + back_ * distance_;
    camera_.up = up_;
    if (home_.orthographic_height) {
        camera_.orthographic_height = *home_.orthographic_height * (distance_ / home_distance_);
    }
    camera_ = camera_.with_depth_fitted_to(scene_);
}

}  // namespace multum
