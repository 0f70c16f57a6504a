// Runs a filter on a packet.
//
// A filter has two steps: `locate` works out which texels it needs, and `filter` reads and blends them. A packet goes
// through one step at a time, in short loops whose rounds the CPU can overlap.

#include "one_pixel-inl.h"
// That comes first, so that its formulas for plain floats see none of these for vectors.
#include "filters/mip-inl.h"

inline Floats levels_of_detail(const Pyramid& pyramid, const Uvs& uv) {
    Floats lods;
    for (int lane = 0; lane < uv.size; lane += lanes)
        store(lods, lane, level_of_detail(pyramid, load(uv.dx, lane), load(uv.dy, lane)));
    return lods;
}

template <class Method>
Colors filter_packet(const Pyramid& pyramid, const Vec2s& uv, const Floats& lods, int size) {
    typename Method::Taps taps[packet_size / lanes];
    for (int lane = 0; lane < size; lane += lanes) {
        taps[lane / lanes] = Method::locate(pyramid, wrap(pyramid, load(uv, lane)), load(lods, lane));
    }
    Texel texels[packet_size / lanes];
    for (int lane = 0; lane < size; lane += lanes) texels[lane / lanes] = Method::filter(pyramid, taps[lane / lanes]);
    Colors colors;
    for (int lane = 0; lane < size; lane += lanes) store(colors, lane, color_of(pyramid, texels[lane / lanes]));
    clear_after(size, colors);
    return colors;
}

inline Colors sample_packet(const Pyramid& pyramid, Filter filter, const Vec2s& uv, const Floats& lods, int size) {
    return with_filter(filter, [&](auto method) { return filter_packet<decltype(method)>(pyramid, uv, lods, size); });
}
