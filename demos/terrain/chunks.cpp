#include "terrain/chunks.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace multum::demos::terrain {
namespace {

float distance_to(const Bounds& box, Vec3 point) {
    return length(point - Vec3{exact::clamp(point.x, box.low.x, box.high.x),
                               exact::clamp(point.y, box.low.y, box.high.y),
                               exact::clamp(point.z, box.low.z, box.high.z)});
}

/// Whether all its corners are beyond the same side of the view.
bool out_of_sight(const Bounds& box, const Mat4& clip_from_world) {
    bool left = true, right = true, below = true, above = true;
    for (const float x : {box.low.x, box.high.x}) {
        for (const float y : {box.low.y, box.high.y}) {
            for (const float z : {box.low.z, box.high.z}) {
                const Vec4 clip = clip_from_world * Vec4{x, y, z, 1};
                left = left && clip.x < -clip.w;
                right = right && clip.x > clip.w;
                below = below && clip.y < -clip.w;
                above = above && clip.y > clip.w;
            }
        }
    }
    return left || right || below || above;
}

}  // namespace

Chunks::Chunks(Mesh grid, int cells)
    : grid_(std::move(grid)), chunk_cells_(cells / per_side), chunks_(per_side * per_side) {
    const std::span<const Vec3> positions = grid_.positions();
    for (int chunk = 0; chunk < per_side * per_side; ++chunk) {
        Bounds& bounds = chunks_[chunk].bounds;
        bounds.low = bounds.high = positions[vertex_of(chunk, 0, 0)];
        for (int y = 0; y <= chunk_cells_; ++y) {
            for (int x = 0; x <= chunk_cells_; ++x) {
                const Vec3 point = positions[vertex_of(chunk, x, y)];
                bounds = merge(bounds, {point, point});
            }
        }
    }
}

std::size_t Chunks::vertex_of(int chunk, int x, int y) const {
    const int column = chunk % per_side * chunk_cells_ + x, row = chunk / per_side * chunk_cells_ + y;
    return static_cast<std::size_t>(row) * (per_side * chunk_cells_ + 1) + column;
}

void Chunks::update(Vec3 eye, float reach) {
    std::vector<int> wanted;
    for (const Chunk& chunk : chunks_) {
        const float reaches = distance_to(chunk.bounds, eye) / reach;
        int stride = 1;
        while (stride < chunk_cells_ / 2 && static_cast<float>(stride) < reaches) stride *= 2;
        wanted.push_back(stride);
    }
    for (int i = 0; i < per_side * per_side; ++i) {
        const auto shared_with = [&](int dx, int dy) {
            const int x = std::clamp(i % per_side + dx, 0, per_side - 1);
            const int y = std::clamp(i / per_side + dy, 0, per_side - 1);
            return std::max(wanted[i], wanted[y * per_side + x]);
        };
        const Strides strides = {wanted[i], shared_with(-1, 0), shared_with(1, 0), shared_with(0, -1),
                                 shared_with(0, 1)};
        if (std::exchange(chunks_[i].strides, strides) != strides) chunks_[i].mesh = build(i, strides);
    }
}

Mesh Chunks::build(int chunk, Strides strides) const {
    const int last = chunk_cells_, step = strides.inside;
    MeshData data;
    for (int y = 0; y <= last; y += step) {
        for (int x = 0; x <= last; x += step) {
            const std::size_t vertex = vertex_of(chunk, x, y);
            data.positions.push_back(grid_.positions()[vertex]);
            data.normals.push_back(grid_.normals()[vertex]);
            data.uvs.push_back(grid_.uvs()[vertex]);
        }
    }

    // A vertex on an edge slides back to the last one that the neighbor has too. Triangles that collapse are dropped.
    const auto index_at = [&](int x, int y) {
        const int column = x - x % (y == 0 ? strides.south : y == last ? strides.north : step);
        const int row = y - y % (x == 0 ? strides.west : x == last ? strides.east : step);
        return static_cast<std::uint32_t>(row / step * (last / step + 1) + column / step);
    };
    const auto add_triangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        if (a != b && b != c && c != a) data.indices.insert(data.indices.end(), {a, b, c});
    };
    for (int y = 0; y < last; y += step) {
        for (int x = 0; x < last; x += step) {
            add_triangle(index_at(x, y), index_at(x + step, y + step), index_at(x, y + step));
            add_triangle(index_at(x, y), index_at(x + step, y), index_at(x + step, y + step));
        }
    }
    return Mesh(std::move(data));
}

std::vector<Mesh> Chunks::all() const {
    std::vector<Mesh> meshes;
    meshes.reserve(chunks_.size());
    for (const Chunk& chunk : chunks_) meshes.push_back(chunk.mesh);
    return meshes;
}

std::vector<Mesh> Chunks::visible(const View& view, float floor) const {
    std::vector<Mesh> meshes;
    for (const Chunk& chunk : chunks_) {
        if (chunk.bounds.high.y > floor && !out_of_sight(chunk.bounds, view.clip_from_world()))
            meshes.push_back(chunk.mesh);
    }
    return meshes;
}

}  // namespace multum::demos::terrain
