#include "multum/volume_texture.hpp"

#include <string>

#include "image/layout.hpp"
#include "multum/error.hpp"
#include "shading/recorder.hpp"
#include "shading/stock.hpp"
#include "texture/downsample.hpp"
#include "texture/sampler.hpp"
#include "texture/students_reads.hpp"

#define MULTUM_KERNELS "texture/volume_texture-inl.h"
#include "simd/each_target.hpp"

namespace multum {
namespace {

namespace one_lane = detail::one_lane;
using detail::Pyramid;
using detail::Recorder;

struct Extent {
    int width, height, depth;

    [[nodiscard]] Extent halved() const {
        return {detail::halved(width), detail::halved(height), detail::halved(depth)};
    }
    [[nodiscard]] std::string text() const { return detail::size_text(width, height) + "x" + std::to_string(depth); }
    friend bool operator==(Extent, Extent) = default;
};

void check(Extent size) {
    if (std::min({size.width, size.height, size.depth}) >= 1 &&
        std::max({size.width, size.height, size.depth}) <= max_volume_side &&
        std::int64_t{size.width} * size.height * size.depth <= max_volume_texels)
        return;
    throw Error("the 3D texture is " + size.text() + ": each side must be from 1 to " +
                std::to_string(max_volume_side) + ", with at most " + std::to_string(max_volume_texels) +
                " texels in all");
}

void check(const VolumeOptions& options) {
    const std::string filter = name_of(options.filter);
    if (!detail::is_mip_filter(options.filter)) {
        throw Error("the " + filter +
                    " filter is for flat textures: give a 3D texture one of the six from nearest to trilinear");
    }
    const VolumeWraps wrap = options.wrap;
    detail::check_border(options.border, wrap.u == Wrap::border || wrap.v == Wrap::border || wrap.w == Wrap::border);
}

template <class Picture>
Extent extent_of(std::span<const Picture> slices, const std::string& level) {
    if (slices.empty()) throw Error(level + " has no slices");
    const Extent size = {slices[0].width(), slices[0].height(), static_cast<int>(slices.size())};
    for (std::size_t z = 1; z < slices.size(); ++z) {
        if (slices[z].width() == size.width && slices[z].height() == size.height) continue;
        throw Error("slice " + std::to_string(z) + " of " + level + " is " +
                    detail::size_text(slices[z].width(), slices[z].height()) + ", but slice 0 is " +
                    detail::size_text(size.width, size.height));
    }
    return size;
}

template <class Picture>
std::shared_ptr<const Pyramid> checked_pyramid(const detail::SlicedLevels<Picture>& levels,
                                               const VolumeOptions& options) {
    check(options);
    if (levels.empty()) throw Error("a 3D texture needs at least one level");
    Extent before = extent_of(levels[0], "the 3D texture");
    check(before);
    for (std::size_t i = 1; i < levels.size(); before = before.halved(), ++i) {
        const std::string name = "the 3D texture's level " + std::to_string(i);
        if (before == before.halved()) throw Error(name + " is one too many: the level before it is 1x1x1");
        if (const Extent size = extent_of(levels[i], name); size != before.halved()) {
            throw Error(name + " is " + size.text() + ": after " + before.text() + " it must be " +
                        before.halved().text());
        }
    }
    return detail::build_sliced_pyramid(levels,
                                        {.wrap = {options.wrap.u, options.wrap.v},
                                         .srgb = options.srgb,
                                         .alpha_is_data = options.alpha_is_data,
                                         .border = options.border,
                                         .floats = options.floats,
                                         .mipmaps = options.mipmaps},
                                        options.wrap.w);
}

VolumeOptions with_floats(VolumeOptions options) {
    options.floats = true;
    return options;
}

Color sample_one(const Pyramid& pyramid, Filter filter, const Uvw& uvw, float level) {
    Recorder* const recorder = Recorder::current();
    if (recorder == nullptr) {
        return one_lane::with_source(pyramid, [&](const auto& source) {
            return one_lane::color_of(pyramid, one_lane::volume_filtered(source, filter, uvw.value, level));
        });
    }
    return recorder->report(detail::record_volume(pyramid, filter, uvw, level));
}

/// `first_lane()` is asked for only if someone is listening, and then only that lane is the recorded pixel's.
template <class FirstLane>
Colors sample_all(const Pyramid& pyramid, Filter filter, const Vec3s& uvw, const Floats& levels, int size,
                  const FirstLane& first_lane) {
    Colors colors = MULTUM_DISPATCH(volume_packet)(pyramid, filter, uvw, levels, size);
    if (Recorder::current() != nullptr && size > 0) colors.set(0, sample_one(pyramid, filter, first_lane(), levels[0]));
    return colors;
}

}  // namespace

VolumeTexture::VolumeTexture(std::span<const Image> slices, const VolumeOptions& options)
    : pyramid_(checked_pyramid<Image>({slices}, options)), options_(options) {}

VolumeTexture::VolumeTexture(std::span<const RgbaFloatImage> slices, const VolumeOptions& options)
    : pyramid_(checked_pyramid<RgbaFloatImage>({slices}, with_floats(options))), options_(with_floats(options)) {}

VolumeTexture::VolumeTexture(std::span<const std::vector<Image>> levels, const VolumeOptions& options)
    : pyramid_(checked_pyramid(detail::SlicedLevels<Image>(levels.begin(), levels.end()), options)),
      options_(options) {}

VolumeTexture::VolumeTexture(std::span<const std::vector<RgbaFloatImage>> levels, const VolumeOptions& options)
    : pyramid_(
          checked_pyramid(detail::SlicedLevels<RgbaFloatImage>(levels.begin(), levels.end()), with_floats(options))),
      options_(with_floats(options)) {}

VolumeTexture VolumeTexture::painted(int width, int height, int depth, Color (*call)(const void*, Vec3),
                                     const void* function, const VolumeOptions& options) {
    check({width, height, depth});
    const auto paint = [&](auto slices) {
        for (int z = 0; z < depth; ++z) {
            const float w = (static_cast<float>(z) + 0.5f) / static_cast<float>(depth);
            slices.emplace_back(detail::painted(width, height, [&](Vec2 uv) {
                return call(function, {uv.x, uv.y, w});
            }));
        }
        return VolumeTexture(slices, options);
    };
    return options.floats ? paint(std::vector<RgbaFloatImage>()) : paint(std::vector<Image>());
}

Color VolumeTexture::sample(const Uvw& uvw) const {
    return sample_one(*pyramid_, options_.filter, uvw, one_lane::volume_level_of_detail(*pyramid_, uvw.dx, uvw.dy));
}

Colors VolumeTexture::sample(const Uvws& uvw) const {
    const Floats levels = MULTUM_DISPATCH(volume_levels)(*pyramid_, uvw);
    return sample_all(*pyramid_, options_.filter, uvw.value, levels, uvw.size, [&] { return uvw[0]; });
}

Color VolumeTexture::sample(Vec3 uvw, float level) const {
    return sample_one(*pyramid_, options_.filter, {uvw}, level);
}

Colors VolumeTexture::sample(const Vec3s& uvw, const Floats& level) const {
    return sample_all(*pyramid_, options_.filter, uvw, level, packet_size, [&] { return Uvw{uvw[0]}; });
}

Color VolumeTexture::texel(int x, int y, int z, int level) const {
    const TexelRead texel = detail::texel_at(*pyramid_, x, y, z, detail::checked_level(*pyramid_, level));
    if (Recorder::current() == nullptr) return texel.color;
    return Recorder::current()->report(detail::lookup_of(*pyramid_, texel));
}

Map<Color> VolumeTexture::solid(const Mat4& model) const {
    const Mat4 uvw_from_world = translate({0.5f, 0.5f, 0.5f}) * scale(0.5f) * inverse(model);
    return detail::stock([volume = *this, uvw_from_world](const Fragments& f) {
        return volume.sample(Uvws{transform_point(uvw_from_world, f.position()),
                                  transform_direction(uvw_from_world, f.position_dx()),
                                  transform_direction(uvw_from_world, f.position_dy()), f.size()});
    });
}

int VolumeTexture::level_count() const { return pyramid_->level_count; }
int VolumeTexture::width(int level) const {
    return static_cast<int>(pyramid_->width[detail::checked_level(*pyramid_, level)]);
}
int VolumeTexture::height(int level) const {
    return static_cast<int>(pyramid_->height[detail::checked_level(*pyramid_, level)]);
}
int VolumeTexture::depth(int level) const {
    return static_cast<int>(pyramid_->depth[detail::checked_level(*pyramid_, level)]);
}

}  // namespace multum
