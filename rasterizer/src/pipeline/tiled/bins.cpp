#include "pipeline/tiled/batch.hpp"

namespace multum::detail {
namespace {

/// Whether any of the tile is on the triangle's side of an edge. It is enough to ask the corner that lies furthest in.
bool reaches(GridPoint from, GridPoint to, int column, int row) {
    constexpr int side = tile_side * subpixels;
    const GridPoint corner = {(column + (to.y < from.y ? 1 : 0)) * side, (row + (to.x > from.x ? 1 : 0)) * side};
    return edge_function(from, to, corner) >= 0;
}

}  // namespace

void Bins::sort_large(std::size_t index, Box tiles) {
    const auto& [a, b, c] = triangles[index].corners;
    const bool in_one_line = tiles.width() == 1 || tiles.height() == 1;
    for (int row = tiles.top; row < tiles.bottom; ++row) {
        for (int column = tiles.left; column < tiles.right; ++column) {
            if (in_one_line ||
                (reaches(a, b, column, row) && reaches(b, c, column, row) && reaches(c, a, column, row))) {
                add(row * tile_columns_ + column, index);
                if (tiles.width() > 2 && tiles.height() > 2) has_large[row * tile_columns_ + column] = true;
            }
        }
    }
}

void Bins::clear() {
    for (const int tile : tiles_used) {
        // Bins keep their memory for the next batch, unless it is so much that all of them together would hoard it.
        if (of_tile[tile].capacity() > 8192) of_tile[tile] = std::vector<Entry>();
        of_tile[tile].clear();
        has_large[tile] = false;
    }
    tiles_used.clear();
    triangles.clear();
    entries_ = 0;
}

}  // namespace multum::detail
