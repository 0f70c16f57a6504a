#include "multum/mesh.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>

#include "math/finite.hpp"
#include "math/precise.hpp"
#include "mesh/normals.hpp"
#include "multum/error.hpp"

namespace multum {
namespace {

template <class Value>
void check_attribute(const std::vector<Value>& values, std::size_t vertex_count, const std::string& name) {
    if (!values.empty() && values.size() != vertex_count) {
        throw Error("the mesh has " + std::to_string(vertex_count) + " positions but " + std::to_string(values.size()) +
                    " " + name + "s: give one for each, or none");
    }
    const auto bad = std::find_if(values.begin(), values.end(), [](Value v) { return !detail::is_finite(v); });
    if (bad != values.end()) {
        throw Error("the " + name + " of vertex " + std::to_string(bad - values.begin()) + " is NaN or infinite");
    }
}

std::size_t corners_of(Topology topology) {
    return topology == Topology::triangles ? 3 : topology == Topology::lines ? 2 : 1;
}

void check_indices(const MeshData& data) {
    const std::vector<std::uint32_t>& indices = data.indices;
    const std::size_t vertex_count = data.positions.size(), corners = corners_of(data.topology);
    const std::string primitive = corners == 3 ? "triangle" : corners == 2 ? "line" : "point";
    if (indices.size() % corners != 0) {
        throw Error("the mesh has " + std::to_string(indices.size()) + " corners: " + primitive +
                    "s need a multiple of " + std::to_string(corners));
    }
    if (indices.size() > corners * max_mesh_triangles || vertex_count > 3 * max_mesh_triangles) {
        throw Error("the mesh has " + std::to_string(indices.size() / corners) + " " + primitive + "s and " +
                    std::to_string(vertex_count) + " vertices: the limits are " + std::to_string(max_mesh_triangles) +
                    " and " + std::to_string(3 * max_mesh_triangles));
    }
    const auto bad = std::find_if(indices.begin(), indices.end(), [&](std::uint32_t i) { return i >= vertex_count; });
    if (bad != indices.end()) {
        const auto place = static_cast<std::size_t>(bad - indices.begin());
        throw Error("index " + std::to_string(*bad) + " of " + primitive + " " + std::to_string(place / corners) +
                    " is past the mesh's " + std::to_string(vertex_count) + " vertices");
    }
}

Bounds bounds_of(const std::vector<Vec3>& positions) {
    if (positions.empty()) return {};
    Bounds bounds = {positions[0], positions[0]};
    for (const Vec3 position : positions) bounds = merge(bounds, {position, position});
    return bounds;
}

template <class Value>
void append_spare(std::vector<Value>& values) {
    values.reserve(values.size() + 1);
    values.emplace_back();
}

template <class Value>
std::span<const Value> without_spare(const std::vector<Value>& values) {
    return {values.data(), values.size() - 1};
}

template <class Value>
std::vector<Value> copy_of(std::span<const Value> values) {
    return {values.begin(), values.end()};
}

}  // namespace

float Bounds::radius() const { return static_cast<float>(length(detail::widen(high) - detail::widen(low)) / 2); }

Bounds merge(const Bounds& a, const Bounds& b) {
    return {{std::min(a.low.x, b.low.x), std::min(a.low.y, b.low.y), std::min(a.low.z, b.low.z)},
            {std::max(a.high.x, b.high.x), std::max(a.high.y, b.high.y), std::max(a.high.z, b.high.z)}};
}

/// Positions, normals and uv each end in a spare element, because the tiled pipeline loads four floats at a time.
struct Mesh::Shared {
    MeshData data;
    Bounds bounds;
};

Mesh::Mesh(MeshData data) {
    const std::size_t vertex_count = data.positions.size();
    if (data.indices.empty()) {
        data.indices.resize(vertex_count);
        std::iota(data.indices.begin(), data.indices.end(), 0u);
    }
    check_indices(data);
    check_attribute(data.positions, vertex_count, "position");
    check_attribute(data.normals, vertex_count, "normal");
    check_attribute(data.uvs, vertex_count, "uv");
    check_attribute(data.colors, vertex_count, "color");
    check_attribute(data.second_uvs, vertex_count, "second uv");
    check_attribute(data.tangents, vertex_count, "tangent");
    if (data.normals.empty() && data.topology != Topology::triangles) data.normals.assign(vertex_count, {0, 0, 1});
    if (data.normals.empty()) data.normals = detail::smooth_normals(data.positions, data.indices);

    const Bounds bounds = bounds_of(data.positions);
    append_spare(data.positions);
    append_spare(data.normals);
    append_spare(data.uvs);
    append_spare(data.second_uvs);
    const auto bytes = [](const auto&... arrays) { return (... + (arrays.capacity() * sizeof arrays[0])); };
    detail::count_new_memory(
        bytes(data.positions, data.normals, data.uvs, data.colors, data.indices, data.second_uvs, data.tangents));
    shared_ = std::make_shared<const Shared>(Shared{std::move(data), bounds});
}

std::span<const Vec3> Mesh::positions() const { return without_spare(shared_->data.positions); }

std::span<const Vec3> Mesh::normals() const { return without_spare(shared_->data.normals); }

std::span<const Vec2> Mesh::uvs() const { return without_spare(shared_->data.uvs); }

std::span<const Vec2> Mesh::second_uvs() const { return without_spare(shared_->data.second_uvs); }

std::span<const Vec4> Mesh::tangents() const { return shared_->data.tangents; }

std::span<const Color> Mesh::colors() const { return shared_->data.colors; }

std::span<const std::uint32_t> Mesh::indices() const { return shared_->data.indices; }

Topology Mesh::topology() const { return shared_->data.topology; }

std::size_t Mesh::primitive_count() const { return indices().size() / corners_of(topology()); }

const Bounds& Mesh::bounds() const { return shared_->bounds; }

MeshData Mesh::data() const {
    return {copy_of(positions()), copy_of(normals()), copy_of(uvs()),        copy_of(colors()),
            copy_of(indices()),   topology(),         copy_of(second_uvs()), copy_of(tangents())};
}

}  // namespace multum
