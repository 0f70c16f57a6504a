#include "multum/pbr.hpp"

#include <numbers>

#include "shading/lit_surface.hpp"
#include "shading/mirrored_share.hpp"
#include "shading/recorder.hpp"
#include "shading/stock.hpp"
#include "shading/surroundings.hpp"

namespace multum::detail {

struct PbrInputs {
    Vec3 eye;
    const Vec3s &normal_dx, &normal_dy;
    const MirroredShare& shares;
    Input<float> metalness, roughness, transmission;
    Input<Color> metal_rough;
};

struct PbrSurface {
    PbrSurface(const Fragments& f, const Vec3s& normals, const Colors& colors)
        : size(f.size()), position(f.position()), normal(normals), color(colors) {}

    int size;
    const Vec3s& position;
    const Vec3s& normal;
    const Colors& color;

    Vec3s to_eye;
    Floats n_dot_v, metalness, roughness = 1;
    /// The share of the surface that is neither metal nor clear.
    Floats scattering;
    /// From `MirroredShare`.
    Vec2s share;
};

struct PbrSums {
    Vec3s diffuse = Vec3{}, specular = Vec3{};
};

}  // namespace multum::detail

#define MULTUM_KERNELS "shading/pbr-inl.h"
#include "simd/each_target.hpp"

namespace multum {
namespace detail {
namespace {

/// `record` is null unless the pixel is watched.
void sum_lights(const PbrSurface& surface, const Fragments& f, PbrSums& sums, Lighting* record) {
    for (const Light& light : f.lights()) {
        const LightInputs inputs(light, f);
        MULTUM_DISPATCH(add_light)(surface, inputs, sums);
        if (record == nullptr) continue;

        const auto [to_light, arriving] = one_lane::arrival_of(inputs, surface.position, 0);
        const one_lane::Facets facets = one_lane::facets_toward(to_light, surface, 0);
        record->lights.push_back(
            {to_light, to_color(arriving), facets.n_dot_l, facets.distribution * facets.visibility * facets.n_dot_l});
        record->pbr->facets.push_back(
            {facets.distribution * std::numbers::inv_pi_v<float>, facets.visibility, facets.grazing});
    }
}

void apply_pbr(const Pbr& material, const Fragments& f, const Vec3s& normal, Colors& colors) {
    PbrSurface surface(f, normal, colors);
    MULTUM_DISPATCH(prepare)
    ({f.eye(),
      f.normal_dx(),
      f.normal_dy(),
      MirroredShare::table(),
      {material.metalness, f},
      {material.roughness, f},
      {material.transmission, f},
      {material.metal_rough, f}},
     surface);

    // A map may itself call a material, so the record is kept aside until every one has run.
    std::optional<Lighting> record;
    if (f.watched()) {
        record = {.surface = colors[0],
                  .normal = normal[0],
                  .to_eye = surface.to_eye[0],
                  .lights = {},
                  .ambient = gray(0),
                  .diffuse = {},
                  .specular = {},
                  .emissive = {},
                  .pbr = Lighting::Physical{.metalness = surface.metalness[0], .roughness = surface.roughness[0]}};
    }

    PbrSums direct;
    sum_lights(surface, f, direct, record ? &*record : nullptr);
    Vec3s light = direct.diffuse + direct.specular;

    if (material.probe) {
        const Input<float> occlusion(material.occlusion, f);
        const Colors in_lobe =
            material.probe->blurred(MULTUM_DISPATCH(lobe_directions)(surface), surface.roughness, f.size());
        PbrSums ambient;
        MULTUM_DISPATCH(add_probe)(surface, in_lobe, material.probe->blurred(normal, 1, f.size()), occlusion, ambient);
        light += ambient.diffuse + ambient.specular;
        if (record) {
            record->pbr->occlusion = one_lane::load(occlusion, 0);
            record->pbr->probe_diffuse = to_color(ambient.diffuse[0]);
            record->pbr->probe_specular = to_color(ambient.specular[0]);
            record->ambient = to_color(ambient.diffuse[0] + ambient.specular[0]);
        }
    }

    const Colors emissive = material.emissive(f);
    colors = to_color(light + rgb(emissive), colors.a);
    if (!record) return;
    record->diffuse = to_color(direct.diffuse[0]);
    record->specular = to_color(direct.specular[0]);
    record->emissive = with_alpha(emissive[0], 1);
    Recorder::current()->visit->lighting = std::move(record);
}

}  // namespace
}  // namespace detail

Colors Pbr::operator()(const Fragments& fragments) const {
    Colors colors = detail::with_vertex_colors(color, fragments);
    detail::with_normal(normal, fragments, two_sided ? !fragments.front_facing() : Mask{},
                        [&](const Vec3s& outward) { detail::apply_pbr(*this, fragments, outward, colors); });
    detail::apply_opacity_and_fog(opacity, fragments, colors);
    return colors;
}

Pbr::operator Shader() const {
    return detail::stock(*this, color, metalness, roughness, normal, metal_rough, occlusion, emissive, opacity,
                         transmission);
}

}  // namespace multum
