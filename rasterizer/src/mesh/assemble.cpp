#include <algorithm>
#include <map>
#include <utility>

#include "mesh/polygons.hpp"
#include "mesh/splitter.hpp"

// A large scan takes most of the memory that there is, so each array is let go as soon as it has been used.
namespace multum::detail {
namespace {

void prepare(Polygons& polygons) {
    mark_twins(polygons);
    triangulate(polygons);
    release(polygons.sizes);
    turn_twins_normals(polygons);
    fill_in_normals(polygons);
    release(polygons.face_groups);
}

/// Whether the arrays will do as they are, which saves copying a large scan.
bool is_one_mesh_already(const Polygons& triangles) {
    if (!triangles.corner_uvs.empty() || !triangles.corner_normals.empty() || !triangles.corner_colors.empty() ||
        !triangles.face_materials.empty() || !triangles.face_sheets.empty()) {
        return false;
    }
    std::vector<char> used(triangles.vertices.positions.size());
    for (const std::uint32_t vertex : triangles.vertices.indices) used[vertex] = 1;
    return std::find(used.begin(), used.end(), 0) == used.end();
}

/// The pieces, whose `indices` are for now the numbers of their corners.
std::vector<Piece> sort_by_material(Polygons& triangles) {
    using Kind = std::pair<std::uint32_t, bool>;
    const std::vector<std::uint32_t> materials = std::move(triangles.face_materials);
    const std::vector<std::uint32_t> sheets = std::move(triangles.face_sheets);
    const auto kind_of = [&](std::size_t face) {
        return Kind(materials.empty() ? 0 : materials[face], !sheets.empty() && sheets[face] != 0);
    };

    std::vector<Piece> pieces;
    std::map<Kind, std::size_t> piece_of;
    const auto count = static_cast<std::uint32_t>(triangles.vertices.indices.size() / 3);
    for (std::uint32_t face = 0, end = 0; face < count; face = end) {
        const Kind kind = kind_of(face);
        while (end < count && kind_of(end) == kind) ++end;
        const auto [entry, is_new] = piece_of.try_emplace(kind, pieces.size());
        if (is_new) pieces.push_back({.material = kind.first, .twins = kind.second});
        std::vector<std::uint32_t>& corners = pieces[entry->second].data.indices;
        if (is_new) corners.reserve(3 * (end - face));
        for (std::uint32_t corner = 3 * face; corner < 3 * end; ++corner) corners.push_back(corner);
    }
    return pieces;
}

/// Turns the pieces' corners into indices. Returns, for each vertex of each piece, a corner that uses it.
std::vector<std::vector<std::uint32_t>> number_vertices(const Polygons& triangles, std::vector<Piece>& pieces) {
    const auto look_alike = [&](std::uint32_t a, std::uint32_t b) {
        return triangles.corner_normals.same_at(a, b) && triangles.corner_uvs.same_at(a, b) &&
               triangles.corner_colors.same_at(a, b);
    };
    std::vector<std::vector<std::uint32_t>> users;
    Splitter splitter(triangles.vertices.positions.size());
    for (Piece& piece : pieces) {
        for (std::uint32_t& corner : piece.data.indices) {
            corner = splitter.copy_for(triangles.vertices.indices[corner], corner, look_alike);
        }
        users.push_back(splitter.take_keys());
    }
    return users;
}

std::vector<Piece> cut_into_pieces(Polygons triangles) {
    MeshData& vertices = triangles.vertices;
    if (is_one_mesh_already(triangles)) {
        std::vector<Piece> whole(1);
        whole[0].data = std::move(vertices);
        return whole;
    }

    std::vector<Piece> pieces = sort_by_material(triangles);
    const std::vector<std::vector<std::uint32_t>> users = number_vertices(triangles, pieces);
    // NOLINTNEXTLINE(performance-unnecessary-value-param): so that its memory goes before the next is handed out
    const auto hand_out = [&]<class Value>(std::vector<Value> MeshData::*member, CornerValues<Value> by_corner) {
        const std::vector<Value> by_vertex = std::move(vertices.*member);
        if (by_corner.empty() && by_vertex.empty()) return;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            std::vector<Value>& values = pieces[i].data.*member;
            values.reserve(users[i].size() + 1);  // a Mesh appends a spare one
            for (const std::uint32_t corner : users[i]) {
                values.push_back(by_corner.empty() ? by_vertex[vertices.indices[corner]] : by_corner[corner]);
            }
        }
    };
    hand_out(&MeshData::uvs, std::move(triangles.corner_uvs));
    hand_out(&MeshData::normals, std::move(triangles.corner_normals));
    hand_out(&MeshData::colors, std::move(triangles.corner_colors));
    hand_out(&MeshData::positions, CornerValues<Vec3>{});
    return pieces;
}

}  // namespace

std::vector<Piece> assemble(Polygons polygons) {
    if (polygons.sizes.empty()) return {};
    prepare(polygons);
    return cut_into_pieces(std::move(polygons));
}

MeshData assemble_whole(Polygons polygons) {
    release(polygons.face_materials);
    prepare(polygons);
    release(polygons.face_sheets);
    return std::move(cut_into_pieces(std::move(polygons)).front().data);
}

std::vector<Piece> assemble_strokes(const MeshData& vertices, const Strokes& strokes) {
    std::vector<Piece> pieces;
    std::map<std::uint32_t, std::size_t> piece_of;
    for (std::size_t i = 0; i < strokes.indices.size(); ++i) {
        const auto [entry, is_new] = piece_of.try_emplace(strokes.materials[i], pieces.size());
        if (is_new) pieces.push_back({.material = strokes.materials[i], .data = {.topology = strokes.topology}});
        MeshData& mesh = pieces[entry->second].data;
        mesh.positions.push_back(vertices.positions[strokes.indices[i]]);
        if (!vertices.colors.empty()) mesh.colors.push_back(vertices.colors[strokes.indices[i]]);
    }
    return pieces;
}

}  // namespace multum::detail
