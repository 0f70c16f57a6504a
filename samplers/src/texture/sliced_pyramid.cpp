// Pyramids that are worked out in floats: those of float textures, and of 3D textures, which are stacks of slices.
// A flat texture is a stack of one.

#include <algorithm>
#include <vector>

#include "math/number_text.hpp"
#include "multum/error.hpp"
#include "simd/scalar.hpp"
#include "texture/downsample.hpp"
#include "texture/pyramid.hpp"

namespace multum::detail {
namespace {

Color color_of(Color pixel) { return pixel; }
Color color_of(Rgba8 pixel) { return scalar::unpack(std::bit_cast<std::int32_t>(pixel)); }

Color decoded(Color pixel) {
    for (const float channel : {pixel.r, pixel.g, pixel.b}) {
        if (channel >= 0 && channel <= 1) continue;
        throw Error("the texture is marked srgb, but it holds " + to_text(channel) +
                    ", and sRGB runs from 0 to 1: light above 1 is linear already, so drop srgb");
    }
    return decode_srgb(pixel);
}

/// As the filters want it.
MULTUM_INLINE Vec4 texel_of(const Pyramid& pyramid, Color pixel) {
    if (pyramid.srgb) pixel = decoded(pixel);
    return scalar::as_float4(scalar::tamed(pyramid.premultiplied ? pixel * pixel.a : pixel));
}

template <class Picture>
Texels<Vec4> texels_of(const Pyramid& pyramid, const Picture& picture) {
    const auto pixels = picture.pixels();
    Texels<Vec4> texels(pixels.size());
    std::transform(pixels.begin(), pixels.end(), texels.begin(),
                   [&](auto pixel) { return texel_of(pyramid, color_of(pixel)); });
    return texels;
}

/// If it does not, weighing colors by it would change nothing.
template <class Picture>
bool alpha_varies(const SlicedLevels<Picture>& levels, const std::optional<Color>& border) {
    const float first = border ? border->a : color_of(levels[0][0].pixels()[0]).a;
    for (const std::span<const Picture> slices : levels) {
        for (const Picture& slice : slices) {
            const auto pixels = slice.pixels();
            if (std::any_of(pixels.begin(), pixels.end(), [&](auto pixel) { return color_of(pixel).a != first; }))
                return true;
        }
    }
    return false;
}

/// Stores slice `z` of a level, and stores it again at either end of the stack if the wrap mode puts it there.
void place_slice(Pyramid& pyramid, int level, int z, Rows<Vec4> rows, Vec4 border) {
    const int first = pyramid.first_word[level], depth = static_cast<int>(pyramid.depth[level]);
    if (!pyramid.is_3d) return lay_out(pyramid, first, rows, border);
    for (const int place : {-1, z, depth}) {
        if (wrapped_index(place, depth, pyramid.wrap_w) != z) continue;
        lay_out(pyramid, first + (place + 1) * pyramid.slice_words[level], rows, border);
    }
}

template <class Picture>
void add_levels(Pyramid& pyramid, const SlicedLevels<Picture>& given, Vec4 border, Downsampling downsampling) {
    // The slices of the level before, halved across and down, but not yet in number.
    std::vector<Texels<Vec4>> halves;
    for (int level = 0; level < pyramid.level_count; ++level) {
        const auto width = static_cast<int>(pyramid.width[level]), height = static_cast<int>(pyramid.height[level]);
        const bool makes_next = level + 1 >= std::ssize(given) && level + 1 < pyramid.level_count;
        std::vector<Texels<Vec4>> next_halves;
        for (int z = 0; z < static_cast<int>(pyramid.depth[level]); ++z) {
            const Texels<Vec4> texels =
                level < std::ssize(given) ? texels_of(pyramid, given[level][z]) : downsample_slices(halves, z);
            const Rows<Vec4> rows = {texels.data(), width, height};
            place_slice(pyramid, level, z, rows, border);
            if (!makes_next) continue;
            next_halves.push_back(downsampling == Downsampling::box ? downsample(rows)
                                                                    : downsample_lanczos(rows, pyramid.wrap));
        }
        halves = std::move(next_halves);

        if (pyramid.wrap_w != Wrap::border) continue;
        const Texels<Vec4> outside(static_cast<std::size_t>(width) * height, border);
        for (const int place : {0, static_cast<int>(pyramid.depth[level]) + 1}) {
            lay_out(pyramid, pyramid.first_word[level] + place * pyramid.slice_words[level],
                    {outside.data(), width, height}, border);
        }
    }
}

}  // namespace

template <class Picture>
std::shared_ptr<const Pyramid> build_sliced_pyramid(const SlicedLevels<Picture>& levels, const TextureOptions& options,
                                                    std::optional<Wrap> wrap_w) {
    auto pyramid = std::make_shared<Pyramid>();
    pyramid->wrap = options.wrap;
    pyramid->is_3d = wrap_w.has_value();
    pyramid->wrap_w = wrap_w.value_or(Wrap::clamp);
    pyramid->srgb = options.srgb;

    const Color border = options.floats ? options.border : to_color(to_rgba8(options.border));
    const bool shows_border = has_border(options.wrap) || wrap_w == Wrap::border;
    pyramid->premultiplied =
        !options.alpha_is_data && alpha_varies(levels, shows_border ? std::optional(border) : std::nullopt);
    pyramid->deep = !options.floats && (pyramid->srgb || pyramid->premultiplied);

    const Picture& first = levels[0][0];
    allocate_levels(*pyramid, first.width(), first.height(), static_cast<int>(levels[0].size()), levels.size(),
                    options);
    add_levels(*pyramid, levels, texel_of(*pyramid, border), options.downsampling);
    return pyramid;
}

template std::shared_ptr<const Pyramid> build_sliced_pyramid(const SlicedLevels<Image>&, const TextureOptions&,
                                                             std::optional<Wrap>);
template std::shared_ptr<const Pyramid> build_sliced_pyramid(const SlicedLevels<RgbaFloatImage>&, const TextureOptions&,
                                                             std::optional<Wrap>);

}  // namespace multum::detail
