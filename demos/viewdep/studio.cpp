#include "viewdep/studio.hpp"

#include <algorithm>

namespace multum::demos::viewdep {

std::array<Named<Facade>, 5> faces_of(const Bounds& box) {
    const Vec3 size = box.high - box.low, x = {size.x, 0, 0}, y = {0, size.y, 0}, z = {0, 0, size.z};
    return {{{"front", {box.low + z, x, y}},
             {"right", {box.low + x + z, -z, y}},
             {"back", {box.low + x, -x, y}},
             {"left", {box.low, z, y}},
             {"top", {box.low + y + z, x, -z}}}};
}

Vec3 direction_from(const Facade& face, Angle angle) {
    return face.normal() * cos(angle) + normalize(face.across) * sin(angle);
}

Camera camera_facing(const Bounds& box, Vec3 from) { return Camera::framing(box, 1, from, degrees(30)); }

std::vector<Light> studio_lights() {
    return {directional_light(Vec3{0.7f, 0.8f, 0.55f}, Color{1.1f, 1.07f, 1}),
            directional_light(Vec3{-0.8f, 0.15f, 0.45f}, Color{0.85f, 0.88f, 0.95f}),
            directional_light(Vec3{0.3f, 0.1f, -1}, gray(0.7f))};
}

Shoot photograph(const std::vector<Surface>& subject, int side) {
    Bounds box = subject.front().mesh.bounds();
    for (const Surface& surface : subject) box = merge(box, surface.mesh.bounds());
    // Even a flat subject needs a box with six faces.
    const Vec3 margin = Vec3{1, 1, 1} * (box.radius() * 0.002f);
    Shoot shoot = {{box.low - margin, box.high + margin}};

    // Mode 3 is not tied to faces, and can use two more: from above the front, and from above the back.
    std::vector<Vec3> directions = {normalize(Vec3{0, 1, 1}), normalize(Vec3{0, 1, -1})};
    for (const Named<Facade>& face : faces_of(shoot.box)) {
        for (const Angle angle : picture_angles) {
            const Vec3 from = direction_from(face.value, angle);
            const auto same = [&](Vec3 other) { return dot(other, from) > 0.99f; };
            if (std::none_of(directions.begin(), directions.end(), same)) directions.push_back(from);
        }
    }

    Frame frame(side, side, {.background = {0, 0, 0, 0}});
    for (const Vec3 from : directions) {
        const Camera camera = camera_facing(shoot.box, from + Vec3{0, 0.2f, 0});  // a little from above
        frame.clear();
        draw_surfaces(frame.view(camera, {.lights = studio_lights()}), subject);
        shoot.photographs.push_back({Texture(frame.image(), {.wrap = Wrap::clamp}), camera, frame.depths()});
    }
    return shoot;
}

}  // namespace multum::demos::viewdep
