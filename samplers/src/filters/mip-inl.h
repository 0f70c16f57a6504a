// The six filters that OpenGL has.
//
// Two of their parameters are `auto`. A `uv` is a `Float2` that has been wrapped, or a `Bordered`. A `pyramid` is a
// `Pyramid`, whose texels are `Texel`s, or for a watched pixel one that records what is done with them (record.cpp).

#include "texture/texels-inl.h"
// The filters need the texels and the levels.
#include "texture/levels-inl.h"
// One file for each family.
#include "filters/bilinear-inl.h"
#include "filters/nearest-inl.h"
#include "filters/trilinear-inl.h"

/// Calls `use` with the type that implements `filter`.
template <class Use>
MULTUM_INLINE auto with_filter(Filter filter, const Use& use) {
    switch (filter) {
        case Filter::nearest: return use(Nearest{});
        case Filter::bilinear: return use(Bilinear{});
        case Filter::nearest_mip: return use(NearestMip{});
        case Filter::bilinear_mip: return use(BilinearMip{});
        case Filter::nearest_mip_linear: return use(NearestMipLinear{});
        default: break;
    }
    return use(Trilinear{});
}
