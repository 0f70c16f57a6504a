// Making one mesh from others.

#include <string>
#include <utility>

#include "math/finite.hpp"
#include "math/precise.hpp"
#include "multum/error.hpp"
#include "multum/shapes.hpp"

namespace multum {
namespace {

/// Appends the values of a part whose first vertex is `first`. Earlier parts that had none get `otherwise`.
template <class Value>
void append(std::vector<Value>& all, std::size_t first, std::span<const Value> values, Value otherwise = {}) {
    if (values.empty()) return;
    all.resize(first, otherwise);
    all.insert(all.end(), values.begin(), values.end());
}

}  // namespace

Mesh transformed(const Mesh& mesh, const Mat4& model) {
    using detail::widen;
    if (!detail::is_finite(model)) throw Error("cannot transform a mesh by a matrix that holds NaN or an infinity");
    MeshData data = mesh.data();
    const Mat4 for_normals = normal_matrix(model);
    for (Vec3& position : data.positions) position = transform_point(model, position);
    for (Vec3& normal : data.normals) normal = narrow(normalize(widen(transform_direction(for_normals, normal))));

    const auto& [x, y, z, origin] = model.column;
    const bool mirrors = dot(cross(widen(x.xyz()), widen(y.xyz())), widen(z.xyz())) < 0;
    for (Vec4& tangent : data.tangents) {
        const Vec3 along = narrow(normalize(widen(transform_direction(model, tangent.xyz()))));
        tangent = {along.x, along.y, along.z, mirrors ? -tangent.w : tangent.w};
    }
    if (mirrors && data.topology == Topology::triangles) {
        for (std::size_t i = 0; i < data.indices.size(); i += 3) std::swap(data.indices[i + 1], data.indices[i + 2]);
    }
    return Mesh(std::move(data));
}

Mesh painted(const Mesh& mesh, Color color) {
    MeshData data = mesh.data();
    data.colors.assign(data.positions.size(), color);
    return Mesh(std::move(data));
}

Mesh joined(const std::vector<Mesh>& parts) {
    MeshData all;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Mesh& part = parts[i];
        if (part.primitive_count() == 0) continue;
        if (all.indices.empty()) all.topology = part.topology();
        if (part.topology() != all.topology) {
            throw Error("cannot join part " + std::to_string(i) +
                        " to those before it: a mesh is all triangles, all lines or all points");
        }
        const std::size_t first = all.positions.size();
        append(all.positions, first, part.positions());
        append(all.normals, first, part.normals());
        append(all.uvs, first, part.uvs());
        append(all.colors, first, part.colors(), gray(1));
        append(all.second_uvs, first, part.second_uvs());
        append(all.tangents, first, part.tangents(), Vec4{0, 0, 0, 0});
        for (const std::uint32_t index : part.indices())
            all.indices.push_back(static_cast<std::uint32_t>(first) + index);
    }
    if (!all.uvs.empty()) all.uvs.resize(all.positions.size());
    if (!all.colors.empty()) all.colors.resize(all.positions.size(), gray(1));
    if (!all.second_uvs.empty()) all.second_uvs.resize(all.positions.size());
    if (!all.tangents.empty()) all.tangents.resize(all.positions.size(), Vec4{0, 0, 0, 0});
    return Mesh(std::move(all));
}

}  // namespace multum
