#pragma once

#include <optional>

#include "multum/light.hpp"
#include "multum/shader.hpp"

// The stock materials, but for `Pbr`, which is in pbr.hpp. A shader of either width may call `Unlit` and `Phong`:
// `Phong{hide}(f) * 0.5f`. `Gouraud` cannot be called, since it works at the vertices. In all of them, `color` is
// multiplied by the mesh's vertex colors and its alpha by `opacity`, and the view's fog comes last.
namespace multum {

/// `color`, as it is.
struct Unlit {
    Map<Color> color = gray(1);
    Map<float> opacity = 1;

    [[nodiscard]] Colors operator()(const Fragments& fragments) const;
    [[nodiscard]] Color operator()(const Fragment& fragment) const;
    operator Shader() const;
    friend bool operator==(const Unlit&, const Unlit&) = default;
};

/// Phong's model, at every pixel. With unit vectors N (the normal), L (to a light), V (to the eye) and R (the mirror
/// image of L about N), and sums over the lights for which N.L > 0:
///
///     color * (ambient + diffuse * sum(light * N.L)) + specular * sum(light * max(R.V, 0)^shininess) + emissive
struct Phong {
    enum class Highlight {
        /// R.V, as above.
        phong,
        /// N.H in its place, where H is the unit vector halfway between L and V (Blinn, 1977). This is OpenGL's.
        /// It takes about four times the shininess to make a highlight as small.
        blinn,
    };

    Map<Color> color = gray(1);
    Map<Color> ambient = gray(0.2f);
    Map<Color> diffuse = gray(0.8f);
    Map<Color> specular = gray(0.3f);
    Map<float> shininess = 32;
    Map<Color> emissive = gray(0);
    /// In world space and of any length, in place of the mesh's normal.
    std::optional<Map<Vec3>> normal = {};
    Map<float> opacity = 1;
    Highlight highlight = Highlight::phong;
    /// Whether a back face is lit as a surface of its own, with the normal reversed. The maps of the lights and of the
    /// terms see that normal too, so shadows fall rightly on both faces.
    bool two_sided = false;

    [[nodiscard]] Colors operator()(const Fragments& fragments) const;
    [[nodiscard]] Color operator()(const Fragment& fragment) const;
    operator Shader() const;
    friend bool operator==(const Phong&, const Phong&) = default;
};

/// How a texture meets the color that lighting gave, as in `glTexEnv`.
enum class Texturing {
    /// Their product, highlights included.
    modulate,
    /// The texture alone.
    replace,
    /// The texture laid over the lit color by its alpha. The lit color's alpha is kept.
    decal,
};

/// Phong's model, evaluated at each vertex alone, for a surface of the vertex color. The result is clamped to 1,
/// interpolated, and combined with `color` at every pixel. With Blinn's highlight, this is OpenGL's fixed-function
/// lighting for a local viewer.
struct Gouraud {
    using Highlight = Phong::Highlight;

    Map<Color> color = gray(1);
    Map<Color> ambient = gray(0.2f);
    Map<Color> diffuse = gray(0.8f);
    Map<Color> specular = gray(0.3f);
    Map<float> shininess = 32;
    Map<Color> emissive = gray(0);
    Map<float> opacity = 1;
    Texturing texturing = Texturing::modulate;
    Highlight highlight = Highlight::phong;
    /// Whether each vertex is lit a second time, with its normal reversed, for back faces.
    bool two_sided = false;
    /// Added at every pixel, last. Unlike `emissive`, it is not multiplied by `color`.
    Map<Color> glow = gray(0);

    operator Shader() const;
};

namespace detail {

// clang-format off
template <> inline constexpr bool is_material<Unlit> = true;
template <> inline constexpr bool is_material<Phong> = true;
template <> inline constexpr bool is_material<Gouraud> = true;
// clang-format on

}  // namespace detail
}  // namespace multum
