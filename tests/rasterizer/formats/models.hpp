#pragma once

#include <span>
#include <string>
#include <vector>

#include "multum/model.hpp"
#include "support/checks.hpp"

namespace multum::test {

/// An attribute at each corner, which does not depend on how the vertices are numbered.
template <class Value>
std::vector<Value> at_corners(const Mesh& mesh, std::span<const Value> values) {
    std::vector<Value> result;
    for (const std::uint32_t index : mesh.indices()) result.push_back(values[index]);
    return result;
}

inline std::vector<Vec3> corners_of(const Mesh& mesh) { return at_corners(mesh, mesh.positions()); }

/// The low `size` bytes of each value, least first.
inline std::string little_endian(int size, std::initializer_list<std::int64_t> values) {
    std::string bytes;
    for (const std::int64_t value : values) {
        for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> 8 * i);
    }
    return bytes;
}

/// An ASCII PLY whose vertices have these float properties, and whose faces are rows such as "3 0 1 2".
inline std::string text_ply(const std::vector<std::string>& properties, const std::vector<std::string>& vertices,
                            const std::vector<std::string>& faces = {}) {
    std::string file = "ply\nformat ascii 1.0\nelement vertex " + std::to_string(vertices.size()) + "\n";
    for (const std::string& name : properties) file += "property float " + name + "\n";
    file += "element face " + std::to_string(faces.size()) + "\nproperty list uchar int vertex_indices\nend_header\n";
    for (const auto* rows : {&vertices, &faces}) {
        for (const std::string& row : *rows) file += row + "\n";
    }
    return file;
}

/// An ASCII STL whose facets each have three corners such as "0 1 0".
inline std::string text_stl(const std::vector<std::vector<std::string>>& facets) {
    std::string file = "solid my part\n";
    for (const auto& facet : facets) {
        file += " facet normal 0 0 0\n  outer loop\n";
        for (const std::string& corner : facet) file += "   vertex " + corner + "\n";
        file += "  endloop\n endfacet\n";
    }
    return file + "endsolid my part\n";
}

}  // namespace multum::test
