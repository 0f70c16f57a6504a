// From a direction to two places in a cube map's atlas, one in each of two levels.

#include "math/elementary-inl.h"

MULTUM_INLINE Float largest_component(Float3 d) { return max(max(abs(d.x), abs(d.y)), abs(d.z)); }

/// The level at which a pixel is one texel wide.
///
/// Derivatives on the face would jump at its edges, and the level with them. So this measures the angle that a step
/// turns through, |d x step| / |d|^2. With d on the cube, a turn toward a face's edge moves |d|^2 times as far on it.
MULTUM_INLINE Float level_of_detail(const CubeLayout& layout, Float3 direction, Float3 dx, Float3 dy) {
    const Float onto_cube = 1.f / largest_component(direction);
    const Float3 d = direction * onto_cube;
    const Float3 across = cross(d, dx * onto_cube), down = cross(d, dy * onto_cube);
    const float texels_per_unit = layout.side[0] / 2;
    return 0.5f * log2(max(dot(across, across), dot(down, down)) * (texels_per_unit * texels_per_unit));
}

struct CubeTaps {
    Float2 fine, coarse;
    Float toward_coarse;
};

MULTUM_INLINE CubeTaps locate(const CubeLayout& layout, Float3 d, Float lod) {
    // The largest component picks the face: its axis is the cell's row, and its sign the column.
    const Float reach = largest_component(d);
    const Bool on_x = abs(d.x) == reach, on_y = !on_x && abs(d.y) == reach;
    const Bool negative = select(on_x, d.x, select(on_y, d.y, d.z)) < 0.f;
    const Float2 cell = {select(negative, Float(1.f), Float(0.f)),
                         select(on_x, Float(0.f), select(on_y, Float(1.f), Float(2.f)))};

    const Float sign = 1.f - 2.f * cell.x;
    const Float right = select(on_x, -sign * d.z, select(on_y, d.x, sign * d.x));
    const Float down = select(on_y, sign * d.z, -d.y);
    const Float2 on_face = {saturate(right / reach * 0.5f + 0.5f), saturate(down / reach * 0.5f + 0.5f)};

    const auto uv_in = [&](Int level) MULTUM_LAMBDA {
        const Float2 corner =
            cell * splat(layout.cell) + Float2{look_up(layout.left, level), look_up(layout.top, level)};
        const Float2 pixel = corner + on_face * look_up(layout.side, level);
        return Float2{pixel.x * (1 / (2 * layout.cell.x)), 1.f - pixel.y * (1 / (3 * layout.cell.y))};
    };
    const Float level = clamp(lod, 0.f, static_cast<float>(layout.level_count - 1));
    const Int fine = truncate(level);
    return {uv_in(fine), uv_in(min(fine + 1, layout.level_count - 1)), fract(level)};
}

/// A lerp that weighs each color by its alpha, unless that is data, as the filters within a level do.
MULTUM_INLINE Rgba mix_levels(Rgba fine, Rgba coarse, Float toward_coarse, bool by_alpha) {
    if (!by_alpha) return lerp(fine, coarse, toward_coarse);
    const Float alpha = lerp(fine.a, coarse.a, toward_coarse);
    return to_color(lerp(rgb(fine), rgb(coarse), toward_coarse * coarse.a / max(alpha, 1e-20f)), alpha);
}

inline Floats levels_of_detail(const CubeLayout& layout, const Uvws& d) {
    Floats lods;
    for (int lane = 0; lane < packet_size; lane += lanes)
        store(lods, lane, level_of_detail(layout, load(d.value, lane), load(d.dx, lane), load(d.dy, lane)));
    return lods;
}

/// The places get no derivatives, since the atlas is read at its own level 0. True if any lane needs `coarse`.
inline bool locate_packet(const CubeLayout& layout, const Vec3s& directions, const Floats& lods, Uvs& fine, Uvs& coarse,
                          Floats& toward_coarse) {
    bool needs_coarse = false;
    for (int lane = 0; lane < packet_size; lane += lanes) {
        const CubeTaps taps = locate(layout, load(directions, lane), load(lods, lane));
        store(fine.value, lane, taps.fine);
        store(coarse.value, lane, taps.coarse);
        for (Vec2s* slopes : {&fine.dx, &fine.dy, &coarse.dx, &coarse.dy}) store(*slopes, lane, splat(Vec2{}));
        store(toward_coarse, lane, taps.toward_coarse);
        needs_coarse = needs_coarse || any(taps.toward_coarse > 0.f && lane_index() + lane < fine.size);
    }
    return needs_coarse;
}

inline void mix_packets(Colors& fine, const Colors& coarse, const Floats& toward_coarse, bool by_alpha) {
    for (int lane = 0; lane < packet_size; lane += lanes)
        store(fine, lane, mix_levels(load(fine, lane), load(coarse, lane), load(toward_coarse, lane), by_alpha));
}
