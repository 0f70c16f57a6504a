#include "cli/scene/framing.hpp"

#include <algorithm>
#include <cmath>

namespace multum::cli {
namespace {

/// In doubles, since the square of a float may not fit in a float.
double squared_distance(Vec3 a, Vec3 b) {
    const double x = double{a.x} - b.x, y = double{a.y} - b.y, z = double{a.z} - b.z;
    return x * x + y * y + z * z;
}

double distance(Vec3 a, Vec3 b) { return std::sqrt(squared_distance(a, b)); }

/// Of the least ball round `center` that holds every vertex. It is often far less than the bounds' radius.
double radius_about(const Model& model, Vec3 center) {
    double squared = 0;
    for (const ModelPart& part : model.parts) {
        for (const Vec3 p : part.mesh.positions()) squared = std::max(squared, squared_distance(p, center));
    }
    return std::sqrt(squared);
}

/// Most models face +z, but only glTF says so. One that is longer along z than it is wide is probably an animal
/// or a vehicle, and if it is clearly highest toward -z, that is probably its head.
bool faces_away(const Model& model, const Bounds& bounds) {
    const Vec3 half = bounds.high * 0.5f - bounds.low * 0.5f;
    if (half.z <= half.x || half.z < half.y * 0.75f) return false;
    float top_from = bounds.high.z, top_to = bounds.low.z;
    for (const ModelPart& part : model.parts) {
        for (const Vec3 p : part.mesh.positions()) {
            if (p.y < bounds.high.y - half.y * 0.1f) continue;
            top_from = std::min(top_from, p.z);
            top_to = std::max(top_to, p.z);
        }
    }
    return top_from * 0.5f + top_to * 0.5f < bounds.center().z - half.z * 0.15f;
}

/// A three-quarter view: from the front, to one side and a little above.
Vec3 direction_to_eye(const Model& model, const Bounds& bounds, Vec3 any_up) {
    const Vec3 up = normalize(any_up / static_cast<float>(distance(any_up, {})));
    Vec3 front = {0, 0, up.y > 0.9f && faces_away(model, bounds) ? -1.f : 1.f};
    if (model.front && exact::abs(dot(*model.front, up)) < 0.9f) front = *model.front;
    if (exact::abs(up.z) > 0.9f) front = {0, -1, 0};  // as in Blender and most CAD
    const Vec3 side = normalize(cross(up, front));
    return side * 2 + up + cross(side, up) * 3;
}

}  // namespace

Framing::Framing(const Model& model, const CameraRequest& request, float aspect)
    : request_(request), bounds_(model.bounds()) {
    if (request.eye) return;
    const Vec3 middle = bounds_.center(), target = request.target.value_or(middle);
    double radius = radius_about(model, target);
    if (request.target && request.spins) {
        const Vec3 on_axis = {0, target.y, 0};
        radius = radius_about(model, on_axis) + distance(target, on_axis);
    }
    // The ball must be large enough that a step across it is not lost in rounding the target.
    radius = std::max(radius, distance(target, {}) * 1e-6);

    const Camera unit =
        Camera::framing({{-1, 0, 0}, {1, 0, 0}}, aspect, direction_to_eye(model, bounds_, request.up), request.fov);
    offset_ = unit.eye * static_cast<float>(radius > 0 ? radius * 1.03 : 1);

    // Stand where the planes that were asked for do not cut the model, as far as that can be done.
    const double away = distance(offset_, {});
    double wanted = away;
    if (request.far_plane) wanted = std::min(wanted, std::max(*request.far_plane - radius, radius));
    if (request.near_plane) wanted = std::max(wanted, *request.near_plane + radius);
    if (wanted > 0) offset_ *= static_cast<float>(wanted / away);
}

Vec3 Framing::center(Angle turn) const { return transform_point(rotate(turn, {0, 1, 0}), bounds_.center()); }

Camera Framing::camera(Angle turn) const {
    Vec3 target = request_.target.value_or(center(turn));
    if (!request_.target && request_.eye == target) target.z -= std::max(bounds_.radius(), exact::abs(target.z));
    return with_depth(
        {.eye = request_.eye.value_or(target + offset_), .target = target, .up = request_.up, .fov = request_.fov},
        turn, bounds_);
}

Camera Framing::with_depth(const Camera& camera, Angle turn, const Bounds& held) const {
    const Vec3 shift = center(turn) - bounds_.center();
    Camera fitted = camera.with_depth_fitted_to({held.low + shift, held.high + shift});
    fitted.near_plane = request_.near_plane.value_or(fitted.near_plane);
    fitted.far_plane = request_.far_plane.value_or(fitted.far_plane);
    if (fitted.near_plane >= fitted.far_plane) {
        if (!request_.far_plane) fitted.far_plane = fitted.near_plane * 2;
        if (!request_.near_plane && request_.far_plane) fitted.near_plane = fitted.far_plane / 2;
    }
    return fitted;
}

}  // namespace multum::cli
