// The MIP filters for a shader that works on one pixel at a time. They are the scalar formulas, compiled for the CPU
// at hand, and where that has vectors, with a texel's four channels in one of them.

#if MULTUM_HAS_VECTORS
#include "simd/four_channels-inl.h"
#endif

namespace one_pixel {

#include "simd/scalar_lanes-inl.h"
// The filters need the vocabulary.
#include "filters/mip-inl.h"

#if MULTUM_HAS_VECTORS

/// A pyramid whose texels are read as `FourChannels`.
struct Source {
    const Pyramid& pyramid;
};

struct Channels {
    FourChannels four;
};

MULTUM_INLINE Channels read_texel(const Source& source, Int word) {
    const Pyramid& pyramid = source.pyramid;
    return {pyramid.deep ? channels_of_halves(pyramid.words + word, pyramid.more_words + word)
                         : channels_of_bytes(pyramid.words + word)};
}

struct ChannelsQuad {
    Channels low_left, high_left, low_right, high_right;
};

MULTUM_INLINE ChannelsQuad read_quad(const Source& source, const Cell& cell) {
    const Int left = cell.low_left_word, right = left + Pyramid::column_words;
    return {read_texel(source, left), read_texel(source, left + 1), read_texel(source, right),
            read_texel(source, right + 1)};
}

MULTUM_INLINE Channels lerp(const Channels& a, const Channels& b, Fraction t, const char* /*name*/) {
    return {lerp_channels(a.four, b.four, static_cast<std::int16_t>(t.halves))};
}

MULTUM_INLINE bool may_skip(const Source& source, Fraction weight) { return may_skip(source.pyramid, weight); }

MULTUM_INLINE Color color_of(const Pyramid& pyramid, const Channels& texel) {
    return color_of(pyramid, to_floats(texel.four));
}

#else

using Source = const Pyramid&;

#endif

MULTUM_INLINE Color sample_level(const Pyramid& pyramid, Filter filter, Vec2 uv, float lod) {
    return with_filter(filter, [&](auto method) MULTUM_LAMBDA {
        return color_of(pyramid, method.filter(Source{pyramid}, method.locate(pyramid, wrap(pyramid, uv), lod)));
    });
}

inline Color sample(const Pyramid& pyramid, Filter filter, const Uv& uv) {
    return sample_level(pyramid, filter, uv.value, level_of_detail(pyramid, uv.dx, uv.dy));
}

}  // namespace one_pixel
