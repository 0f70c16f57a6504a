#include "multum/shapes.hpp"

#include <string>
#include <utility>

#include "math/number_text.hpp"
#include "mesh/sheet.hpp"
#include "multum/angle.hpp"
#include "multum/error.hpp"

namespace multum {
namespace {

void add_square(MeshData& mesh, Vec3 center, Vec3 right, Vec3 up, Vec2 repeats) {
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
        mesh.positions.push_back(center + right * (2 * corner.x - 1) + up * (2 * corner.y - 1));
        mesh.normals.push_back(cross(right, up));
        mesh.uvs.push_back(corner * repeats);
    }
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

/// Level, and `u` of the way round the y axis, eastward from -z.
Vec3 outward(double u) {
    const Angle longitude = degrees(360 * u - 180);
    return {sin(longitude), 0, cos(longitude)};
}

/// Closes a cylinder at `y`, which is 1 or -1.
void add_disk(MeshData& mesh, int slices, float y) {
    const auto center = static_cast<std::uint32_t>(mesh.positions.size());
    const auto count = static_cast<std::uint32_t>(slices);
    const auto add_vertex = [&](Vec3 from_center) {
        mesh.positions.push_back({from_center.x, y, from_center.z});
        mesh.normals.push_back({0, y, 0});
        mesh.uvs.push_back({0.5f + 0.5f * from_center.x, 0.5f - 0.5f * y * from_center.z});
    };
    add_vertex({});
    for (std::uint32_t slice = 0; slice < count; ++slice) {
        add_vertex(outward(static_cast<double>(slice) / slices));
        const std::uint32_t here = center + 1 + slice, next = center + 1 + (slice + 1) % count;
        mesh.indices.insert(mesh.indices.end(), {center, y > 0 ? here : next, y > 0 ? next : here});
    }
}

}  // namespace

Mesh quad(Vec2 repeats) {
    MeshData mesh;
    add_square(mesh, {0, 0, 0}, {1, 0, 0}, {0, 1, 0}, repeats);
    return Mesh(std::move(mesh));
}

Mesh cube() {
    const Vec3 x = {1, 0, 0}, y = {0, 1, 0}, z = {0, 0, 1};
    const std::pair<Vec3, Vec3> faces[] = {{x, y}, {-z, y}, {-x, y}, {z, y}, {x, -z}, {x, z}};
    MeshData mesh;
    for (const auto& [right, up] : faces) add_square(mesh, cross(right, up), right, up, {1, 1});
    return Mesh(std::move(mesh));
}

Mesh sphere(int slices, int stacks) {
    detail::check_steps("a sphere", {slices, 3, "slices"}, {stacks, 2, "stacks"});
    return Mesh(detail::sheet(slices, stacks, [](double u, double v) {
        const Angle latitude = degrees(180 * v - 90);
        const Vec3 level = outward(u) * cos(latitude);
        const Vec3 point = {level.x, sin(latitude), level.z};
        return detail::SheetPoint{point, point};
    }));
}

Mesh cylinder(int slices, int stacks, Ends ends) {
    detail::check_steps("a cylinder", {slices, 3, "slices"}, {stacks, 1, "stacks"});
    MeshData mesh = detail::sheet(slices, stacks, [](double u, double v) {
        return detail::SheetPoint{outward(u) + Vec3{0, static_cast<float>(2 * v - 1), 0}, outward(u)};
    });
    if (ends == Ends::closed) {
        add_disk(mesh, slices, 1);
        add_disk(mesh, slices, -1);
    }
    return Mesh(std::move(mesh));
}

Mesh torus(float tube_radius, int slices, int sides) {
    if (!(tube_radius > 0 && tube_radius <= 0.5f)) {
        throw Error("a torus whose tube has radius " + detail::to_text(tube_radius) +
                    ": it must be above 0 and at most 0.5");
    }
    detail::check_steps("a torus", {slices, 3, "slices"}, {sides, 3, "sides"});
    return Mesh(detail::sheet(slices, sides, [&](double u, double v) {
        const Angle round_tube = degrees(360 * v - 180);
        const Vec3 normal = outward(u) * cos(round_tube) + Vec3{0, sin(round_tube), 0};
        return detail::SheetPoint{outward(u) * (1 - tube_radius) + normal * tube_radius, normal};
    }));
}

}  // namespace multum
