#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "pipeline/pixels/pixel_packet.hpp"
#include "pipeline/pixels/target.hpp"
#include "pipeline/primitives/assemble.hpp"
#include "stages/coverage.hpp"

// The tiled pipeline works in batches, each in two steps that run on every thread. The front end turns primitives
// into screen triangles and sorts them into bins, one for each tile. The back end then draws tile by tile.
namespace multum::detail {

/// For a vector whose `emplace_back()` need not zero what is about to be filled in.
template <class T>
struct LeftUnset : std::allocator<T> {
    template <class Other>
    struct rebind {  // NOLINT(readability-identifier-naming)
        using other = LeftUnset<Other>;
    };
    void construct(T* place) { new (place) T; }
};

/// What one thread's front end made in this batch.
class Bins {
public:
    struct Entry {
        /// Which job made it. Jobs are numbered in drawing order, which is how the threads' bins are merged.
        std::uint32_t job;
        std::uint32_t triangle;
    };

    explicit Bins(const Target& target)
        : of_tile(target.tile_count), has_large(target.tile_count), tile_columns_(target.tile_columns) {}

    /// Puts `triangles[index]`, whose bounding box is `box`, in the bin of each tile that it touches.
    void sort(std::size_t index, Box box) {
        const Box tiles = {box.left >> tile_bits, box.top >> tile_bits, ((box.right - 1) >> tile_bits) + 1,
                           ((box.bottom - 1) >> tile_bits) + 1};
        if (tiles.width() + tiles.height() > 2) return sort_large(index, tiles);
        add(tiles.top * tile_columns_ + tiles.left, index);
    }

    [[nodiscard]] std::size_t bytes() const {
        return triangles.size() * sizeof(ScreenTriangle) + entries_ * sizeof(Entry);
    }
    void clear();

    std::vector<ScreenTriangle, LeftUnset<ScreenTriangle>> triangles;
    std::vector<std::vector<Entry>> of_tile;
    /// For each tile, whether it has a triangle that spans three tiles each way.
    std::vector<bool> has_large;
    /// Those whose bins are not empty.
    std::vector<int> tiles_used;
    std::uint32_t job = 0;
    /// Working memory.
    Primitive primitive;

private:
    void sort_large(std::size_t index, Box tiles);

    void add(int tile, std::size_t index) {
        if (of_tile[tile].empty()) tiles_used.push_back(tile);
        of_tile[tile].push_back({job, static_cast<std::uint32_t>(index)});
        ++entries_;
    }

    int tile_columns_;
    std::size_t entries_ = 0;
};

/// Pixels that wait to be shaded, with room for one more vector than a packet holds.
struct PixelList {
    alignas(64) std::int32_t places[packet_size + max_lanes];
    alignas(64) std::int32_t ids[packet_size + max_lanes];
    /// Bit i is set if sample i is to be drawn.
    alignas(64) std::int32_t samples[packet_size + max_lanes];
};

/// One thread's working memory for the back end, kept from tile to tile.
struct TileMemory {
    /// The tile's triangles, in drawing order.
    std::vector<const ScreenTriangle*> triangles;

    /// For each sample, the nearest triangle so far: its place in `triangles`, plus `first_id`. That grows from tile
    /// to tile, so what earlier tiles left here needs no clearing.
    alignas(64) std::int32_t visible[max_samples][tile_area] = {};
    std::int32_t first_id = 1;

    /// A draw whose triangles are in `visible` but have not been shaded.
    struct Unshaded {
        const Draw* draw;
        std::int32_t begin, end;
        Box box;
    };
    std::vector<Unshaded> unshaded;

    PixelList whole_spans = {}, loose_pixels = {};
    Attributes attributes{};
    MoreOutputs more_outputs{};
};

/// The work for one tile.
struct Tile {
    Target& target;
    Box box;
    std::span<const Draw> draws;
    const std::optional<Clear>& clear;
    TileMemory& memory;
    /// Whether any of its triangles is large enough to cover it.
    bool may_be_covered = false;
};

/// The front end, for primitives `begin` to `end` of the draw whose place in the queue is `draw_index`.
void set_up_primitives(const Draw& draw, std::uint32_t draw_index, std::size_t begin, std::size_t end, Bins& bins);

/// The back end.
void draw_tile(const Tile& tile);

void resolve_row(Target& target, int y);
void encode_row(Target& target, int y);

}  // namespace multum::detail
