// Hex-tiling (Mikkelsen, 2022). The hexagons' centers are the corners of a grid of equilateral triangles, so a point
// blends the three hexagons at the corners of its triangle.

/// A hexagon, named by its place in the skewed grid, and its weight at some point.
struct Hexagon {
    Float2 cell;
    Float weight;
};

struct Hexagons {
    /// The heaviest first, so that the others can often be skipped.
    Hexagon nearest[3];
};

MULTUM_INLINE void put_heavier_first(Hexagon& a, Hexagon& b) {
    const Bool swap = b.weight > a.weight;
    const Hexagon first = {select(swap, b.cell, a.cell), select(swap, b.weight, a.weight)};
    b = {select(swap, a.cell, b.cell), select(swap, a.weight, b.weight)};
    a = first;
}

MULTUM_INLINE Hexagons hexagons_around(const HexGrid& grid, Float2 uv) {
    // Skewed so that the axes (1, 0) and (1/2, sqrt 3 / 2) become those of a grid of squares, each cut in two.
    // The clamp keeps NaN and huge coordinates from reaching an integer.
    const Float2 skewed = {clamp((uv.x - uv.y * 0.57735027f) * grid.density, -1e9f, 1e9f),
                           clamp(uv.y * 1.15470054f * grid.density, -1e9f, 1e9f)};
    const Float2 square = {floor(skewed.x), floor(skewed.y)}, within = skewed - square;
    const Float beyond_cut = within.x + within.y - 1.f;
    const Bool upper = beyond_cut > 0.f;

    // The weights start as barycentric coordinates.
    Hexagon a = {select(upper, square + splat(Vec2{1, 1}), square), abs(beyond_cut)};
    Hexagon b = {square + splat(Vec2{1, 0}), select(upper, 1.f - within.y, within.x)};
    Hexagon c = {square + splat(Vec2{0, 1}), select(upper, 1.f - within.x, within.y)};
    put_heavier_first(a, b);
    put_heavier_first(b, c);
    put_heavier_first(a, b);

    // Blending lowers contrast, so confine it to the borders. The paper takes seventh powers, which never reach zero.
    // This curve is as steep at the border, but ends, so that a hexagon's middle takes one look-up. The paper also
    // favors the brighter texel; that would raise the mean.
    const auto sharpened = [&](Float weight) MULTUM_LAMBDA {
        const Float near_border = max((weight / a.weight - 0.57f) * (1 / 0.43f), 0.f);
        return near_border * near_border * near_border;
    };
    const Float second = sharpened(b.weight), third = sharpened(c.weight), share = 1.f / (1.f + second + third);
    return {{{a.cell, share}, {b.cell, second * share}, {c.cell, third * share}}};
}

/// Shuffles the numbers of 16 bits. No product overflows.
MULTUM_INLINE Int shuffle(Int bits) {
    bits = (bits * 0x6d2b + 0x3c6f) & 0xffff;
    bits = ((bits ^ (bits >> 7)) * 0x58f5) & 0xffff;
    return bits ^ (bits >> 9);
}

/// A coordinate with its derivatives.
struct Coordinate {
    Float2 at, dx, dy;
};

/// Where a hexagon reads the texture: turned about its center, which is moved to a random place.
struct Placement {
    Float2 cell, center, offset;
    Float cosine, sine;

    MULTUM_INLINE Float2 turned(Float2 v) const { return {v.x * cosine - v.y * sine, v.x * sine + v.y * cosine}; }
    MULTUM_INLINE Coordinate in_texture(const Coordinate& uv) const {
        return {turned(uv.at - center) + offset, turned(uv.dx), turned(uv.dy)};
    }
};

MULTUM_INLINE Placement placement_of(const HexGrid& grid, Float2 cell) {
    const Int first = shuffle(shuffle((truncate(cell.x) ^ grid.seed) & 0xffff) ^ (truncate(cell.y) & 0xffff));
    const Int second = shuffle(first);
    return {cell, Float2{cell.x + cell.y * 0.5f, cell.y * 0.8660254f} * (1 / grid.density),
            Float2{to_float(first), to_float(second)} * 0x1p-16f, look_up(grid.cosines, second & 15),
            look_up(grid.sines, second & 15)};
}

/// Colors count as much as their alpha, unless it is data. `sum.w` gathers the alpha.
MULTUM_INLINE Float4 add_texel(Float4 sum, Rgba texel, Float weight, bool alpha_is_data) {
    const Float3 color = rgb(texel) * (alpha_is_data ? weight : weight * texel.a);
    return sum + Float4{color.x, color.y, color.z, texel.a * weight};
}

MULTUM_INLINE Rgba color_of_sum(Float4 sum, bool alpha_is_data) {
    return to_color(alpha_is_data ? xyz(sum) : xyz(sum) * (1.f / max(sum.w, 1e-20f)), sum.w);
}

inline Colors sample_hexagons(const Texture& texture, const HexGrid& grid, const Uvs& uv) {
    const bool alpha_is_data = texture.options().alpha_is_data;
    Hexagons hexagons[packet_size / lanes];
    Float4 sums[packet_size / lanes];
    for (int lane = 0; lane < uv.size; lane += lanes) {
        hexagons[lane / lanes] = hexagons_around(grid, load(uv.value, lane));
        sums[lane / lanes] = splat(Vec4{});
    }

    // Only the vectors that need a look-up are packed together for it. The others would have added zero to every lane.
    Uvs packed;
    Placement placement = placement_of(grid, splat(Vec2{}));
    for (int rank = 0; rank < 3; ++rank) {
        int sources[packet_size / lanes], count = 0;
        packed.size = 0;
        for (int lane = 0; lane < uv.size; lane += lanes) {
            const Hexagon& hexagon = hexagons[lane / lanes].nearest[rank];
            if (!any(hexagon.weight > 0.f && lane_index() + lane < uv.size)) continue;
            // A hexagon is many pixels wide, so the last vector's placement will usually do.
            if (any(hexagon.cell.x != placement.cell.x || hexagon.cell.y != placement.cell.y))
                placement = placement_of(grid, hexagon.cell);
            const Coordinate placed =
                placement.in_texture({load(uv.value, lane), load(uv.dx, lane), load(uv.dy, lane)});
            store(packed.value, packed.size, placed.at);
            store(packed.dx, packed.size, placed.dx);
            store(packed.dy, packed.size, placed.dy);
            packed.size += std::min(lanes, uv.size - lane);
            sources[count++] = lane / lanes;
        }
        if (count == 0) break;

        const Colors texels = texture.sample(packed);
        for (int i = 0; i < count; ++i) {
            const Float weight = hexagons[sources[i]].nearest[rank].weight;
            sums[sources[i]] = add_texel(sums[sources[i]], load(texels, i * lanes), weight, alpha_is_data);
        }
    }

    Colors colors;
    for (int lane = 0; lane < uv.size; lane += lanes)
        store(colors, lane, color_of_sum(sums[lane / lanes], alpha_is_data));
    clear_after(uv.size, colors);
    return colors;
}
