#pragma once

#include <array>
#include <memory>
#include <span>
#include <type_traits>

#include "multum/memory.hpp"
#include "multum/texture.hpp"
#include "multum/uvw.hpp"

namespace multum {

namespace detail {
struct CubeAtlas;
}

inline constexpr int max_cube_map_side = 4096;

struct CubeMapOptions {
    /// The images are sRGB: decode them, and filter in linear light.
    bool srgb = false;
    /// These three are as in `TextureOptions`.
    bool alpha_is_data = false;
    bool floats = false;
    bool mipmaps = true;
};

/// A color for each direction, kept on the six faces of a cube: a sky, or what a mirror sees. It is filtered
/// trilinearly, and across the cube's edges and corners, so that no level shows a seam. It never changes, so copies
/// share their texels and threads may share a map.
class CubeMap {
public:
    /// The faces at +x, -x, +y, -y, +z and -z, turned as OpenGL has them and as sky boxes are published. Throws unless
    /// they are squares of one size, up to `max_cube_map_side`.
    explicit CubeMap(const std::array<Image, 6>& faces, const CubeMapOptions& options = {});

    /// From floats, which may be above 1. It is a template so that faces in bare braces are still `Image`s.
    template <class = void>
    explicit CubeMap(const std::array<RgbaFloatImage, 6>& faces, const CubeMapOptions& options = {})
        : CubeMap(std::span(&faces, 1), options) {}

    /// From the faces of your own levels, level 0 first, such as ever more blurred reflections. Each has half the side
    /// of the one before, rounded down. Any that are missing at the end are made from the last.
    explicit CubeMap(std::span<const std::array<Image, 6>> levels, const CubeMapOptions& options = {});
    explicit CubeMap(std::span<const std::array<RgbaFloatImage, 6>> levels, const CubeMapOptions& options = {});

    /// Filled with `function(direction)`, a `Color`, at the center of each texel. The direction has length 1, and the
    /// colors are stored as an image's are, unless the options ask for floats.
    template <class Function>
    requires std::is_invocable_r_v<Color, const Function&, Vec3> CubeMap(int side, Function function,
                                                                         const CubeMapOptions& options = {})
        : CubeMap(painted(
              side, [](const void* held, Vec3 d) -> Color { return (*static_cast<const Function*>(held))(d); },
              &function, options)) {}

    /// The filtered color in a direction, which may have any length but zero. Its derivatives pick the level.
    [[nodiscard]] Color sample(const Uvw& direction) const;
    [[nodiscard]] Colors sample(const Uvws& direction) const;

    /// At a level of your choosing; a coarse one is a blurred reflection. Levels past either end use the end level.
    [[nodiscard]] Color sample(Vec3 direction, float level) const;
    [[nodiscard]] Colors sample(const Vec3s& direction, const Floats& level) const;

    /// Sampled along `eye_ray`: `view.fill(Unlit{map.sky()})`.
    [[nodiscard]] Map<Color> sky() const;
    /// Sampled along `mirror_ray`: `view.draw(teapot, Unlit{map.reflection()})` is chrome.
    [[nodiscard]] Map<Color> reflection() const;

    [[nodiscard]] int side() const;
    [[nodiscard]] int level_count() const;

private:
    static CubeMap painted(int side, Color (*call)(const void*, Vec3), const void* function,
                           const CubeMapOptions& options);

    detail::Handle<detail::CubeAtlas> atlas_;
};

}  // namespace multum
