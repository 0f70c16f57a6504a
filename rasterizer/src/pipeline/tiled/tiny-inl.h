// Stage 4 for triangles of a few pixels, a triangle to a lane. Walking spans would spend most of its time setting out,
// and many such triangles turn out to cover nothing.

inline constexpr int tiny_side = 4;

/// With corners this near each other on the grid, every edge function in the box fits in 32 bits.
inline constexpr int tiny_reach = 16 * subpixels;

struct LanePoint {
    Int x, y;
};

/// `edge_function`, for the center of pixel (x, y), and how it changes to the next column and the next row.
struct LaneEdge {
    Int value, per_column, per_row;

    MULTUM_INLINE LaneEdge(const LanePoint& from, const LanePoint& to, const LanePoint& center) {
        const Int across = to.x - from.x, down = to.y - from.y;
        const Bool is_top_or_left = (down == 0 && across > 0) || down < 0;
        value = across * (center.y - from.y) - down * (center.x - from.x) - select(is_top_or_left, Int(0), Int(1));
        per_column = -(down * subpixels);
        per_row = across * subpixels;
    }
};

/// `ScreenTriangle::tiny_coverage` for a box of `width` by `height`, each at most `tiny_side`. The corners run
/// clockwise, and are measured from the box's corner.
MULTUM_INLINE Int tiny_coverage(const LanePoint& a, const LanePoint& b, const LanePoint& c, Int width, Int height) {
    const LanePoint center = {pixel_center[0].x, pixel_center[0].y};
    LaneEdge edges[3] = {{a, b, center}, {b, c, center}, {c, a, center}};
    Int bits = 0;
    for (int y = 0; y < tiny_side; ++y) {
        Int sides[3] = {edges[0].value, edges[1].value, edges[2].value};
        MULTUM_UNROLL
        for (int x = 0; x < tiny_side; ++x) {
            // All of these are negative outside, so that one sign bit decides.
            const Int outside = sides[0] | sides[1] | sides[2] | (width - (x + 1)) | (height - (y + 1));
            bits = select(outside < 0, bits, bits | 1 << (tiny_side * y + x));
            MULTUM_UNROLL
            for (int e = 0; e < 3; ++e) sides[e] = sides[e] + edges[e].per_column;
        }
        MULTUM_UNROLL
        for (LaneEdge& edge : edges) edge.value = edge.value + edge.per_row;
    }
    return bits;
}
