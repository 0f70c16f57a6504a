// Runs a filter on a packet.
//
// A filter has two steps: `locate` works out which texels it needs, and `filter` reads and blends them. A packet goes
// through one step at a time, in short loops whose rounds the CPU can overlap.

#include "texture/one_pixel-inl.h"
// That comes first, so that its formulas for plain floats see none of these for vectors.
#include "filters/mip-inl.h"
#include "texture/float_texels-inl.h"

inline Floats levels_of_detail(const Pyramid& pyramid, const Uvs& uv) {
    Floats lods;
    for (int lane = 0; lane < uv.size; lane += lanes)
        store(lods, lane, level_of_detail(pyramid, load(uv.dx, lane), load(uv.dy, lane)));
    return lods;
}

template <class Method, class Source>
HWY_NOINLINE Colors filter_taps(const Source& pyramid, const typename Method::Taps* taps, int size) {
    decltype(Method::filter(pyramid, *taps)) texels[packet_size / lanes];
    for (int lane = 0; lane < size; lane += lanes) texels[lane / lanes] = Method::filter(pyramid, taps[lane / lanes]);
    Colors colors;
    for (int lane = 0; lane < size; lane += lanes) store(colors, lane, color_of(pyramid, texels[lane / lanes]));
    clear_after(size, colors);
    return colors;
}

/// Where a packet reads, and where the packets after it are likely to.
struct Walk {
    const Vec2s& uv;
    const Floats& lods;
    int size;
    /// How uv changes in eight rows of pixels, as far as that is known. Tiles are drawn from the top down.
    Vec2 ahead;
};

/// Asks for the texels that lie `ahead` of some in a level. A large texture is not in the cache, and a row of pixels
/// would otherwise wait each time that it came to a new band.
MULTUM_INLINE void expect_ahead(const Pyramid& pyramid, int level, const Walk& walk, const auto& words_of) {
    if (pyramid.width[level] * pyramid.height[level] <= 256 * 256) return;  // it stays in the cache
    const float columns = exact::clamp(walk.ahead.x * pyramid.width[level], -64, 64);
    const float rows = exact::clamp(walk.ahead.y * pyramid.height[level], -64, 64);
    const int bands = static_cast<int>(rows / Pyramid::band_rows + (rows > 0 ? 0.75f : -0.75f));
    const int offset = static_cast<int>(columns) * Pyramid::column_words + bands * pyramid.band_words[level];
    for (int lane = 0; lane < walk.size; lane += lanes) expect(pyramid, *words_of(lane / lanes), offset);
}

/// `locate` takes a vector's wrapped uv and its first lane. `level` is the finer one that the first pixel reads.
template <class Method, class Locate>
MULTUM_INLINE Colors locate_and_filter(const Pyramid& pyramid, const Walk& walk, int level, const Locate& locate) {
    using Taps = typename Method::Taps;
    Taps taps[packet_size / lanes];
    const int size = walk.size;
    for (int lane = 0; lane < size; lane += lanes)
        taps[lane / lanes] = locate(wrap(pyramid, load(walk.uv, lane)), lane);
    if (pyramid.floats != nullptr) return filter_taps<Method>(FloatSource{pyramid}, taps, size);

    if (pyramid.large) {
        if constexpr (std::is_same_v<Taps, Cell>) {
            expect_ahead(pyramid, level, walk, [&](int i) MULTUM_LAMBDA { return &taps[i].low_left_word; });
        } else if constexpr (std::is_same_v<Method, Trilinear>) {
            expect_ahead(pyramid, level, walk, [&](int i) MULTUM_LAMBDA { return &taps[i].fine.low_left_word; });
            expect_ahead(pyramid, level + 1, walk, [&](int i) MULTUM_LAMBDA { return &taps[i].coarse.low_left_word; });
        }
    }
    if (pyramid.deep) return filter_taps<Method>(pyramid, taps, size);
    return filter_taps<Method>(ByteSource{pyramid}, taps, size);
}

MULTUM_INLINE int first_whole_level(const Pyramid& pyramid, const Walk& walk) {
    return static_cast<int>(exact::clamp(walk.lods[0], 0, static_cast<float>(pyramid.level_count - 1)));
}

template <class Method>
Colors filter_packet(Method /*method*/, const Pyramid& pyramid, const Walk& walk) {
    return locate_and_filter<Method>(pyramid, walk, first_whole_level(pyramid, walk),
                                     [&](Float2 at, int lane)
                                         MULTUM_LAMBDA { return Method::locate(pyramid, at, load(walk.lods, lane)); });
}

/// A packet's pixels are neighbors, so most often they lie between the same two levels, which are then looked up once.
/// If all are magnified, the coarser level has no weight, and is not even located.
inline Colors filter_packet(Trilinear /*method*/, const Pyramid& pyramid, const Walk& walk) {
    const int level = first_whole_level(pyramid, walk);
    const Int first = level << 15;
    Int levels[packet_size / lanes], differences = 0;
    for (int lane = 0; lane < walk.size; lane += lanes) {
        levels[lane / lanes] = fixed_point_level(pyramid, load(walk.lods, lane));
        differences = differences | (levels[lane / lanes] ^ first);
    }
    if (any((differences >> 15) != 0)) {
        return locate_and_filter<Trilinear>(pyramid, walk, level, [&](Float2 at, int lane) MULTUM_LAMBDA {
            return Trilinear::locate_in(at, levels_at(pyramid, levels[lane / lanes]));
        });
    }

    const LevelPair shared = {
        one_level(pyramid, level), one_level(pyramid, std::min(level + 1, pyramid.level_count - 1)), {0}};
    if (all(differences == 0)) {
        return locate_and_filter<Bilinear>(pyramid, walk, level, [&](Float2 at, int /*lane*/) MULTUM_LAMBDA {
            return Bilinear::locate_in(at, shared.fine);
        });
    }
    return locate_and_filter<Trilinear>(pyramid, walk, level, [&](Float2 at, int lane) MULTUM_LAMBDA {
        return Trilinear::locate_in(at, {shared.fine, shared.coarse, fraction_of(levels[lane / lanes])});
    });
}

inline Colors sample_packet(const Pyramid& pyramid, Filter filter, const Vec2s& uv, const Floats& lods, int size) {
    return with_filter(filter, [&](auto method) { return filter_packet(method, pyramid, {uv, lods, size, {}}); });
}

inline Colors sample_footprints(const Pyramid& pyramid, Filter filter, const Uvs& uv) {
    const Floats lods = reads_levels(filter) ? levels_of_detail(pyramid, uv) : Floats(0);
    return with_filter(filter, [&](auto method) {
        return filter_packet(method, pyramid, {uv.value, lods, uv.size, uv.dy[0] * 8});
    });
}
