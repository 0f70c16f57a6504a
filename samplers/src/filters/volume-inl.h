// Filtering a 3D texture: a bilinear cell from each of two slices, and a lerp between them. With two levels that makes
// sixteen texels and fifteen lerps.

/// Each lane's own level.
struct VolumeLevel {
    Level slice;
    Float depth;
    Int slice_words;
};

MULTUM_INLINE VolumeLevel volume_level_at(const Pyramid& pyramid, Int level) {
    return {level_at(pyramid, level), look_up(pyramid.depth, level), look_up(pyramid.slice_words, level)};
}

/// The level at which a step of one pixel, along the screen axis that moves further, is one texel.
MULTUM_INLINE Float volume_level_of_detail(const Pyramid& pyramid, Float3 dx, Float3 dy) {
    const Float3 size = {pyramid.width[0], pyramid.height[0], pyramid.depth[0]};
    return level_of_steps(dx * size, dy * size);
}

/// What `filter` makes of `lod`, with 15 bits of fraction.
MULTUM_INLINE Int volume_level_for(const Pyramid& pyramid, Filter filter, Float lod) {
    if (!reads_levels(filter)) return 0;
    return blends_levels(filter) ? fixed_point_level(pyramid, lod)
                                 : truncate(existing_level(pyramid, lod) + 0.5f) << 15;
}

MULTUM_INLINE Int coarser_level(const Pyramid& pyramid, Int fixed_point) {
    return min((fixed_point >> 15) + 1, pyramid.level_count - 1);
}

/// The 2x2x2 texels whose centers surround a point: a cell in the low slice, and the same one in the next.
struct Block {
    Cell cell;
    Int slice_words;
    Fraction tz;
};

MULTUM_INLINE Block block_around(const Pyramid& pyramid, const VolumeLevel& level, Float3 uvw) {
    Cell cell = cell_around(level.slice, bordered(pyramid, Float2{uvw.x, uvw.y}));
    const Int z = place_before(wrap_or_stray(pyramid.wrap_w, uvw.z), level.depth);
    cell.low_left_word = cell.low_left_word + (z >> 15) * level.slice_words;
    return {cell, level.slice_words, fraction_of(z)};
}

MULTUM_INLINE Int word_under(const Pyramid& pyramid, const VolumeLevel& level, Float3 uvw) {
    return word_under(level.slice, bordered(pyramid, Float2{uvw.x, uvw.y})) +
           place_under(wrap_or_stray(pyramid.wrap_w, uvw.z), level.depth) * level.slice_words;
}

/// A watched pixel's history files the lerps that follow under these names.
MULTUM_INLINE void begin_part(const Pyramid& /*pyramid*/, const char* /*level*/, const char* /*slice*/) {}

MULTUM_INLINE auto filter_block(const auto& texels, const Block& block, const char* level_name) {
    const Cell& cell = block.cell;
    begin_part(texels, level_name, "low slice, ");
    const auto low = Bilinear::filter(texels, cell);
    begin_part(texels, level_name, "high slice, ");
    const auto high = Bilinear::filter(texels, Cell{cell.low_left_word + block.slice_words, cell.tx, cell.ty});
    begin_part(texels, level_name, "");
    return lerp(low, high, block.tz, "between slices");
}

auto volume_filtered(const auto& texels, Filter filter, Float3 uvw, Float lod) {
    const auto in_level = [&](Int number, const char* name) {
        const VolumeLevel level = volume_level_at(texels, number);
        return blends_texels(filter) ? filter_block(texels, block_around(texels, level, uvw), name)
                                     : read_texel(texels, word_under(texels, level, uvw));
    };
    const Int level = volume_level_for(texels, filter, lod);
    auto sharp = in_level(level >> 15, blends_levels(filter) ? "fine level, " : "");
    if (!blends_levels(filter) || may_skip(texels, fraction_of(level))) return sharp;

    const auto soft = in_level(coarser_level(texels, level), "coarse level, ");
    begin_part(texels, "", "");
    return lerp(sharp, soft, fraction_of(level), "between levels");
}
