// Runs a 3D texture's filter on a packet, one level at a time, in short loops whose rounds the CPU can overlap.

#include "filters/mip-inl.h"
// The volume's formulas build on these.
#include "texture/border-inl.h"
#include "texture/float_texels-inl.h"
// And those come next.
#include "filters/volume-inl.h"

inline constexpr int vectors = packet_size / lanes;

inline Floats volume_levels(const Pyramid& pyramid, const Uvws& uvw) {
    Floats lods = 0.f;
    for (int lane = 0; lane < uvw.size; lane += lanes)
        store(lods, lane, volume_level_of_detail(pyramid, load(uvw.dx, lane), load(uvw.dy, lane)));
    return lods;
}

/// For a filter that takes one texel, only the word of each block's cell is set.
inline HWY_NOINLINE void locate_blocks(const Pyramid& pyramid, Filter filter, const Vec3s& uvw, const Int* numbers,
                                       int size, Block* blocks) {
    // Most often the whole packet reads one level, which is then looked up once.
    VolumeLevel level = volume_level_at(pyramid, numbers[0]);
    for (int lane = 0, i = 0; lane < size; lane += lanes, ++i) {
        if (i > 0 && any(numbers[i] != numbers[i - 1])) level = volume_level_at(pyramid, numbers[i]);
        if (blends_texels(filter)) {
            blocks[i] = block_around(pyramid, level, load(uvw, lane));
        } else {
            blocks[i].cell.low_left_word = word_under(pyramid, level, load(uvw, lane));
        }
    }
}

template <class Source, class Value>
HWY_NOINLINE void read_level(const Source& source, Filter filter, const Vec3s& uvw, const Int* numbers, int size,
                             Value* texels) {
    Block blocks[vectors];
    locate_blocks(source, filter, uvw, numbers, size, blocks);
    for (int i = 0; i * lanes < size; ++i) {
        texels[i] = blends_texels(filter) ? filter_block(source, blocks[i], "")
                                          : read_texel(source, blocks[i].cell.low_left_word);
    }
}

template <class Source>
Colors filter_volume(const Source& source, Filter filter, const Vec3s& uvw, const Floats& lods, int size) {
    const Pyramid& pyramid = source;
    Int levels[vectors], numbers[vectors], fractions = 0;
    numbers[0] = 0;  // even an empty packet looks this one up
    for (int lane = 0, i = 0; lane < size; lane += lanes, ++i) {
        levels[i] = volume_level_for(pyramid, filter, load(lods, lane));
        numbers[i] = levels[i] >> 15;
        fractions = fractions | levels[i];
    }
    decltype(read_texel(source, fractions)) sharp[vectors], soft[vectors];
    read_level(source, filter, uvw, numbers, size, sharp);

    if (!is_zero(fraction_of(fractions))) {
        for (int i = 0; i * lanes < size; ++i) numbers[i] = coarser_level(pyramid, levels[i]);
        read_level(source, filter, uvw, numbers, size, soft);
        for (int i = 0; i * lanes < size; ++i)
            sharp[i] = lerp(sharp[i], soft[i], fraction_of(levels[i]), "between levels");
    }
    Colors colors;
    for (int lane = 0; lane < size; lane += lanes) store(colors, lane, color_of(pyramid, sharp[lane / lanes]));
    clear_after(size, colors);
    return colors;
}

inline Colors volume_packet(const Pyramid& pyramid, Filter filter, const Vec3s& uvw, const Floats& lods, int size) {
    if (pyramid.floats != nullptr) return filter_volume(FloatSource{pyramid}, filter, uvw, lods, size);
    return filter_volume(pyramid, filter, uvw, lods, size);
}
