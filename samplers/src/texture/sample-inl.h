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

/// `locate` takes a vector's wrapped uv and its first lane.
template <class Method, class Locate>
MULTUM_INLINE Colors locate_and_filter(const Pyramid& pyramid, const Vec2s& uv, int size, const Locate& locate) {
    typename Method::Taps taps[packet_size / lanes];
    for (int lane = 0; lane < size; lane += lanes) taps[lane / lanes] = locate(wrap(pyramid, load(uv, lane)), lane);
    if (pyramid.floats != nullptr) return filter_taps<Method>(FloatSource{pyramid}, taps, size);
    return filter_taps<Method>(pyramid, taps, size);
}

template <class Method>
Colors filter_packet(Method /*method*/, const Pyramid& pyramid, const Vec2s& uv, const Floats& lods, int size) {
    return locate_and_filter<Method>(pyramid, uv, size, [&](Float2 at, int lane) MULTUM_LAMBDA {
        return Method::locate(pyramid, at, load(lods, lane));
    });
}

/// A packet's pixels are neighbors, so most often they lie between the same two levels, which are then looked up once.
/// If all are magnified, the coarser level has no weight, and is not even located.
inline Colors filter_packet(Trilinear /*method*/, const Pyramid& pyramid, const Vec2s& uv, const Floats& lods,
                            int size) {
    const Int first = fixed_point_level(pyramid, lods[0]) >> 15 << 15;
    Int levels[packet_size / lanes], differences = 0;
    for (int lane = 0; lane < size; lane += lanes) {
        levels[lane / lanes] = fixed_point_level(pyramid, load(lods, lane));
        differences = differences | (levels[lane / lanes] ^ first);
    }
    if (any((differences >> 15) != 0)) {
        return locate_and_filter<Trilinear>(pyramid, uv, size, [&](Float2 at, int lane) MULTUM_LAMBDA {
            return Trilinear::locate_in(pyramid, at, levels_at(pyramid, levels[lane / lanes]));
        });
    }

    const LevelPair shared = levels_at(pyramid, first);
    if (all(differences == 0)) {
        return locate_and_filter<Bilinear>(pyramid, uv, size, [&](Float2 at, int /*lane*/) MULTUM_LAMBDA {
            return Bilinear::locate_in(pyramid, at, shared.fine);
        });
    }
    return locate_and_filter<Trilinear>(pyramid, uv, size, [&](Float2 at, int lane) MULTUM_LAMBDA {
        return Trilinear::locate_in(pyramid, at, {shared.fine, shared.coarse, fraction_of(levels[lane / lanes])});
    });
}

inline Colors sample_packet(const Pyramid& pyramid, Filter filter, const Vec2s& uv, const Floats& lods, int size) {
    return with_filter(filter, [&](auto method) { return filter_packet(method, pyramid, uv, lods, size); });
}
