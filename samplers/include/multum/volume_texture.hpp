#pragma once

// 3D textures. multum.hpp does not include this header.

#include <span>
#include <type_traits>
#include <vector>

#include "multum/texture.hpp"
#include "multum/uvw.hpp"

namespace multum {

inline constexpr int max_volume_side = 2048;
inline constexpr int max_volume_texels = 512 * 512 * 1024;

/// One mode for all three axes, or `{for_u, for_v, for_w}`.
struct VolumeWraps {
    Wrap u, v, w;
    constexpr VolumeWraps(Wrap all = Wrap::repeat) : u(all), v(all), w(all) {}
    constexpr VolumeWraps(Wrap for_u, Wrap for_v, Wrap for_w) : u(for_u), v(for_v), w(for_w) {}
};

/// Each is as in `TextureOptions`.
struct VolumeOptions {
    /// One of the first six. Each has one more axis than in a flat texture: `bilinear` blends eight texels of level 0,
    /// and `trilinear` eight from each of two levels.
    Filter filter = Filter::trilinear;
    VolumeWraps wrap = {};
    bool srgb = false;
    /// Set this unless alpha is opacity and varies. Bytes that are weighed by alpha take twice the memory.
    bool alpha_is_data = false;
    Color border = {0, 0, 0, 0};
    bool floats = false;
    bool mipmaps = true;
};

/// A color for each point of a box: smoke, a medical scan, a block of marble, or a table of colors. It never changes,
/// so copies share their texels and threads may share a texture.
///
/// It is a stack of slices. u and v run across each as they do across a `Texture`, and w runs from 0 before the first
/// to 1 after the last. Each level has half the sides of the one before, rounded down, until 1x1x1.
///
/// The constructors throw if the slices differ in size, are over the limits above, or an option is out of its range.
class VolumeTexture {
public:
    explicit VolumeTexture(std::span<const Image> slices, const VolumeOptions& options = {});
    explicit VolumeTexture(std::span<const RgbaFloatImage> slices, const VolumeOptions& options = {});

    /// From the slices of your own levels, level 0 first. Any levels that are missing at the end are made from the
    /// last.
    explicit VolumeTexture(std::span<const std::vector<Image>> levels, const VolumeOptions& options = {});
    explicit VolumeTexture(std::span<const std::vector<RgbaFloatImage>> levels, const VolumeOptions& options = {});

    /// Filled with `function(uvw)`, a `Color`, at the center of each texel.
    template <class Function>
    requires std::is_invocable_r_v<Color, const Function&, Vec3> VolumeTexture(int width, int height, int depth,
                                                                               Function function,
                                                                               const VolumeOptions& options = {})
        : VolumeTexture(painted(
              width, height, depth,
              [](const void* held, Vec3 uvw) -> Color { return (*static_cast<const Function*>(held))(uvw); }, &function,
              options)) {}

    /// The filtered color, with straight alpha. The level is log2 of the longer of the two derivatives, in texels.
    [[nodiscard]] Color sample(const Uvw& uvw) const;
    [[nodiscard]] Colors sample(const Uvws& uvw) const;

    /// At a level of your choosing, as along a ray. A whole level is the quickest. Levels past either end use the end.
    [[nodiscard]] Color sample(Vec3 uvw, float level) const;
    [[nodiscard]] Colors sample(const Vec3s& uvw, const Floats& level) const;

    /// One texel, decoded, with straight alpha. The wrap modes say what lies outside. Throws if there is no such level.
    [[nodiscard]] Color texel(int x, int y, int z, int level = 0) const;

    /// Sampled at the fragment's position, as if the mesh were carved from it: `Phong{marble.solid()}`.
    /// The texture fills `cube()`, drawn with `model`. Throws if that has no inverse.
    [[nodiscard]] Map<Color> solid(const Mat4& model = {}) const;

    [[nodiscard]] const VolumeOptions& options() const { return options_; }
    [[nodiscard]] int level_count() const;
    /// These throw if there is no such level.
    [[nodiscard]] int width(int level = 0) const;
    [[nodiscard]] int height(int level = 0) const;
    [[nodiscard]] int depth(int level = 0) const;

private:
    static VolumeTexture painted(int width, int height, int depth, Color (*call)(const void*, Vec3),
                                 const void* function, const VolumeOptions& options);

    detail::Handle<detail::Pyramid> pyramid_;
    VolumeOptions options_;
};

}  // namespace multum
