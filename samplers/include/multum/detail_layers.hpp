#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "multum/hex_tiling.hpp"

// Fine textures that repeat over a coarse one, as grass and rock do over a terrain's color map.
namespace multum {

/// The values from `low` to `high`. Each end is a smooth step, `blur` wide and centered on it.
struct Band {
    float low = -std::numeric_limits<float>::infinity();
    float high = std::numeric_limits<float>::infinity();
    float blur = 0;
};

/// Which channel of a mask says where a layer lies.
enum class MaskChannel { none, red, green, blue, alpha };

/// A layer covers a pixel by the product of its mask, its slope band and its height band.
struct DetailLayer {
    Texture texture = Texture(Image(1, 1));
    /// How many times it fits into the mesh's uv.
    Vec2 repeats = {16, 16};
    MaskChannel mask = MaskChannel::none;
    /// Between the normal and +y, in degrees.
    Band slope_degrees = {};
    /// The world's y.
    Band height = {};
    /// Without it, the texture simply repeats.
    std::optional<HexTilingOptions> hex_tiling = HexTilingOptions{};
};

struct DetailOptions {
    /// A texture with a mask in its alpha needs `alpha_is_data`.
    Map<Color> mask = gray(1);
    /// The detail fades smoothly between these distances from the eye. Pixels beyond `fade_end` do not look it up.
    float fade_start = std::numeric_limits<float>::infinity();
    float fade_end = std::numeric_limits<float>::infinity();
    /// Scales the detail's contrast: 0 is none.
    float strength = 1;
};

/// `base`, multiplied by the layers' textures, each divided by its own mean color. So a layer gives the pattern, and
/// the base keeps its color and brightness, near and far. Later layers lie over earlier ones. Where none lies, or its
/// texture is clear, the base is unchanged; its alpha always is.
///
/// Throws if a band or the fade runs backward, or a number is negative or not finite where that makes no sense.
[[nodiscard]] Map<Color> with_detail(Map<Color> base, const std::vector<DetailLayer>& layers,
                                     const DetailOptions& options = {});

}  // namespace multum
