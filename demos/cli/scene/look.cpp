#include "cli/scene/look.hpp"

namespace multum::cli {
namespace {

Colors value_of(Channel channel, const Pbr& maps, const Fragments& f) {
    switch (channel) {
        case Channel::none:
        case Channel::color: break;
        case Channel::opacity: return gray(maps.color(f).a * f.color().a * maps.opacity(f));
        case Channel::metalness: return gray(maps.metalness(f) * maps.metal_rough(f).b);
        case Channel::roughness: return gray(maps.roughness(f) * maps.metal_rough(f).g);
        case Channel::normal:
            return to_color((maps.normal ? normalize((*maps.normal)(f)) : f.normal()) * 0.5f) + gray(0.5f);
        case Channel::occlusion: return gray(maps.occlusion(f));
        case Channel::emission: return maps.emissive(f);
    }
    return maps.color(f) * f.color();
}

}  // namespace

ToneMapping Look::tone_mapping() const {
    return {curve.value_or(pbr ? ToneCurve::pbr_neutral : ToneCurve::none), exact::exp2(stops)};
}

bool Look::is_linear() const { return channel == Channel::none && (srgb || pbr || skybox || is_tone_mapped()); }

void Look::apply_to(Surface& surface) const {
    ModelMaterial& material = surface.material;
    if (!textured) {
        const bool has_faces = surface.mesh.topology() == Topology::triangles;
        surface = {surface.mesh, {.color = gray(0.8f), .sides = material.sides, .unlit = material.unlit && !has_faces}};
    }
    // A channel is shown as it is, with nothing from behind mixed in.
    if (channel != Channel::none) material.transmission = 0;
    if (channel == Channel::opacity || (channel != Channel::none && material.alpha_mode == AlphaMode::blend)) {
        if (material.alpha_mode == AlphaMode::opaque) material.opacity = 1;
        material.alpha_mode = AlphaMode::mask;
        material.alpha_cutoff = 0;
    }
    if (!filter) return;
    auto& [metal_rough, normal, occlusion, emission, transmitted] = surface.layers;
    for (std::optional<Texture>* texture :
         {&surface.texture, &metal_rough, &normal, &occlusion, &emission, &transmitted}) {
        if (*texture) *texture = (*texture)->with_filter(*filter);
    }
}

Shader Look::shader_of(const Surface& surface, const LightProbe* probe) const {
    if (channel != Channel::none) {
        return wide([shown = channel, maps = pbr_of(surface)](const Fragments& f) {
            return with_alpha(value_of(shown, maps, f), maps.color(f).a * f.color().a * maps.opacity(f));
        });
    }
    if (pbr) {
        PbrShading physical = {.tone_mapping = tone_mapping()};
        if (probe != nullptr) physical.probe = *probe;
        return physical(surface);
    }
    const Shader classic = surface_shader(surface, shading);
    return is_tone_mapped() ? tone_mapped(classic, tone_mapping()) : classic;
}

}  // namespace multum::cli
