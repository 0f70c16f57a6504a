// From a surface's textures and factors to the inputs of the stock materials.

#include "models/surface_shaders.hpp"

#include <numbers>

#include "maps/mapping/mesh_tangents.hpp"
#include "multum/materials.hpp"
#include "multum/pbr_surface.hpp"
#include "shading/stock.hpp"

namespace multum {
namespace {

using Sampling = ModelMaterial::Sampling;

/// `use(f, uv)`, at the uv that `sampling` asks for.
template <class Value, class Use>
Map<Value> at_uv(const Sampling& sampling, const Texture& texture, const Use& use) {
    const bool moved = sampling.origin != Vec2{} || sampling.along_u != Vec2{1, 0} || sampling.along_v != Vec2{0, 1};
    const auto placed = [sampling, moved, use](const Fragments& f) -> Packet<Value> {
        const Uvs& uv = sampling.second_uvs ? f.second_uv() : f.uv();
        if (!moved) return use(f, uv);
        const auto turn = [&](const Vec2s& v) { return Vec2s(sampling.along_u) * v.x + Vec2s(sampling.along_v) * v.y; };
        return use(f, uv.moved_to(turn(uv.value) + Vec2s(sampling.origin), turn(uv.dx), turn(uv.dy)));
    };
    return detail::stock(placed, texture);
}

Map<Color> color_map(const std::optional<Texture>& texture, const Sampling& sampling, Color factor) {
    if (!texture) return factor;
    if (factor == gray(1))
        return at_uv<Color>(sampling, *texture,
                            [texels = *texture](const Fragments&, const Uvs& uv) { return texels.sample(uv); });
    return at_uv<Color>(sampling, *texture, [texels = *texture, factor](const Fragments&, const Uvs& uv) {
        return texels.sample(uv) * Colors(factor);
    });
}

/// From `low` where the texture's red is 0 to `high` where it is 1, or where there is no texture.
Map<float> red_map(const std::optional<Texture>& texture, const Sampling& sampling, float low, float high) {
    if (!texture || low == high) return high;
    return at_uv<float>(sampling, *texture, [texels = *texture, low, high](const Fragments&, const Uvs& uv) {
        return lerp(Floats(low), Floats(high), texels.sample(uv).r);
    });
}

std::optional<Map<Vec3>> normals_of(const Surface& surface) {
    if (!surface.layers.normal) return std::nullopt;
    const float strength = surface.material.normal_strength;
    const auto bend = [texels = *surface.layers.normal, reach = Vec3{strength, strength, 1}](const Fragments& f,
                                                                                             const Uvs& uv) {
        return detail::by_mesh_tangents(f, uv, rgb(texels.sample(uv)) * (reach * 2) - reach);
    };
    return at_uv<Vec3>(surface.material.normal.sampling, *surface.layers.normal, bend);
}

/// The share of the light that passes through. No light passes through metal.
Floats clearness(const Pbr& maps, const Fragments& f) {
    return clamp(maps.transmission(f), 0, 1) * (1 - clamp(maps.metalness(f) * maps.metal_rough(f).b, 0, 1));
}

/// For the materials that know nothing of transmission: the color, less what passes through.
Map<Color> scattered_color(const Pbr& maps) {
    if (maps.transmission == Map<float>(0.f)) return maps.color;
    return detail::stock([maps](const Fragments& f) { return maps.color(f) * (1 - clearness(maps, f)); }, maps.color,
                         maps.transmission, maps.metal_rough);
}

}  // namespace

Pbr pbr_of(const Surface& surface) {
    const ModelMaterial& m = surface.material;
    const Surface::Layers& layers = surface.layers;
    const bool glows = rgb(m.emissive) != Vec3{};
    return {
        .color = color_map(surface.texture, m.sampling, m.color),
        .metalness = m.metalness,
        .roughness = m.roughness,
        .normal = normals_of(surface),
        .metal_rough = color_map(layers.metal_rough, m.metal_rough.sampling, gray(1)),
        .occlusion = red_map(layers.occlusion, m.occlusion.sampling, 1 - m.occlusion_strength, 1),
        .emissive = glows ? color_map(layers.emission, m.emission.sampling, m.emissive * m.emissive_strength) : gray(0),
        .opacity = m.alpha_mode == AlphaMode::opaque ? 1 : m.opacity,
        .transmission = red_map(layers.transmitted, m.transmitted.sampling, 0, m.transmission),
        .two_sided = m.sides == ModelMaterial::Sides::both};
}

Shader surface_shader(const Surface& surface, Shading shading) {
    const ModelMaterial& material = surface.material;
    const Pbr maps = pbr_of(surface);
    const Map<Color> color = scattered_color(maps);
    const bool glows = maps.emissive != Map<Color>(gray(0));

    if (material.unlit || shading == Shading::unlit) {
        if (!glows) return Unlit{color, maps.opacity};
        const auto glowing = [color, emissive = maps.emissive, opacity = maps.opacity](const Fragments& f) {
            const Colors sum = color(f) * f.color() + emissive(f);
            return fogged(with_alpha(sum, sum.a * opacity(f)), f);
        };
        return detail::stock(glowing, color, maps.emissive);
    }
    if (shading == Shading::phong || maps.normal) {
        return Phong{.color = color,
                     .specular = material.specular,
                     .shininess = material.shininess,
                     .emissive = maps.emissive,
                     .normal = maps.normal,
                     .opacity = maps.opacity,
                     .two_sided = maps.two_sided};
    }
    // What is lit at the vertices is multiplied by the color, so emission can go there only if that is white.
    Gouraud gouraud = {.color = color,
                       .specular = material.specular,
                       .shininess = material.shininess,
                       .opacity = maps.opacity,
                       .two_sided = maps.two_sided};
    (color == Map<Color>(gray(1)) && !surface.layers.emission ? gouraud.emissive : gouraud.glow) = maps.emissive;
    return gouraud;
}

Shader PbrShading::operator()(const Surface& surface) const {
    if (surface.material.unlit) return tone_mapped(surface_shader(surface, Shading::unlit), tone_mapping);
    Pbr material = pbr_of(surface);
    material.probe = probe;
    return tone_mapped(material, tone_mapping);
}

Shader detail::tint_of(const Surface& surface, float opacity) {
    const Pbr maps = pbr_of(surface);
    const auto tint = [maps, opacity, is_blended = surface.material.alpha_mode == AlphaMode::blend,
                       cutoff = surface.material.alpha_mode == AlphaMode::mask ? surface.material.alpha_cutoff
                                                                               : 0](const Fragments& f) {
        const Colors color = maps.color(f) * f.color();
        const Floats alpha = color.a * maps.opacity(f);
        const Floats covered = (is_blended ? alpha : select(alpha >= cutoff, Floats(1), Floats(0))) * opacity;

        // What is mirrored does not pass. This is Schlick's formula, whose rise at the edge a rough surface lacks.
        const Floats edge_on = 1 - min(abs(dot(f.normal(), normalize(f.eye() - f.position()))), 1);
        const Floats mirrored = lerp(0.04f, max(1 - maps.roughness(f), 0.04f), pow(edge_on, 5));
        const Vec3s passed = lerp(Vec3s(Vec3{1, 1, 1}), rgb(color) * (clearness(maps, f) * (1 - mirrored)), covered);
        return to_color(passed, 1 - (passed.x + passed.y + passed.z) / 3);
    };
    return stock(tint, maps.color, maps.transmission, maps.metal_rough);
}

std::vector<Light> lights_of(std::span<const Model::Lamp> lamps, const Mat4& model) {
    std::vector<Light> lights;
    for (const Model::Lamp& lamp : lamps) {
        const Color color = lamp.intensity * std::numbers::inv_pi_v<float>;
        const Vec3 direction = transform_direction(model, lamp.direction);
        if (lamp.kind == Model::Lamp::Kind::directional) {
            lights.push_back(directional_light(-direction, color));
            continue;
        }
        Light& light = lights.emplace_back(point_light(transform_point(model, lamp.position), color, {0, 0, 1}));
        light.range = lamp.range;
        if (lamp.kind == Model::Lamp::Kind::spot) light.cone = {direction, lamp.inner, lamp.outer};
    }
    return lights;
}

}  // namespace multum
