#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>

#include "multum/filter.hpp"
#include "multum/float_image.hpp"
#include "multum/image.hpp"
#include "multum/map.hpp"
#include "multum/memory.hpp"
#include "multum/uv.hpp"

namespace multum {

class Texture;

namespace detail {
struct Pyramid;
struct Sampler;

/// `function(uv)` at the center of each pixel.
template <class Picture = RgbaFloatImage, class Function>
Picture painted(int width, int height, const Function& function) {
    Picture picture(width, height);
    const Vec2 size = {static_cast<float>(width), static_cast<float>(height)};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Vec2 center = {static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f};
            if constexpr (std::is_same_v<Picture, Image>) {
                picture.at(x, height - 1 - y) = to_rgba8(function(center / size));
            } else {
                picture.at(x, height - 1 - y) = function(center / size);
            }
        }
    }
    return picture;
}

}  // namespace detail

/// What lies outside uv's range of 0 to 1.
enum class Wrap { repeat, clamp, mirror, border };

/// One mode for both axes, or `{for_u, for_v}`.
struct Wraps {
    Wrap u, v;
    /// `Wrap::repeat`, unless what makes the texture has a default of its own.
    constexpr Wraps() : u(Wrap::repeat), v(Wrap::repeat), chosen_(false) {}
    constexpr Wraps(Wrap both) : u(both), v(both) {}
    constexpr Wraps(Wrap for_u, Wrap for_v) : u(for_u), v(for_v) {}

    /// These modes if they were chosen, and else `fallback`.
    [[nodiscard]] constexpr Wraps or_else(Wraps fallback) const {
        return chosen_ || u != Wrap::repeat || v != Wrap::repeat ? *this : fallback;
    }

    /// For `auto [u, v] = wraps`.
    template <std::size_t i>
    [[nodiscard]] constexpr Wrap& get() {
        return i == 0 ? u : v;
    }
    template <std::size_t i>
    [[nodiscard]] constexpr const Wrap& get() const {
        return i == 0 ? u : v;
    }

private:
    bool chosen_ = true;
};

/// How each level is made from the one before.
enum class Downsampling {
    /// The mean of the area that a texel covers.
    box,
    /// A windowed sinc of three lobes: sharper, with a faint halo at hard edges.
    lanczos,
};

/// A filter of your own. `level` is from 0 to `texture.level_count() - 1`. `texture` has the same texels but none of
/// your stages and no options for the level, so you may call its `sample` as well as its `texel`.
using FilterFunction = Color (*)(const Texture& texture, const Uv& uv, float level);

/// Your own functions in place of a texture's. Set any of them; every material obeys them, in both widths. They are
/// called from several threads at once, so they must be pure.
struct TextureStages {
    /// The level for a pixel across which uv changes by `dx` and `dy`, both in texels of level 0. It need not be a
    /// level that exists. `anisotropic`, `ewa` and `grid` ask about one probe's share of the footprint.
    ///
    /// Agrees with ours if OpenGL allows it: with mu the larger of |dx.x| and |dy.x|, and mv that of |dx.y| and |dy.y|,
    /// it is from log2 max(mu, mv) to log2 (mu + mv), give or take 0.1.
    float (*level)(Vec2 dx, Vec2 dy) = nullptr;

    /// The level after `level`, with half the sides, rounded down, but at least 1. It runs when the texture is made.
    /// Agrees with the texture's `downsampling` within 1.5/255, once colors are weighed by alpha.
    Image (*downsample)(const Image& level) = nullptr;

    /// In place of the texture's `filter`, with which it agrees if it is within 2/255, once colors are weighed by
    /// alpha, of what that gives within 1/256 of a texel and of a level.
    FilterFunction filter = nullptr;

    friend bool operator==(const TextureStages&, const TextureStages&) = default;
};

struct TextureOptions {
    Filter filter = Filter::trilinear;
    Wraps wrap = {};
    /// The image is sRGB: decode it, and filter in linear light.
    bool srgb = false;
    /// The fourth channel is not opacity, so do not weigh colors by it when filtering.
    bool alpha_is_data = false;

    /// The filter where the level is 0 or less, so that a texel is at least as large as a pixel. Unset, it is `filter`.
    std::optional<Filter> magnification = {};
    /// From 1 to 16. For `anisotropic` and `ewa`, a footprint that is narrower than its length over this is widened.
    /// For `grid`, it is the most probes.
    int max_anisotropy = 16;

    /// Added to every level, which is then kept from `min_level` to `max_level`. A positive bias blurs. These do not
    /// reach the filters that choose no level: `nearest`, `bilinear`, `summed_area` and `area`.
    float level_bias = 0;
    float min_level = 0;
    float max_level = std::numeric_limits<float>::infinity();

    /// What `Wrap::border` puts outside the image. It is stored as a pixel of the image would be.
    Color border = {0, 0, 0, 0};

    Downsampling downsampling = Downsampling::box;
    /// Pixels for which this is true become transparent, and their color reaches no sample:
    /// `.color_key = [](Rgba8 p) { return p.r + p.g + p.b > 600; }`.
    bool (*color_key)(Rgba8 pixel) = nullptr;
    /// The `alpha_test` that the texture will be drawn with, above 0 and below 1. Each level's alpha is scaled so that
    /// as much of it passes as of level 0, and so far trees keep their leaves.
    std::optional<float> keep_coverage = {};

    TextureStages stages = {};

