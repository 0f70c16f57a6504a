#pragma once

#include <memory>
#include <type_traits>

#include "multum/image.hpp"
#include "multum/map.hpp"
#include "multum/uv.hpp"

namespace multum {

namespace detail {
struct Pyramid;
}

/// How the texels under a pixel become one color.
enum class Filter {
    /// One texel of level 0.
    nearest,
    /// Four texels of level 0.
    bilinear,
    /// One texel of the nearest level.
    nearest_mip,
    /// Four texels of the nearest level.
    bilinear_mip,
    /// One texel from each of two levels.
    nearest_mip_linear,
    /// Four texels from each of two levels.
    trilinear,
};

/// What lies outside uv's range of 0 to 1.
enum class Wrap { repeat, clamp, mirror };

/// One mode for both axes, or `{for_u, for_v}`.
struct Wraps {
    Wrap u, v;
    constexpr Wraps(Wrap both = Wrap::repeat) : u(both), v(both) {}
    constexpr Wraps(Wrap for_u, Wrap for_v) : u(for_u), v(for_v) {}
};

struct TextureOptions {
    Filter filter = Filter::trilinear;
    Wraps wrap = Wrap::repeat;
    /// The image is sRGB: decode it, and filter in linear light.
    bool srgb = false;
    /// The fourth channel is not opacity, so do not weigh colors by it when filtering.
    bool alpha_is_data = false;
};

/// An image with its MIP pyramid, ready to be sampled. It never changes, so copies share their texels and threads may
/// share a texture. As a material's input, it is sampled at the fragment's uv.
///
/// uv runs from (0, 0) at the image's bottom left to (1, 1) at its top right; texel i of n is centered at
/// (i + 0.5) / n. Level 0 is the image, and each level after it has half the sides, rounded down, until 1x1.
class Texture {
public:
    explicit Texture(const Image& image, const TextureOptions& options = {});

    /// Filled with `function(uv)`, a `Color`, at the center of each texel. The colors are stored as an image's are.
    template <class Function>
    requires std::is_invocable_r_v<Color, const Function&, Vec2> Texture(int width, int height,
                                                                         const Function& function,
                                                                         const TextureOptions& options = {})
        : Texture(paint(width, height, function), options) {}

    /// The filtered color, with straight alpha. The level is log2 of the longer of uv's two derivatives, in texels.
    [[nodiscard]] Color sample(const Uv& uv) const;
    [[nodiscard]] Colors sample(const Uvs& uv) const;

    /// At a level of your choosing. Levels past either end use the end level.
    [[nodiscard]] Color sample(Vec2 uv, float level) const;
    [[nodiscard]] Colors sample(const Vec2s& uv, const Floats& level) const;

    operator Map<Color>() const;

    /// The same texels, shared, under another filter.
    [[nodiscard]] Texture with_filter(Filter filter) const;

    [[nodiscard]] const TextureOptions& options() const { return options_; }
    [[nodiscard]] int level_count() const;
    /// These throw if there is no such level.
    [[nodiscard]] int width(int level = 0) const;
    [[nodiscard]] int height(int level = 0) const;
    /// A level as a picture, encoded as the image was.
    [[nodiscard]] Image image(int level = 0) const;

private:
    template <class Function>
    static Image paint(int width, int height, const Function& function) {
        Image image(width, height);
        const Vec2 size = {static_cast<float>(width), static_cast<float>(height)};
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                const Vec2 center = {static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f};
                image.at(x, height - 1 - y) = to_rgba8(function(center / size));
            }
        }
        return image;
    }

    std::shared_ptr<const detail::Pyramid> pyramid_;
    TextureOptions options_;
};

[[nodiscard]] Texture load_texture(const Path& path, const TextureOptions& options = {});

}  // namespace multum
