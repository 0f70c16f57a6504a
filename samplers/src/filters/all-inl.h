// Every filter that reads the pyramid, under every wrap mode.
//
// `texels` is a `Pyramid`, or for a watched pixel one that records what is done with it (record.cpp).

#include "filters/mip-inl.h"
// What the other filters share.
#include "texture/border-inl.h"
#include "texture/footprint-inl.h"
#include "texture/sum-inl.h"
// One file for each.
#include "filters/anisotropic-inl.h"
#include "filters/area-inl.h"
#include "filters/bicubic-inl.h"
#include "filters/ewa-inl.h"

MULTUM_INLINE auto filtered(const auto& texels, Filter filter, const Footprint& footprint, Float lod,
                            int max_anisotropy) {
    if (filter == Filter::anisotropic) return anisotropic(texels, footprint, lod, max_anisotropy);
    if (filter == Filter::bicubic) return bicubic(texels, footprint.center, lod);
    if (filter == Filter::ewa) return ewa(texels, footprint, lod);
    if (filter == Filter::area) return area(texels, footprint);
    return with_filter(filter, [&](auto method) MULTUM_LAMBDA {
        return method.filter(texels, method.locate(texels, bordered(texels, footprint.center), lod));
    });
}
