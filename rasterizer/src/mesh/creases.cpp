#include <algorithm>
#include <unordered_map>

#include "mesh/normals.hpp"

namespace multum::detail {
namespace {

/// The vertices whose normal is over 40 degrees from that of one of their triangles. At a right angle it is 45 or
/// more; on an icosahedron, the coarsest ball, it is 37.
std::vector<bool> sharp_vertices(const MeshData& mesh, std::span<const Vec3> smooth) {
    constexpr double squared_cosine = 0.587;
    std::vector<bool> sharp(mesh.positions.size());
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const Precise face = area_normal(mesh.positions, &mesh.indices[i]);
        const double least = squared_cosine * dot(face, face);
        for (const std::uint32_t vertex : std::span(mesh.indices).subspan(i, 3)) {
            const double along = dot(face, widen(smooth[vertex]));
            if (along < 0 || along * along < least) sharp[vertex] = true;
        }
    }
    return sharp;
}

std::uint32_t append_copy(MeshData& mesh, std::uint32_t vertex) {
    const auto append = [&](auto& values) {
        if (!values.empty()) values.push_back(values[vertex]);
    };
    append(mesh.positions);
    append(mesh.normals);
    append(mesh.uvs);
    append(mesh.colors);
    append(mesh.second_uvs);
    append(mesh.tangents);
    return static_cast<std::uint32_t>(mesh.positions.size() - 1);
}

}  // namespace

bool split_at_creases(MeshData& mesh, std::span<const Vec3> smooth) {
    const std::vector<bool> sharp = sharp_vertices(mesh, smooth);
    const std::size_t count_before = mesh.positions.size();

    // A vertex has at most twelve of these, since they are 60 degrees apart.
    struct Side {
        Precise normal;
        std::uint32_t vertex;
    };
    std::unordered_map<std::uint32_t, std::vector<Side>> sides_of;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        std::uint32_t& vertex = mesh.indices[i];
        if (!sharp[vertex]) continue;
        const Precise face = area_normal(mesh.positions, &mesh.indices[i - i % 3]);
        if (!(dot(face, face) > 0)) continue;

        const Precise normal = normalize(face);
        std::vector<Side>& sides = sides_of[vertex];
        auto side =
            std::find_if(sides.begin(), sides.end(), [&](const Side& s) { return dot(s.normal, normal) > 0.5; });
        if (side == sides.end())
            side = sides.insert(side, {normal, sides.empty() ? vertex : append_copy(mesh, vertex)});
        vertex = side->vertex;
    }
    return mesh.positions.size() > count_before;
}

}  // namespace multum::detail
