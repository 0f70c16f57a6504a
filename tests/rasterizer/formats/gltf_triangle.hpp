#pragma once

#include <string>
#include <vector>

#include "support/checks.hpp"
#include "support/gltf_builder.hpp"

namespace multum::test {

/// Accessors alone: 0, the corners (0, 0, 0), (1, 0, 0) and (0, 1, 0); 1, normals along z; 2, their x and y as uv.
inline GltfBuilder gltf_vertices() {
    GltfBuilder file;
    file.floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});
    file.floats("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1});
    file.floats("VEC2", {0, 0, 1, 0, 0, 1});
    return file;
}

/// Those as mesh 0, with more attributes and members if wanted, and a scene whose root is node 0.
inline GltfBuilder gltf_triangle(const std::string& attributes = "", const std::string& members = "") {
    GltfBuilder file = gltf_vertices();
    file.add("meshes", R"({"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2)" + attributes +
                           "}" + members + "}]}");
    file.add("scenes", R"({"nodes": [0]})");
    return file;
}

inline std::vector<Vec3> corners_in(const Mesh& mesh) {
    std::vector<Vec3> corners;
    for (const std::uint32_t index : mesh.indices()) corners.push_back(mesh.positions()[index]);
    return corners;
}

/// The tolerance is a few roundings of numbers below 20.
inline bool has_corners(const Mesh& mesh, const std::vector<Vec3>& wanted) {
    const std::vector<Vec3> corners = corners_in(mesh);
    return std::equal(corners.begin(), corners.end(), wanted.begin(), wanted.end(),
                      [](Vec3 a, Vec3 b) { return distance(a, b) < 1e-5f; });
}

}  // namespace multum::test
