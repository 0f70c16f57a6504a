#include "models/pieces.hpp"

#include <utility>

namespace multum::detail {
namespace {

constexpr std::size_t most_pieces = 2048;

/// Triangles in a row, by their indices.
struct Stretch {
    std::size_t begin, end;
    Bounds bounds;
};

bool meet(const Bounds& a, const Bounds& b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y &&
           a.low.z <= b.high.z && b.low.z <= a.high.z;
}

Mesh mesh_of(const Mesh& whole, const Stretch& stretch) {
    const auto picked = [&]<class Value>(std::span<const Value> values) {
        std::vector<Value> each;
        for (std::size_t i = stretch.begin; i < stretch.end && !values.empty(); ++i)
            each.push_back(values[whole.indices()[i]]);
        return each;
    };
    return Mesh({.positions = picked(whole.positions()),
                 .normals = picked(whole.normals()),
                 .uvs = picked(whole.uvs()),
                 .colors = picked(whole.colors()),
                 .second_uvs = picked(whole.second_uvs()),
                 .tangents = picked(whole.tangents())});
}

}  // namespace

std::vector<Mesh> pieces_of(const Mesh& mesh) {
    const std::span<const Vec3> positions = mesh.positions();
    const std::span<const std::uint32_t> indices = mesh.indices();
    std::vector<Stretch> stretches;
    for (std::size_t i = 0; i < 3 * mesh.triangle_count(); i += 3) {
        const auto corner = [&](std::size_t k) { return Bounds{positions[indices[i + k]], positions[indices[i + k]]}; };
        Stretch last = {i, i + 3, merge(corner(0), merge(corner(1), corner(2)))};
        for (; !stretches.empty() && meet(stretches.back().bounds, last.bounds); stretches.pop_back())
            last = {stretches.back().begin, last.end, merge(stretches.back().bounds, last.bounds)};
        stretches.push_back(last);
        if (stretches.size() > most_pieces) return {mesh};
    }
    if (stretches.size() <= 1) return {mesh};

    std::vector<Mesh> pieces;
    pieces.reserve(stretches.size());
    for (const Stretch& stretch : stretches) pieces.push_back(mesh_of(mesh, stretch));
    return pieces;
}

}  // namespace multum::detail
