#include <algorithm>
#include <unordered_map>
#include <utility>

#include "mesh/polygons.hpp"
#include "mesh/splitter.hpp"

namespace multum::detail {
namespace {

/// All that may differ between two corners at one vertex.
struct Attributes {
    Vec3 normal;
    Vec2 uv;
    Color color;
    friend bool operator==(const Attributes&, const Attributes&) = default;
};

Attributes attributes_at(const Polygons& triangles, std::size_t corner) {
    const MeshData& vertices = triangles.vertices;
    const auto pick = [&]<class Value>(const std::vector<Value>& by_corner, const std::vector<Value>& by_vertex) {
        if (!by_corner.empty()) return by_corner[corner];
        return by_vertex.empty() ? Value{} : by_vertex[vertices.indices[corner]];
    };
    return {pick(triangles.corner_normals, vertices.normals), pick(triangles.corner_uvs, vertices.uvs),
            pick(triangles.corner_colors, vertices.colors)};
}

/// Whether the arrays will do as they are, which saves copying a large scan.
bool is_one_mesh_already(const Polygons& triangles) {
    if (!triangles.corner_uvs.empty() || !triangles.corner_normals.empty() || !triangles.corner_colors.empty() ||
        !triangles.corner_materials.empty()) {
        return false;
    }
    std::vector<char> used(triangles.vertices.positions.size());
    for (const std::uint32_t vertex : triangles.vertices.indices) used[vertex] = 1;
    return std::find(used.begin(), used.end(), 0) == used.end();
}

/// A piece for each material, whose `indices` are for now the numbers of its corners.
std::vector<Piece> sort_by_material(const Polygons& triangles) {
    std::vector<Piece> pieces;
    std::unordered_map<std::uint32_t, std::size_t> piece_of;
    for (std::uint32_t corner = 0; corner < triangles.vertices.indices.size(); corner += 3) {
        const std::uint32_t material = triangles.corner_materials.empty() ? 0 : triangles.corner_materials[corner];
        const auto [entry, is_new] = piece_of.try_emplace(material, pieces.size());
        if (is_new) pieces.push_back({material, {}});
        std::vector<std::uint32_t>& corners = pieces[entry->second].data.indices;
        corners.insert(corners.end(), {corner, corner + 1, corner + 2});
    }
    return pieces;
}

}  // namespace

std::vector<Piece> assemble(Polygons polygons) {
    if (polygons.sizes.empty()) return {};
    triangulate(polygons);
    fill_in_normals(polygons);
    if (is_one_mesh_already(polygons)) {
        std::vector<Piece> whole(1);
        whole[0].data = std::move(polygons.vertices);
        return whole;
    }

    const MeshData& vertices = polygons.vertices;
    const bool has_uvs = !vertices.uvs.empty() || !polygons.corner_uvs.empty();
    const bool has_colors = !vertices.colors.empty() || !polygons.corner_colors.empty();
    std::vector<Piece> pieces = sort_by_material(polygons);
    Splitter<Attributes> splitter(vertices.positions.size());
    for (Piece& piece : pieces) {
        MeshData& mesh = piece.data;
        for (std::uint32_t& corner : mesh.indices) {
            corner = splitter.copy_for(vertices.indices[corner], attributes_at(polygons, corner));
        }
        for (const std::uint32_t original : splitter.originals())
            mesh.positions.push_back(vertices.positions[original]);
        for (const Attributes& attributes : splitter.keys()) {
            mesh.normals.push_back(attributes.normal);
            if (has_uvs) mesh.uvs.push_back(attributes.uv);
            if (has_colors) mesh.colors.push_back(attributes.color);
        }
        splitter.clear();
    }
    return pieces;
}

}  // namespace multum::detail
