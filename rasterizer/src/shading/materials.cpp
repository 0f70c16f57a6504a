#include "multum/materials.hpp"

#include "shading/lit_surface.hpp"
#include "shading/phong.hpp"
#include "shading/stock.hpp"

namespace multum {
namespace {

Colors combine(Texturing texturing, const Colors& texel, const Colors& lit) {
    switch (texturing) {
        case Texturing::replace: return texel;
        case Texturing::decal: return with_alpha(lerp(lit, texel, texel.a), lit.a);
        case Texturing::modulate: break;
    }
    return texel * lit;
}

}  // namespace

Colors Unlit::operator()(const Fragments& fragments) const {
    Colors colors = detail::with_vertex_colors(color, fragments);
    detail::apply_opacity_and_fog(opacity, fragments, colors);
    return colors;
}

Unlit::operator Shader() const { return detail::stock(*this, color, opacity); }

Colors Phong::operator()(const Fragments& fragments) const {
    Colors colors = detail::with_vertex_colors(color, fragments);
    detail::apply_phong(*this, fragments, colors);
    detail::apply_opacity_and_fog(opacity, fragments, colors);
    return colors;
}

Phong::operator Shader() const {
    return detail::stock(*this, color, ambient, diffuse, specular, shininess, emissive, normal, opacity);
}

Gouraud::operator Shader() const {
    const Phong lighting = {gray(1), ambient, diffuse, specular, shininess, emissive, {}, 1, highlight};
    const auto at_vertex = [&](Mask reversed) {
        return wide([lighting, reversed](const Fragments& f) {
            Colors lit = detail::with_vertex_colors(lighting.color, f);
            detail::apply_phong(lighting, f, reversed, lit);
            return Colors(clamp(lit.r, 0, 1), clamp(lit.g, 0, 1), clamp(lit.b, 0, 1), lit.a);
        });
    };
    const auto at_pixel = [texture = color, how = texturing, alpha = opacity, added = glow](const Fragments& f) {
        Colors colors = combine(how, texture(f), f.color());
        if (added != Map<Color>(gray(0))) colors = colors + added(f);
        detail::apply_opacity_and_fog(alpha, f, colors);
        return colors;
    };
    const Shader shader = detail::stock(at_pixel, color, opacity, glow);
    if (two_sided) return shader.with_two_sided_vertex_colors(at_vertex(Mask{}), at_vertex(!Mask{}));
    return shader.with_vertex_colors(at_vertex(Mask{}));
}

}  // namespace multum