    /// Keep texels as floats, so that values above 1 and below 0 survive. A texture that is made from an
    /// `RgbaFloatImage` always does. NaN is kept as 0, and nothing beyond 1e30 either way.
    /// `color_key`, `keep_coverage`, a `downsample` stage and the `summed_area` filter work on bytes, and throw.
    bool floats = false;
    /// If false, the texture has only the levels that it is given, which from one image is level 0 alone.
    bool mipmaps = true;
};

/// An image with its MIP pyramid, ready to be sampled. It never changes, so copies share their texels and threads may
/// share a texture. As a material's input, it is sampled at the fragment's uv.
///
/// uv runs from (0, 0) at the image's bottom left to (1, 1) at its top right; texel i of n is centered at
/// (i + 0.5) / n. Level 0 is the image, and each level after it has half the sides, rounded down, until 1x1.
class Texture {
public:
    /// Throws if an option is out of its range.
    explicit Texture(const Image& image, const TextureOptions& options = {});

    /// From your own levels, level 0 first. Any that are missing at the end are made from the last.
    /// Throws if there is none, or if one has the wrong size.
    explicit Texture(std::span<const Image> levels, const TextureOptions& options = {});

    /// The same two from floats. They are templates so that `Texture({4, 4})` still means an `Image`.
    template <class = void>
    explicit Texture(const RgbaFloatImage& image, const TextureOptions& options = {})
        : Texture(of_floats({&image, 1}, options)) {}
    template <class = void>
    explicit Texture(std::span<const RgbaFloatImage> levels, const TextureOptions& options = {})
        : Texture(of_floats(levels, options)) {}

    /// Filled with `function(uv)`, a `Color`, at the center of each texel. The colors are stored as an image's are,
    /// unless the options ask for floats.
    template <class Function>
    requires std::is_invocable_r_v<Color, const Function&, Vec2> Texture(int width, int height,
                                                                         const Function& function,
                                                                         const TextureOptions& options = {})
        : Texture(options.floats ? Texture(detail::painted(width, height, function), options)
                                 : Texture(detail::painted<Image>(width, height, function), options)) {}

    /// The filtered color, with straight alpha. The level is log2 of the longer of uv's two derivatives, in texels.
    /// For derivatives of your own, pass `Uv(at, dx, dy)`.
    [[nodiscard]] Color sample(const Uv& uv) const;
    [[nodiscard]] Colors sample(const Uvs& uv) const;
    void sample(Vec2 uv) const = delete;          // a Vec2 has no derivatives: pass f.uv(), or add a level
    void sample(const Vec2s& uv) const = delete;  // a Vec2s has no derivatives: pass f.uv(), or add a level

    /// At a level of your choosing. Levels past either end use the end level. The options' bias and limits still apply,
    /// and a filter that needs a footprint takes a square of 2^level texels.
    [[nodiscard]] Color sample(Vec2 uv, float level) const;
    [[nodiscard]] Colors sample(const Vec2s& uv, const Floats& level) const;
    /// The same. The derivatives are not read.
    [[nodiscard]] Color sample(const Uv& uv, float level) const;
    [[nodiscard]] Colors sample(const Uvs& uv, const Floats& level) const;

    /// One texel, decoded, with straight alpha. (0, 0) is at the bottom left, as it is for uv, and the wrap mode says
    /// what lies outside. Throws if there is no such level.
    [[nodiscard]] Color texel(int x, int y, int level = 0) const;

    operator Map<Color>() const;

    /// The same texels, shared, under another filter: one of ours, which also replaces any of yours, or one of yours.
    [[nodiscard]] Texture with_filter(Filter filter) const;
    [[nodiscard]] Texture with_filter(FilterFunction filter) const;

    [[nodiscard]] const TextureOptions& options() const { return options_; }
    /// Whether the texture is free of your stages, so that its draws can be queued.
    [[nodiscard]] bool self_contained() const { return options_.stages == TextureStages{}; }
    [[nodiscard]] int level_count() const;
    /// These throw if there is no such level.
    [[nodiscard]] int width(int level = 0) const;
    [[nodiscard]] int height(int level = 0) const;
    /// A level as a picture, encoded as the image was.
    [[nodiscard]] Image image(int level = 0) const;
    [[nodiscard]] RgbaFloatImage float_image(int level = 0) const;

private:
    static Texture of_floats(std::span<const RgbaFloatImage> levels, const TextureOptions& options);

    static std::uint64_t new_identity();
    [[nodiscard]] const Colors* sampled_for_packet(const Uv& uv) const;

    friend struct detail::Sampler;
    explicit Texture(detail::Sampler sampler);
    [[nodiscard]] detail::Sampler sampler() const;

    detail::Handle<detail::Pyramid> pyramid_;
    TextureOptions options_;
    /// Null if the options ask for a MIP filter and no more, which takes a shorter path.
    detail::Handle<detail::Sampler> sampler_;
    /// Copies share it, and no other texture has it.
    std::uint64_t identity_ = new_identity();
};

/// By `load_image`, or if the options ask for floats, by `load_float_image`.
[[nodiscard]] Texture load_texture(const Path& path, const TextureOptions& options = {});

}  // namespace multum

template <>
struct std::tuple_size<multum::Wraps> : std::integral_constant<std::size_t, 2> {};
template <std::size_t i>
struct std::tuple_element<i, multum::Wraps> : std::type_identity<multum::Wrap> {};
