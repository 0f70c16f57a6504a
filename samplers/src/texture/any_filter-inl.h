// Runs any filter on a packet.

#include "filters/all-inl.h"

/// Lanes past the packet's size may hold anything, so they get an empty footprint, which is the least work.
MULTUM_INLINE Footprint footprint_at(const Pyramid& pyramid, const Uvs& uv, int lane) {
    const Bool live = lane_index() < uv.size - lane;
    const Float2 zero = splat(Vec2{});
    return footprint_of(pyramid, load(uv.value, lane), select(live, load(uv.dx, lane), zero),
                        select(live, load(uv.dy, lane), zero));
}

inline Floats probe_levels(const Pyramid& pyramid, Filter filter, const Uvs& uv, int max_anisotropy) {
    Floats lods = 0.f;
    for (int lane = 0; lane < uv.size; lane += lanes)
        store(lods, lane, quick_log2(probe_width(filter, footprint_at(pyramid, uv, lane), max_anisotropy)));
    return lods;
}

template <class Source>
Colors filter_footprints(const Source& source, Filter filter, const Uvs& uv, const Floats& lods, int max_anisotropy) {
    Colors colors;
    for (int lane = 0; lane < uv.size; lane += lanes) {
        const auto texel = filtered(source, filter, footprint_at(source, uv, lane), load(lods, lane), max_anisotropy);
        store(colors, lane, color_of(source, texel));
    }
    clear_after(uv.size, colors);
    return colors;
}

inline Colors any_filter_packet(const Pyramid& pyramid, Filter filter, const Uvs& uv, const Floats& lods,
                                int max_anisotropy) {
    if (pyramid.floats != nullptr) return filter_footprints(FloatSource{pyramid}, filter, uv, lods, max_anisotropy);
    return filter_footprints(pyramid, filter, uv, lods, max_anisotropy);
}
