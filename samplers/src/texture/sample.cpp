#include <atomic>
#include <bit>

#include "multum/texture.hpp"
#include "shading/plain_run.hpp"
#include "shading/recorder.hpp"
#include "texture/pyramid.hpp"
#include "texture/sampler.hpp"
#include "texture/students_reads.hpp"

#define MULTUM_KERNELS "texture/sample-inl.h"
#include "simd/each_target.hpp"

namespace multum {

namespace one_lane = detail::one_lane;
using detail::Recorder;

namespace {

Color sample_floats(const detail::Pyramid& pyramid, Filter filter, Vec2 uv, float level) {
    return one_lane::with_filter(filter, [&](auto method) {
        const auto taps = method.locate(pyramid, one_lane::wrap(pyramid, uv), level);
        return one_lane::color_of(pyramid, method.filter(one_lane::FloatSource{pyramid}, taps));
    });
}

/// `convert` takes a color, encoded as the texture's image was, to a pixel.
template <class Picture, class Convert>
Picture picture_of(const detail::Pyramid& pyramid, int level, const Convert& convert) {
    Picture picture(static_cast<int>(pyramid.width[level]), static_cast<int>(pyramid.height[level]));
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const Color color = detail::texel_at(pyramid, x, y, 0, level).color;
            picture.at(x, picture.height() - 1 - y) = convert(pyramid.srgb ? encode_srgb(color) : color);
        }
    }
    return picture;
}

}  // namespace

std::uint64_t Texture::new_identity() {
    static std::atomic<std::uint64_t> next = 0;
    return next.fetch_add(1, std::memory_order_relaxed);
}

/// In a plain shader, and if `uv` is its pixel's own: this texture at every pixel of that packet. A sample in a packet
/// has the same bits as one by itself, and takes a tenth of the time.
const Colors* Texture::sampled_for_packet(const Uv& uv) const {
    detail::PlainRun* const run = detail::plain_run;
    if (run == nullptr || run->fragments.size() == 1 || (sampler_ && (!self_contained() || sampler_->reads != nullptr)))
        return nullptr;

    const Uvs& own = run->fragments.uv();
    const int lane = run->lane;
    const auto differs = [&](Vec2 v, const Vec2s& packet) {
        const auto bits = [](float x) { return std::bit_cast<std::uint32_t>(x); };
        return (bits(v.x) ^ bits(packet.x[lane])) | (bits(v.y) ^ bits(packet.y[lane]));
    };
    if ((differs(uv.value, own.value) | differs(uv.dx, own.dx) | differs(uv.dy, own.dy)) != 0) return nullptr;

    for (int i = 0; i < run->texture_count; ++i) {
        if (run->textures[i] == identity_) return &run->colors[i];
    }
    if (run->texture_count == detail::PlainRun::most_textures || Recorder::current() != nullptr) return nullptr;
    run->textures[run->texture_count] = identity_;
    return new (&run->colors[run->texture_count++]) Colors(sample(own));
}

Color Texture::sample(const Uv& uv) const {
    if (const Colors* colors = sampled_for_packet(uv)) return (*colors)[detail::plain_run->lane];
    if (sampler_) return sampler_->sample(uv, nullptr);
    if (Recorder::current() != nullptr) return sampler().sample(uv, nullptr);
    if (options_.floats) return sample_floats(*pyramid_, options_.filter, uv.value, detail::mip_level(*pyramid_, uv));
    return MULTUM_DISPATCH(one_pixel::sample)(*pyramid_, options_.filter, uv);
}

Colors Texture::sample(const Uvs& uv) const {
    if (sampler_) return sampler_->sample(uv, nullptr);
    if (Recorder::current() != nullptr) return sampler().sample(uv, nullptr);
    return MULTUM_DISPATCH(sample_footprints)(*pyramid_, options_.filter, uv);
}

Color Texture::sample(const Uv& uv, float level) const {
    if (sampler_) return sampler_->sample(uv, &level);
    if (Recorder::current() != nullptr) return sampler().sample(uv, &level);
    if (options_.floats) return sample_floats(*pyramid_, options_.filter, uv.value, level);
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
    const TexelRead texel = detail::texel_at(*pyramid_, x, y, 0, detail::checked_level(*pyramid_, level));
    if (Recorder::current() == nullptr) return texel.color;
    return Recorder::current()->report(detail::lookup_of(*pyramid_, texel));
}

Image Texture::image(int level) const {
    return picture_of<Image>(*pyramid_, detail::checked_level(*pyramid_, level),
                             [](Color color) { return to_rgba8(color); });
}

RgbaFloatImage Texture::float_image(int level) const {
    return picture_of<RgbaFloatImage>(*pyramid_, detail::checked_level(*pyramid_, level),
                                      [](Color color) { return color; });
}

namespace detail {

TexelRead texel_at(const Pyramid& pyramid, int x, int y, int z, int level) {
    const auto height = static_cast<int>(pyramid.height[level]);
    const int column = wrapped_index(x, static_cast<int>(pyramid.width[level]), pyramid.wrap.u);
    const int row = wrapped_index(y, height, pyramid.wrap.v);
    const int slice = pyramid.is_3d ? wrapped_index(z, static_cast<int>(pyramid.depth[level]), pyramid.wrap_w) : 0;
    // The last row has no band of its own, but the first row of a border holds the same.
    const int word = one_lane::word_at(one_lane::level_at(pyramid, level), column + 1, row == height ? 0 : row + 1) +
                     (pyramid.is_3d ? (slice + 1) * pyramid.slice_words[level] : 0);
    const Color color = one_lane::with_source(pyramid, [&](const auto& source) MULTUM_LAMBDA {
        return one_lane::color_of(pyramid, one_lane::read_texel(source, word));
    });
    return {level, column, row, color, 1, slice};
}

float mip_level(const Pyramid& pyramid, const Uv& uv) { return one_lane::level_of_detail(pyramid, uv.dx, uv.dy); }

Floats mip_level(const Pyramid& pyramid, const Uvs& uv) { return MULTUM_DISPATCH(levels_of_detail)(pyramid, uv); }

Colors mip_filter(const Pyramid& pyramid, Filter filter, const Uvs& uv, const Floats& levels) {
    return MULTUM_DISPATCH(sample_packet)(pyramid, filter, uv.value, levels, uv.size);
}

}  // namespace detail
}  // namespace multum
