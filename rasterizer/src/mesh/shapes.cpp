#include "multum/shapes.hpp"

#include <string>
#include <utility>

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
    if (slices < 3 || stacks < 2 || 2.0 * slices * stacks > max_mesh_triangles) {
        throw Error("a sphere of " + std::to_string(slices) + " slices and " + std::to_string(stacks) +
                    " stacks: it needs at least 3 and 2, and at most " + std::to_string(max_mesh_triangles) +
                    " triangles");
    }
    MeshData mesh;
    for (int stack = 0; stack <= stacks; ++stack) {
        for (int slice = 0; slice <= slices; ++slice) {
            const double u = static_cast<double>(slice) / slices, v = static_cast<double>(stack) / stacks;
            const Angle longitude = degrees(360 * u - 180), latitude = degrees(180 * v - 90);
            mesh.positions.push_back({cos(latitude) * sin(longitude), sin(latitude), cos(latitude) * cos(longitude)});
            mesh.uvs.push_back({static_cast<float>(u), static_cast<float>(v)});
        }
    }
    mesh.normals = mesh.positions;
    for (int stack = 0; stack < stacks; ++stack) {
        for (int slice = 0; slice < slices; ++slice) {
            const auto below = static_cast<std::uint32_t>(stack * (slices + 1) + slice);
            const auto above = below + static_cast<std::uint32_t>(slices + 1);
            // At a pole, one half of each cell has no area.
            if (stack > 0) mesh.indices.insert(mesh.indices.end(), {below, below + 1, above + 1});
            if (stack < stacks - 1) mesh.indices.insert(mesh.indices.end(), {below, above + 1, above});
        }
    }
    return Mesh(std::move(mesh));
}

}  // namespace multum
