#include "multum/texture.hpp"
#include "shading/recorder.hpp"
#include "texture/pyramid.hpp"
#include "texture/sampler.hpp"
#include "texture/students_reads.hpp"

#define MULTUM_KERNELS "texture/sample-inl.h"
#include "simd/each_target.hpp"

namespace multum {

namespace one_lane = detail::one_lane;
using detail::Recorder;

Color Texture::sample(const Uv& uv) const {
    if (sampler_) return sampler_->sample(uv, nullptr);
    if (Recorder::current() != nullptr) return sampler().sample(uv, nullptr);
    return MULTUM_DISPATCH(one_pixel::sample)(*pyramid_, options_.filter, uv);
}

Colors Texture::sample(const Uvs& uv) const {
    if (sampler_) return sampler_->sample(uv, nullptr);
    if (Recorder::current() != nullptr) return sampler().sample(uv, nullptr);
    return detail::mip_filter(*pyramid_, options_.filter, uv, detail::mip_level(*pyramid_, uv));
}

Color Texture::sample(const Uv& uv, float level) const {
    if (sampler_) return sampler_->sample(uv, &level);
    if (Recorder::current() != nullptr) return sampler().sample(uv, &level);
    return one_lane::one_pixel::sample_level(*pyramid_, options_.filter, uv.value, level);
}

Colors Texture::sample(const Uvs& uv, const Floats& level) const {
    if (sampler_) return sampler_->sample(uv, &level);
    if (Recorder::current() != nullptr) return sampler().sample(uv, &level);
    return detail::mip_filter(*pyramid_, options_.filter, uv, level);
}

Color Texture::sample(Vec2 uv, float level) const { return sample(Uv(uv, {}, {}), level); }

Colors Texture::sample(const Vec2s& uv, const Floats& level) const {
    if (sampler_ || Recorder::current() != nullptr) return sample(Uvs(uv, Vec2{}, Vec2{}), level);
    return MULTUM_DISPATCH(sample_packet)(*pyramid_, options_.filter, uv, level, packet_size);
}

Color Texture::texel(int x, int y, int level) const {
    if (sampler_ && sampler_->reads != nullptr) ++*sampler_->reads;
    const int column = detail::wrapped_index(x, width(level), options_.wrap.u);
    const int row = detail::wrapped_index(y, height(level), options_.wrap.v);
    // The last row has no band of its own, but the first row of a border holds the same.
    const int word =
        one_lane::word_at(one_lane::level_at(*pyramid_, level), column + 1, row == height(level) ? 0 : row + 1);
    const Color color = one_lane::color_of(*pyramid_, one_lane::read_texel(*pyramid_, word));
    if (Recorder::current() == nullptr) return color;
    return Recorder::current()->report(detail::lookup_of(*this, {level, column, row, color, 1}));
}

Image Texture::image(int level) const {
    const Recorder::Scope unheard(nullptr);
    Image picture(width(level), height(level));
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const Color color = texel(x, y, level);
            picture.at(x, picture.height() - 1 - y) = to_rgba8(pyramid_->srgb ? encode_srgb(color) : color);
        }
    }
    return picture;
}

namespace detail {

float mip_level(const Pyramid& pyramid, const Uv& uv) { return one_lane::level_of_detail(pyramid, uv.dx, uv.dy); }

Floats mip_level(const Pyramid& pyramid, const Uvs& uv) { return MULTUM_DISPATCH(levels_of_detail)(pyramid, uv); }

Colors mip_filter(const Pyramid& pyramid, Filter filter, const Uvs& uv, const Floats& levels) {
    return MULTUM_DISPATCH(sample_packet)(pyramid, filter, uv.value, levels, uv.size);
}

}  // namespace detail
}  // namespace multum
