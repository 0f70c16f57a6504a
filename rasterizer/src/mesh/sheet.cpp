#include "mesh/sheet.hpp"

#include "multum/error.hpp"

namespace multum::detail {

void check_steps(const std::string& shape, Steps along_u, Steps along_v) {
    const double triangles = 2.0 * along_u.count * along_v.count;
    if (along_u.count >= along_u.least && along_v.count >= along_v.least && triangles <= max_mesh_triangles) return;
    throw Error(shape + " of " + std::to_string(along_u.count) + " " + along_u.name + " and " +
                std::to_string(along_v.count) + " " + along_v.name + ": it needs at least " +
                std::to_string(along_u.least) + " and " + std::to_string(along_v.least) + ", and at most " +
                std::to_string(max_mesh_triangles) + " triangles");
}

MeshData sheet(int u_steps, int v_steps, const std::function<SheetPoint(double u, double v)>& point_at) {
    MeshData mesh;
    for (int row = 0; row <= v_steps; ++row) {
        for (int column = 0; column <= u_steps; ++column) {
            const double u = static_cast<double>(column) / u_steps, v = static_cast<double>(row) / v_steps;
            const SheetPoint point = point_at(u, v);
            mesh.positions.push_back(point.position);
            mesh.normals.push_back(point.normal);
            mesh.uvs.push_back({static_cast<float>(u), static_cast<float>(v)});
        }
    }
    const auto add_triangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        const std::vector<Vec3>& at = mesh.positions;
        if (at[a] != at[b] && at[b] != at[c] && at[c] != at[a]) mesh.indices.insert(mesh.indices.end(), {a, b, c});
    };
    for (int row = 0; row < v_steps; ++row) {
        for (int column = 0; column < u_steps; ++column) {
            const auto below = static_cast<std::uint32_t>(row * (u_steps + 1) + column);
            const auto above = below + static_cast<std::uint32_t>(u_steps + 1);
            add_triangle(below, below + 1, above + 1);
            add_triangle(below, above + 1, above);
        }
    }
    // With no indices, a mesh would take its vertices in order.
    return mesh.indices.empty() ? MeshData{} : std::move(mesh);
}

}  // namespace multum::detail
