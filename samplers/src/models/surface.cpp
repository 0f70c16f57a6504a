#include "multum/surface.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "image/alpha.hpp"
#include "math/number_text.hpp"
#include "multum/error.hpp"
#include "multum/materials.hpp"
#include "shading/stock.hpp"

namespace multum {
namespace {

Wrap wrap_for(WrapHint hint) {
    if (hint == WrapHint::clamp) return Wrap::clamp;
    return hint == WrapHint::mirror ? Wrap::mirror : Wrap::repeat;
}

/// Makes each texture once, however many parts wear it.
class TextureCache {
public:
    explicit TextureCache(const SurfaceOptions& options) : options_(options) {}

    const Texture& texture_of(const ModelMaterial& material) {
        const Wraps wrap = options_.wrap.value_or(Wraps(wrap_for(material.wrap_u), wrap_for(material.wrap_v)));
        const bool opaque = material.alpha_mode == AlphaMode::opaque;
        const auto key = std::tuple(material.image.get(), wrap.u, wrap.v, opaque);
        if (const auto found = made_.find(key); found != made_.end()) return found->second;

        std::optional<Image> solid;
        if (opaque && detail::has_alpha(*material.image)) {
            for (Rgba8& pixel : solid.emplace(*material.image).pixels()) pixel.a = 255;
        }
        const TextureOptions options = {.filter = options_.filter, .wrap = wrap, .srgb = options_.srgb};
        return made_.try_emplace(key, solid ? *solid : *material.image, options).first->second;
    }

private:
    SurfaceOptions options_;
    std::map<std::tuple<const Image*, Wrap, Wrap, bool>, Texture> made_;
};

void decode_colors(Surface& surface) {
    surface.material.color = decode_srgb(surface.material.color);
    surface.material.emissive = decode_srgb(surface.material.emissive);
    if (surface.mesh.colors().empty()) return;
    MeshData data = surface.mesh.data();
    for (Color& color : data.colors) color = decode_srgb(color);
    surface.mesh = Mesh(std::move(data));
}

Map<Color> color_of(const Surface& surface) {
    const Color tint = surface.material.color;
    if (!surface.texture) return tint;
    Map<Color> texels = *surface.texture;
    if (tint == gray(1)) return texels;
    return detail::stock([texels, tint](const Fragments& f) { return texels(f) * Colors(tint); }, texels);
}

Shader shader_of(const Surface& surface, const SurfaceStyle& style) {
    const ModelMaterial& material = surface.material;
    const float opacity = style.opacity * (material.alpha_mode == AlphaMode::opaque ? 1 : material.opacity);
    const auto lit = [&](auto stock) -> Shader {
        stock.color = color_of(surface);
        stock.specular = material.specular;
        stock.shininess = material.shininess;
        stock.emissive = material.emissive;
        stock.opacity = opacity;
        return stock;
    };
    if (style.shading == Shading::unlit) return Unlit{color_of(surface), opacity};
    return style.shading == Shading::gouraud ? lit(Gouraud{}) : lit(Phong{});
}

}  // namespace

std::vector<Surface> surfaces_of(const Model& model, const SurfaceOptions& options) {
    TextureCache textures(options);
    std::vector<Surface> surfaces;
    for (const ModelPart& part : model.parts) {
        Surface& surface = surfaces.emplace_back(Surface{part.mesh, part.material});
        if (part.material.image) surface.texture = textures.texture_of(part.material);
        surface.material.image = nullptr;
        if (options.srgb) decode_colors(surface);
    }
    return surfaces;
}

void draw_surfaces(const View& view, std::span<const Surface> surfaces, const SurfaceStyle& style,
                   const DrawOptions& options) {
    if (!(style.opacity >= 0 && style.opacity <= 1)) {
        throw Error("the opacity is " + detail::to_text(style.opacity) + ": it must be from 0 to 1");
    }
    for (const bool blending : {false, true}) {
        for (const Surface& surface : surfaces) {
            const AlphaMode mode = surface.material.alpha_mode;
            if (blending != (mode == AlphaMode::blend || style.opacity < 1)) continue;
            DrawOptions own = options;
            if (mode == AlphaMode::mask) own.alpha_test = surface.material.alpha_cutoff * style.opacity;
            if (blending) {
                own.blend = Blend::over;
                own.depth_write = false;
            }
            view.draw(surface.mesh, shader_of(surface, style), own);
        }
    }
}

}  // namespace multum
