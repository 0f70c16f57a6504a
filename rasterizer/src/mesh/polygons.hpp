#pragma once

#include <cstdint>
#include <vector>

#include "multum/mesh.hpp"

namespace multum::detail {

/// Faces as files give them: with any number of corners, and with values that may differ between the corners that
/// meet at a vertex. A reader fills this in, with every index in range, and `assemble` makes meshes of it.
struct Polygons {
    /// Its `indices` are the corners of all the faces, one face after another. A normal of (0, 0, 0) is missing.
    MeshData vertices;
    /// How many corners each face has: three or more.
    std::vector<std::uint32_t> sizes;

    /// Each of these is empty, or has a value for each corner, which overrides the vertex's.
    std::vector<Vec2> corner_uvs;
    std::vector<Vec3> corner_normals;
    std::vector<Color> corner_colors;
    /// The same at all the corners of a face. Empty means 0.
    std::vector<std::uint32_t> corner_materials;
    /// Normals are averaged only between faces of the same smoothing group.
    std::vector<std::uint32_t> corner_groups;
};

/// Cuts each face of n corners into n - 2 triangles that face the same way. Concave faces keep their outline.
void triangulate(Polygons& polygons);

/// Works out the normals that the file left out. The faces must be triangles.
void fill_in_normals(Polygons& triangles);

/// The triangles of one material.
struct Piece {
    std::uint32_t material = 0;
    MeshData data;
};

/// Triangulates, fills in normals, and splits vertices until each has one value of everything. Pieces come in the order
/// in which their materials are first used, and hold only the vertices that they use.
[[nodiscard]] std::vector<Piece> assemble(Polygons polygons);

/// Replaces `values` by those at `picks`. An empty array stays empty.
template <class Value>
void gather(std::vector<Value>& values, const std::vector<std::uint32_t>& picks) {
    if (values.empty()) return;
    std::vector<Value> picked;
    picked.reserve(picks.size() + 1);  // a Mesh appends a spare one
    for (const std::uint32_t pick : picks) picked.push_back(values[pick]);
    values.swap(picked);
}

}  // namespace multum::detail
