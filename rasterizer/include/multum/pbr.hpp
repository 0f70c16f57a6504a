#pragma once

#include <optional>

#include "multum/light.hpp"
#include "multum/shader.hpp"

// multum.hpp does not include this header.
namespace multum {

namespace detail {
class Surroundings;
}

/// glTF's metallic-roughness material, with the light that bounces more than once between microfacets put back.
/// docs/physically-based.md has the equations.
///
/// It takes and gives linear light, with no upper limit. So give it sRGB textures, and draw `tone_mapped(pbr)` into an
/// sRGB frame. A light of color 1 is pi lux: a matte white surface that faces it comes out near 1, as under `Phong`.
/// Like `Phong`, it multiplies `color` by the vertex colors, ends with the fog, and may be called from a shader.
struct Pbr {
    /// The color of a metal's reflection, and of what anything else scatters.
    Map<Color> color = gray(1);
    /// These are from 0 to 1.
    Map<float> metalness = 0;
    Map<float> roughness = 0.5f;
    /// A `LightProbe`, for the light that comes from all round. The view's lights are added to it.
    std::shared_ptr<const detail::Surroundings> probe = {};
    /// In world space and of any length, in place of the mesh's normal.
    std::optional<Map<Vec3>> normal = {};
    /// Two inputs in one texture, as glTF packs them: blue multiplies `metalness`, and green `roughness`.
    Map<Color> metal_rough = gray(1);
    /// The share of the probe's light that arrives.
    Map<float> occlusion = 1;
    Map<Color> emissive = gray(0);
    Map<float> opacity = 1;
    /// The share of the light that passes through instead of being scattered. `Pbr` only leaves it out:
    /// `draw_surfaces` also shows what is behind.
    Map<float> transmission = 0;
    /// As in `Phong`.
    bool two_sided = false;

    [[nodiscard]] Colors operator()(const Fragments& fragments) const;
    [[nodiscard]] Color operator()(const Fragment& fragment) const;
    operator Shader() const;
    friend bool operator==(const Pbr&, const Pbr&) = default;
};

template <>
inline constexpr bool detail::is_material<Pbr> = true;

}  // namespace multum
