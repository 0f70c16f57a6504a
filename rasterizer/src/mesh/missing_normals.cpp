#include <algorithm>
#include <numeric>
#include <tuple>

#include "mesh/normals.hpp"
#include "mesh/polygons.hpp"
#include "mesh/splitter.hpp"

namespace multum::detail {
namespace {

bool is_missing(Vec3 normal) { return normal == Vec3{}; }

/// The vertices on an edge that only one triangle has.
///
/// Around any other vertex, each neighbor comes once as the next corner and once as the previous one, so the two
/// cancel. The numbers are squared so that different neighbors seldom cancel by chance.
std::vector<std::uint32_t> border_vertices(const MeshData& mesh) {
    std::vector<std::uint64_t> balance(mesh.positions.size());
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::uint64_t next = mesh.indices[i + (corner + 1) % 3];
            const std::uint64_t previous = mesh.indices[i + (corner + 2) % 3];
            balance[mesh.indices[i + corner]] += next * next - previous * previous;
        }
    }
    std::vector<std::uint32_t> border;
    for (std::uint32_t vertex = 0; vertex < balance.size(); ++vertex) {
        if (balance[vertex] != 0) border.push_back(vertex);
    }
    return border;
}

/// A file with one uv for each vertex has to cut the surface open along the texture's seams. This joins it up again
/// while the normals are worked out, except where the two sides meet at 60 degrees or more, as on a box.
std::vector<Vec3> normals_across_seams(const MeshData& mesh) {
    std::vector<Vec3> normals = smooth_normals(mesh.positions, mesh.indices);
    std::vector<std::uint32_t> border = border_vertices(mesh);
    const auto order = [&](std::uint32_t vertex) {
        const Vec3 p = mesh.positions[vertex];
        return std::tuple(p.x, p.y, p.z, vertex);
    };
    std::sort(border.begin(), border.end(), [&](std::uint32_t a, std::uint32_t b) { return order(a) < order(b); });

    std::vector<std::uint32_t> joined_to(mesh.positions.size());
    std::iota(joined_to.begin(), joined_to.end(), 0u);
    bool any_joined = false;
    for (std::size_t i = 0; i < border.size(); ++i) {
        constexpr std::size_t longest_search = 32;
        for (std::size_t back = 1; back <= std::min(i, longest_search); ++back) {
            const std::uint32_t vertex = border[i], twin = border[i - back];
            if (mesh.positions[vertex] != mesh.positions[twin]) break;
            if (dot(normals[vertex], normals[twin]) <= 0.5f) continue;
            joined_to[vertex] = joined_to[twin];
            any_joined = true;
            break;
        }
    }
    if (!any_joined) return normals;

    std::vector<std::uint32_t> indices = joined_to;
    gather(indices, mesh.indices);
    normals = smooth_normals(mesh.positions, indices);
    gather(normals, joined_to);
    return normals;
}

/// Gives each group of triangles its own copy of the vertices that it shares with another.
void split_by_group(MeshData& mesh, const std::vector<std::uint32_t>& groups) {
    Splitter splitter(mesh.positions.size());
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        mesh.indices[i] = splitter.copy_for(mesh.indices[i], groups[i / 3]);
    }
    gather(mesh.positions, splitter.originals());
    gather(mesh.normals, splitter.originals());
    gather(mesh.uvs, splitter.originals());
    gather(mesh.colors, splitter.originals());
}

}  // namespace

bool lacks_normals(const Polygons& polygons) {
    const CornerValues<Vec3>& picked = polygons.corner_normals;
    const std::vector<Vec3>& given = picked.empty() ? polygons.vertices.normals : picked.values;
    const bool any_missing = given.empty() || std::any_of(given.begin(), given.end(), is_missing);
    if (picked.empty()) return any_missing;
    return std::any_of(picked.picks.begin(), picked.picks.end(),
                       [&](std::uint32_t pick) { return pick == 0 || (any_missing && is_missing(given[pick - 1])); });
}

void fill_in_normals(Polygons& triangles) {
    if (!lacks_normals(triangles)) return;
    MeshData& mesh = triangles.vertices;
    if (!triangles.face_sheets.empty()) split_by_group(mesh, triangles.face_sheets);

    const std::vector<std::uint32_t>& groups = triangles.face_groups;
    const bool has_groups = std::any_of(groups.begin(), groups.end(), [&](auto group) { return group != groups[0]; });
    if (has_groups) split_by_group(mesh, groups);

    const bool may_have_seams = !has_groups && !(mesh.uvs.empty() && triangles.corner_uvs.empty());
    const auto make = [&] {
        return may_have_seams ? normals_across_seams(mesh) : smooth_normals(mesh.positions, mesh.indices);
    };
    std::vector<Vec3> made = make();
    const bool says_what_is_smooth = has_groups || (!groups.empty() && groups[0] != 0);
    if (!says_what_is_smooth && split_at_creases(mesh, made)) made = make();

    if (CornerValues<Vec3>& picked = triangles.corner_normals; !picked.empty()) {
        const auto first_made = static_cast<std::uint32_t>(picked.values.size() + 1);
        picked.values.insert(picked.values.end(), made.begin(), made.end());
        for (std::size_t i = 0; i < picked.picks.size(); ++i) {
            if (is_missing(picked[i])) picked.picks[i] = first_made + mesh.indices[i];
        }
        return;
    }
    for (std::size_t i = 0; i < mesh.normals.size(); ++i) {
        if (!is_missing(mesh.normals[i])) made[i] = mesh.normals[i];
    }
    mesh.normals.swap(made);
}

}  // namespace multum::detail
