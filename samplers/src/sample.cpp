#include "multum/texture.hpp"
#include "pyramid.hpp"

#define MULTUM_KERNELS "sample-inl.h"
#include "simd/each_target.hpp"

namespace multum {

namespace one_lane = detail::one_lane;

Color Texture::sample(const Uv& uv) const {
    return sample(uv.value, one_lane::level_of_detail(*pyramid_, uv.dx, uv.dy));
}

Color Texture::sample(Vec2 uv, float level) const { return one_lane::sample_at(*pyramid_, options_.filter, uv, level); }

Colors Texture::sample(const Uvs& uv) const {
    const Floats levels = MULTUM_DISPATCH(levels_of_detail)(*pyramid_, uv);
    return MULTUM_DISPATCH(sample_packet)(*pyramid_, options_.filter, uv.value, levels, uv.size);
}

Colors Texture::sample(const Vec2s& uv, const Floats& level) const {
    return MULTUM_DISPATCH(sample_packet)(*pyramid_, options_.filter, uv, level, packet_size);
}

Image Texture::image(int level) const {
    Image picture(width(level), height(level));
    const one_lane::Level layout = one_lane::level_at(*pyramid_, level);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const int word = one_lane::word_at(layout, x + 1, y + 1);
            const Color color = one_lane::color_of(*pyramid_, one_lane::read_texel(*pyramid_, word));
            picture.at(x, picture.height() - 1 - y) = to_rgba8(pyramid_->srgb ? encode_srgb(color) : color);
        }
    }
    return picture;
}

}  // namespace multum
