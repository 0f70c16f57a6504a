// Every filter that reads the pyramid, under every wrap mode.
//
// `texels` is a `Pyramid` or a `FloatSource`, or for a watched pixel one that records what is done with it
// (record.cpp).

#include "filters/mip-inl.h"
// What the other filters share.
#include "texture/border-inl.h"
#include "texture/float_texels-inl.h"
#include "texture/footprint-inl.h"
#include "texture/sum-inl.h"
// What two of them share.
#include "filters/probes-inl.h"
// One file for each.
#include "filters/anisotropic-inl.h"
#include "filters/area-inl.h"
#include "filters/bicubic-inl.h"
#include "filters/ewa-inl.h"
#include "filters/grid-inl.h"

/// The width in texels that chooses the level for one probe. A level's texels are averages already, and the filter
/// averages them again, so reading half a level sharper than a probe's share comes closer to the true integral.
MULTUM_INLINE Float probe_width(Filter filter, const Footprint& footprint, int max_anisotropy) {
    if (filter == Filter::grid) return 0.70710678f * grid_over(footprint, max_anisotropy).spacing;
    const Ellipse ellipse = ellipse_of(footprint);
    return 0.70710678f * max(ellipse.major / probe_count(ellipse, max_anisotropy), ellipse.minor);
}

/// Goes down filter_list.inc until it comes to `filter`.
template <int line = 0>
MULTUM_INLINE auto filtered(const auto& texels, Filter filter, const Footprint& footprint, Float lod,
                            int max_anisotropy) {
    if constexpr (line < filter_count) {
        constexpr auto listed = static_cast<Filter>(line);
        if constexpr (facts_of(listed).method == FilterFacts::Method::footprint) {
            if (filter == listed) return filter_by(Choice<listed>{}, texels, footprint, lod, max_anisotropy);
        }
        return filtered<line + 1>(texels, filter, footprint, lod, max_anisotropy);
    } else {
        return with_filter(filter, [&](auto method) MULTUM_LAMBDA {
            return method.filter(texels, method.locate(texels, bordered(texels, footprint.center), lod));
        });
    }
}
