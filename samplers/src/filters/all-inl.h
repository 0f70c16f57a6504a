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
// One file for each.
#include "filters/anisotropic-inl.h"
#include "filters/area-inl.h"
#include "filters/bicubic-inl.h"
#include "filters/ewa-inl.h"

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
