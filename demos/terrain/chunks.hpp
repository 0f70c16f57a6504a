#pragma once

#include <vector>

#include "multum/frame.hpp"

namespace multum::demos::terrain {

/// A height field, cut into square chunks that coarsen with their distance from the eye (de Boer, "Fast Terrain
/// Rendering Using Geometrical MipMapping", 2000). Where a chunk meets a coarser one, its edge leaves out the vertices
/// that the other lacks. So the two share every edge exactly, and no crack can open.
class Chunks {
public:
    static constexpr int per_side = 16;

    /// `grid` is a `height_field` of `cells` by `cells` squares. That is a power of two, and at least 32.
    Chunks(Mesh grid, int cells);

    /// Chunks within `reach` of the eye keep every vertex, and each doubling of the distance halves their rows.
    void update(Vec3 eye, float reach);

    /// As of the last update.
    [[nodiscard]] std::vector<Mesh> all() const;
    /// Those that may show in `view`, and rise above `floor`.
    [[nodiscard]] std::vector<Mesh> visible(const View& view, float floor) const;

private:
    /// How many cells lie between vertices: inside a chunk, and along its four edges.
    struct Strides {
        int inside = 0, west = 0, east = 0, south = 0, north = 0;
        friend bool operator==(Strides, Strides) = default;
    };
    struct Chunk {
        Bounds bounds = {};
        Strides strides = {};
        Mesh mesh = Mesh(MeshData{});
    };

    /// Chunks and vertices alike count eastward from the southwest corner, and then northward.
    [[nodiscard]] std::size_t vertex_of(int chunk, int x, int y) const;
    [[nodiscard]] Mesh build(int chunk, Strides strides) const;

    Mesh grid_;
    int chunk_cells_;
    std::vector<Chunk> chunks_;
};

}  // namespace multum::demos::terrain
