#pragma once

#include <cstdint>
#include <vector>

#include "multum/mesh.hpp"

namespace multum::detail {

/// Values that the corners of faces pick from a list.
template <class Value>
struct CornerValues {
    std::vector<Value> values = {};
    /// Empty, or one for each corner. They count from 1, and 0 picks `fallback`.
    std::vector<std::uint32_t> picks = {};
    Value fallback = {};

    [[nodiscard]] bool empty() const { return picks.empty(); }
    [[nodiscard]] Value operator[](std::size_t corner) const {
        return picks[corner] == 0 ? fallback : values[picks[corner] - 1];
    }
    [[nodiscard]] bool same_at(std::size_t a, std::size_t b) const {
        return empty() || picks[a] == picks[b] || (*this)[a] == (*this)[b];
    }

    /// Gives `value` to the corners from `first` up to `end`, which are the last so far.
    void add(std::size_t first, std::size_t end, Value value) {
        values.push_back(value);
        picks.resize(first);
        picks.resize(end, static_cast<std::uint32_t>(values.size()));
    }
};

/// Faces as files give them: with any number of corners, and with values that may differ between the corners that
/// meet at a vertex. A reader fills this in, with every index in range, and `assemble` makes meshes of it.
struct Polygons {
    /// Its `indices` are the corners of all the faces, one face after another. A normal of (0, 0, 0) is missing.
    MeshData vertices;
    /// How many corners each face has: three or more.
    std::vector<std::uint32_t> sizes;

    /// These override the vertices' values.
    CornerValues<Vec2> corner_uvs;
    CornerValues<Vec3> corner_normals;
    CornerValues<Color> corner_colors = {.fallback = gray(1)};

    /// Each of these has a number for each face, or is empty for 0 throughout.
    std::vector<std::uint32_t> face_materials;
    /// Normals are averaged only between faces of the same smoothing group.
    std::vector<std::uint32_t> face_groups;
    /// 0 for a face with no twin. Twins that join up into one side of a surface have the same number.
    std::vector<std::uint32_t> face_sheets;
};

/// Lines or points, on the vertices of some `Polygons`.
struct Strokes {
    Topology topology = Topology::lines;
    /// Two to a line or one to a point, and a material for each index.
    std::vector<std::uint32_t> indices = {}, materials = {};
};

/// Fills in `face_sheets`. A face's twin has the same outline, and faces the other way.
void mark_twins(Polygons& polygons);

/// Twins often share their normals. This reverses those that point behind their own face. The faces must be triangles.
void turn_twins_normals(Polygons& triangles);

/// Cuts each face of n corners into n - 2 triangles that face the same way. Concave faces keep their outline.
void triangulate(Polygons& polygons);

[[nodiscard]] bool lacks_normals(const Polygons& polygons);

/// Works out the normals that the file left out. The faces must be triangles.
void fill_in_normals(Polygons& triangles);

/// The triangles, lines or points of one material.
struct Piece {
    std::uint32_t material = 0;
    /// Each of its faces has a twin, here or in another piece, that is to be seen from behind it.
    bool twins = false;
    MeshData data = {};
};

/// Triangulates, fills in normals, and splits vertices until each has one value of everything. Pieces come in the order
/// in which their materials are first used, and hold only the vertices that they use.
[[nodiscard]] std::vector<Piece> assemble(Polygons polygons);

/// The same as one mesh, in the faces' order. There must be a face.
[[nodiscard]] MeshData assemble_whole(Polygons polygons);

[[nodiscard]] std::vector<Piece> assemble_strokes(const MeshData& vertices, const Strokes& strokes);

/// Empties an array and frees its memory.
template <class Value>
void release(std::vector<Value>& values) {
    std::vector<Value>().swap(values);
}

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
