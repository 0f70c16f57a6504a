// Clearing a tile.

template <class Value>
MULTUM_INLINE void fill_span(Value* first, Value value) {
    if constexpr (sizeof(Value) == sizeof(std::int32_t)) {
        store(reinterpret_cast<Rgba8*>(first), Int(std::bit_cast<std::int32_t>(value)));  // any four bytes will do
    } else {
        std::fill_n(first, lanes, value);
    }
}

template <class Value>
MULTUM_INLINE void fill_rows(Value* first, int row_length, Box box, Value value) {
    for (int row = 0; row < box.height(); ++row, first += row_length) {
        int x = 0;
        for (; x + lanes <= box.width(); x += lanes) fill_span(first + x, value);
        for (; x < box.width(); ++x) first[x] = value;
    }
}

template <class Pixel>
void clear_colors(Target& target, Box box, Color color) {
    const Pixel pixel = target.stored<Pixel>(color);
    for (int layer = 0; layer < target.layers; ++layer) {
        for (int s = 0; s < target.samples; ++s)
            fill_rows(&target.color<Pixel>(box.left, box.top, s, layer), target.width, box, pixel);
    }
}

/// Spans that are about to be painted all over need no clearing, which spares a wait for their memory. They are those
/// in which every sample has a visible triangle, whose ids start at `first_id`.
template <class Pixel>
void clear_uncovered(const Tile& tile, Color color, std::int32_t first_id) {
    Target& target = tile.target;
    const Box box = tile.box;
    const Pixel pixel = target.stored<Pixel>(color);
    for (int layer = 0; layer < target.layers; ++layer) {
        for (int s = 0; s < target.samples; ++s) {
            Pixel* colors = &target.color<Pixel>(box.left, box.top, s, layer);
            const std::int32_t* ids = tile.memory.visible[s];
            for (int row = 0; row < box.height(); ++row, colors += target.width, ids += tile_side) {
                for (int column = 0; column < box.width(); column += lanes) {
                    if (any(load(ids + column) < first_id)) fill_span(colors + column, pixel);
                }
            }
        }
    }
}

/// Returns the color, if clearing to it is left to `clear_uncovered`.
inline std::optional<Color> clear_tile(const Tile& tile, const Clear& clear) {
    Target& target = tile.target;
    const Box box = intersect(clear.box, tile.box);
    if (box.empty()) return std::nullopt;
    for (int s = 0; s < target.samples; ++s) {
        if (clear.depth) fill_rows(&target.depth(box.left, box.top, s), tile_side, box, *clear.depth);
        if (clear.stencil) fill_rows(&target.stencil(box.left, box.top, s), tile_side, box, *clear.stencil);
    }

    if (box == tile.box && box.width() % lanes == 0 && !tile.memory.triangles.empty()) return clear.color;
    if (clear.color) (target.floats ? clear_colors<Color> : clear_colors<Rgba8>)(target, box, *clear.color);
    return std::nullopt;
}
