#include <algorithm>
#include <string>

#include "mesh/deformer.hpp"
#include "multum/deform.hpp"
#include "multum/error.hpp"

#define MULTUM_KERNELS "mesh/move_vertices-inl.h"
#include "simd/each_target.hpp"

namespace multum::detail {
namespace {

/// With room to store a whole last packet, and after that a spare element, as in a mesh.
template <class Value>
MovedVertices::Array<Value> array_for(std::size_t count) {
    const std::size_t bytes = (count + packet_size + 1) * sizeof(Value);
    auto* array = static_cast<Value*>(allocate_buffer(bytes));
    std::fill_n(array + count, packet_size + 1, Value{});
    return {array, {bytes}};
}

/// Says which vertex of which instance each lane is. Spare lanes repeat the last.
void number(const VertexSource& source, std::size_t first, int size, Vertices& vertices) {
    const auto in_mesh = static_cast<std::uint32_t>(source.mesh.positions().size());
    auto index = static_cast<std::uint32_t>(first % in_mesh);
    auto instance = static_cast<std::uint32_t>(source.instances.first + first / in_mesh);
    for (int lane = 0; lane < packet_size; ++lane) {
        vertices.index.lanes[lane] = index;
        vertices.instance.lanes[lane] = instance;
        if (lane + 1 >= size || ++index < in_mesh) continue;
        index = 0;
        ++instance;
    }
    vertices.index.size = vertices.instance.size = size;
}

}  // namespace

MovedVertices::MovedVertices(const VertexSource& source)
    : count(source.mesh.positions().size() * source.instances.count) {
    const Mesh& mesh = source.mesh;
    bool anything_may_change = false;
    for (const Deformer::Step& step :
         source.deformer != nullptr ? std::span(source.deformer->steps) : std::span<const Deformer::Step>()) {
        anything_may_change = anything_may_change || !step.vertex_count;
        if (step.vertex_count && *step.vertex_count != mesh.positions().size()) {
            throw Error("the skin or morph was made for " + std::to_string(*step.vertex_count) +
                        " vertices, but the mesh has " + std::to_string(mesh.positions().size()));
        }
    }
    const bool has_copies = source.instances.count > 1;
    positions = array_for<Vec3>(count);
    normals = array_for<Vec3>(count);
    if (anything_may_change || (has_copies && !mesh.uvs().empty())) uvs = array_for<Vec2>(count);
    if (anything_may_change || (has_copies && !mesh.colors().empty())) colors = array_for<Color>(count);
    if (has_copies) indices = array_for<std::uint32_t>(mesh.indices().size() * source.instances.count);
}

void MovedVertices::make(const VertexSource& source, std::size_t begin, std::size_t end) {
    Vertices vertices;
    for (std::size_t first = begin; first < end; first += packet_size) {
        number(source, first, static_cast<int>(std::min<std::size_t>(packet_size, end - first)), vertices);
        MULTUM_DISPATCH(load_vertices)(source.mesh, uvs != nullptr, colors != nullptr, vertices);
        if (source.deformer != nullptr) {
            for (const Deformer::Step& step : source.deformer->steps) step.apply(vertices);
        }
        if (!source.places.empty())
            MULTUM_DISPATCH(place_instances)(source.places.data(), source.instances.first, vertices);
        MULTUM_DISPATCH(store_vertices)(vertices, first, *this);
    }
    if (!indices) return;

    // Those of each instance whose first vertex is among these.
    const std::span<const std::uint32_t> own = source.mesh.indices();
    const std::size_t in_mesh = source.mesh.positions().size();
    for (std::size_t copy = (begin + in_mesh - 1) / in_mesh; copy * in_mesh < end; ++copy) {
        const auto shifted = [by = static_cast<std::uint32_t>(copy * in_mesh)](std::uint32_t i) { return i + by; };
        std::transform(own.begin(), own.end(), &indices[copy * own.size()], shifted);
    }
}

void apply_skin(const SkinVertex* skin, const Mat4* motions, Vertices& vertices) {
    MULTUM_DISPATCH(skin_vertices)(skin, motions, vertices);
}

void add_offsets(const Vec3* offsets, float weight, const IndexPacket& index, Vec3s& values) {
    MULTUM_DISPATCH(add_weighted)(offsets, weight, index, values);
}

}  // namespace multum::detail
