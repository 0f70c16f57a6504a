// Stages 4 and 5 for one triangle in one tile, a span at a time. A span is `lanes` pixels side by side, starting at a
// multiple of `lanes`.

/// An edge function, in 32 bits. Going one pixel changes it by a multiple of 256, so it keeps its sign everywhere
/// when divided by 256 and rounded down. It then changes by less than 2^30 across a tile, so one that starts further
/// from 0 than that can start at 2^30 as well.
template <int samples>
struct TileEdge {
    std::int32_t per_column, per_row;
    std::int32_t at_origin[samples];

    MULTUM_INLINE TileEdge(GridPoint from, GridPoint to, Box tile) : per_column(from.y - to.y), per_row(to.x - from.x) {
        for (int s = 0; s < samples; ++s) {
            const GridPoint origin = on_grid(tile.left, tile.top, sample_places(samples)[s]);
            const std::int64_t value = edge_function(from, to, origin) >> subpixel_bits;
            at_origin[s] = static_cast<std::int32_t>(std::clamp<std::int64_t>(value, -(1 << 30), 1 << 30));
        }
    }

    /// Narrows the rows from `top` to `bottom` to those in which the span at `column` has anything inside this edge.
    MULTUM_INLINE void narrow(int column, int& top, int& bottom) const {
        const int best_column = per_column > 0 ? column + lanes - 1 : column;
        const int best = *std::max_element(at_origin, at_origin + samples) + per_column * best_column;
        const bool at_top = best + per_row * top >= 0, at_bottom = best + per_row * (bottom - 1) >= 0;
        if (at_top && at_bottom) return;
        if (at_top) {
            bottom = best / -per_row + 1;
        } else if (at_bottom) {
            top = (per_row - 1 - best) / per_row;
        } else {
            bottom = top;
        }
    }
};

/// What a triangle does to one span.
template <int samples>
struct Span {
    /// From the tile's corner.
    int column, row;
    Bool covered[samples];
    Float depth[samples];
};

/// Calls `visit` for each span of `box` that the triangle might cover, strip by strip from the left.
template <int samples, class Visit>
MULTUM_INLINE void for_each_span(const ScreenTriangle& triangle, const DrawOptions& options, Box box, Box tile,
                                 const Visit& visit) {
    const auto& [a, b, c] = triangle.corners;
    const TileEdge<samples> edges[3] = {{a, b, tile}, {b, c, tile}, {c, a, tile}};
    const Plane depth = {triangle.planes.depth.at_corner, triangle.planes.depth.dx, triangle.planes.depth.dy};
    const GridPoint corner = {a.x - tile.left * subpixels, a.y - tile.top * subpixels};
    const Stipple* stipple = options.stipple ? &*options.stipple : nullptr;
    const int left = box.left - tile.left, right = box.right - tile.left;

    for (int column = left & -lanes; column < right; column += lanes) {
        int top = box.top - tile.top, bottom = box.bottom - tile.top;
        if (bottom - top > 8) {  // for fewer rows, dividing takes longer than visiting them
            for (const TileEdge<samples>& edge : edges) {
                if (top < bottom) edge.narrow(column, top, bottom);
            }
        }

        // All of these are negative outside, so that one sign bit decides.
        const Int columns = lane_index() + column;
        const Int within_box = (columns - left) | (right - 1 - columns);
        Int sides[samples][3];
        Float2 offsets[samples];
        MULTUM_UNROLL
        for (int s = 0; s < samples; ++s) {
            MULTUM_UNROLL
            for (int e = 0; e < 3; ++e)
                sides[s][e] = columns * edges[e].per_column + (edges[e].at_origin[s] + top * edges[e].per_row);
            const GridPoint within = sample_places(samples)[s];
            offsets[s] = {pixels_between(corner.x, (columns << subpixel_bits) + within.x),
                          pixels_between(corner.y, top * subpixels + within.y)};
        }

        for (int row = top; row < bottom; ++row) {
            Span<samples> span;
            span.column = column;
            span.row = row;
            MULTUM_UNROLL
            for (int s = 0; s < samples; ++s) {
                span.covered[s] = (sides[s][0] | sides[s][1] | sides[s][2] | within_box) > -1;
                if (stipple != nullptr) span.covered[s] = span.covered[s] && passes_stipple(*stipple, column, row);
                span.depth[s] = depth_at(depth, offsets[s]);

                MULTUM_UNROLL
                for (int e = 0; e < 3; ++e) sides[s][e] = sides[s][e] + edges[e].per_row;
                offsets[s].y = offsets[s].y + 1.f;  // exact: offsets are multiples of 1/256, and below 2^16
            }
            visit(span);
        }
    }
}
