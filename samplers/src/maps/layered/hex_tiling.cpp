#include "multum/hex_tiling.hpp"

#include <utility>

#include "math/number_text.hpp"
#include "multum/error.hpp"
#include "shading/stock.hpp"

#define MULTUM_KERNELS "maps/layered/hex_tiling-inl.h"
#include "simd/each_target.hpp"

namespace multum {

HexTiling::HexTiling(Texture texture, const HexTilingOptions& options) : texture_(std::move(texture)) {
    for (const Wrap wrap : {texture_.options().wrap.u, texture_.options().wrap.v}) {
        if (wrap == Wrap::repeat || wrap == Wrap::mirror) continue;
        throw Error("hex-tiling reads across the texture's edges, so its wrap must be repeat or mirror");
    }
    if (!(options.spacing >= 1e-6f && options.spacing <= 1e6f)) {
        throw Error("the hexagons' spacing is " + detail::to_text(options.spacing) + ": it must be from 1e-6 to 1e6");
    }
    if (!(options.rotation >= degrees(0) && options.rotation <= degrees(180))) {
        throw Error("the hexagons' rotation is " + detail::to_text(options.rotation.in_degrees()) +
                    " degrees: it must be from 0 to 180");
    }
    grid_.density = 1 / options.spacing;
    grid_.seed = detail::one_lane::shuffle(options.seed);
    for (int i = 0; i < 16; ++i) {
        const Angle angle = options.rotation * ((i - 7.5) / 8);
        grid_.cosines[i] = cos(angle);
        grid_.sines[i] = sin(angle);
    }
}

Color HexTiling::sample(const Uv& uv) const {
    using namespace detail::one_lane;
    const bool alpha_is_data = texture_.options().alpha_is_data;
    const Hexagons hexagons = hexagons_around(grid_, uv.value);
    Vec4 sum;
    for (const Hexagon& hexagon : hexagons.nearest) {
        if (hexagon.weight == 0) break;
        const Coordinate placed = placement_of(grid_, hexagon.cell).in_texture({uv.value, uv.dx, uv.dy});
        const Color texel = texture_.sample(Uv(placed.at, placed.dx, placed.dy));
        sum = add_texel(sum, texel, hexagon.weight, alpha_is_data);
    }
    return color_of_sum(sum, alpha_is_data);
}

Colors HexTiling::sample(const Uvs& uv) const { return MULTUM_DISPATCH(sample_hexagons)(texture_, grid_, uv); }

HexTiling::operator Map<Color>() const {
    return detail::stock([tiling = *this](const Fragments& f) { return tiling.sample(f.uv()); }, texture_);
}

}  // namespace multum
