// Bilinear filtering: four texels of one level, and three lerps.

struct Bilinear {
    using Taps = Cell;

    static MULTUM_INLINE Taps locate(const Pyramid& pyramid, auto uv, Float /*lod*/) {
        return locate_in(uv, first_level(pyramid));
    }

    static MULTUM_INLINE Taps locate_in(auto uv, const Level& level) { return cell_around(level, uv); }

    static MULTUM_INLINE auto filter(const auto& pyramid, const Cell& cell) {
        const auto quad = read_quad(pyramid, cell);
        const auto low = lerp(quad.low_left, quad.low_right, cell.tx, "low row");
        const auto high = lerp(quad.high_left, quad.high_right, cell.tx, "high row");
        return lerp(low, high, cell.ty, "between rows");
    }
};

struct BilinearMip : Bilinear {
    static MULTUM_INLINE Taps locate(const Pyramid& pyramid, auto uv, Float lod) {
        return locate_in(uv, nearest_level(pyramid, lod));
    }
};
