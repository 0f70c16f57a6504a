#include "filters/summed_area.hpp"
#include "texture/sampler.hpp"

#define MULTUM_KERNELS "texture/any_filter-inl.h"
#include "simd/each_target.hpp"

namespace multum::detail {

float Sampler::probe_width(Filter filter, const Uv& uv) const {
    const one_lane::Footprint footprint = one_lane::footprint_of(*pyramid, uv.value, uv.dx, uv.dy);
    return one_lane::probe_width(filter, footprint, options.max_anisotropy);
}

float Sampler::probe_level(Filter filter, const Uv& uv) const { return one_lane::quick_log2(probe_width(filter, uv)); }

Floats Sampler::probe_level(Filter filter, const Uvs& uv) const {
    return MULTUM_DISPATCH(probe_levels)(*pyramid, filter, uv, options.max_anisotropy);
}

Color Sampler::run(Filter filter, const Uv& uv, float level) const {
    const one_lane::Footprint footprint = one_lane::footprint_of(*pyramid, uv.value, uv.dx, uv.dy);
    if (uses_table(filter)) {
        return one_lane::color_of(
            *pyramid, one_lane::nearest_texel(*pyramid, sums->mean(uv.value, footprint.across, footprint.down)));
    }
    return one_lane::with_source(*pyramid, [&](const auto& source) {
        return one_lane::color_of(*pyramid,
                                  one_lane::filtered(source, filter, footprint, level, options.max_anisotropy));
    });
}

Colors Sampler::run(Filter filter, const Uvs& uv, const Floats& levels) const {
    if (is_mip_filter(filter) && !has_border(options.wrap)) return mip_filter(*pyramid, filter, uv, levels);
    if (!uses_table(filter))
        return MULTUM_DISPATCH(any_filter_packet)(*pyramid, filter, uv, levels, options.max_anisotropy);

    // The table's sums need doubles, which the lanes do not have.
    Colors colors = Color{};
    for (int lane = 0; lane < uv.size; ++lane) colors.set(lane, run(filter, uv[lane], 0));
    return colors;
}

}  // namespace multum::detail
