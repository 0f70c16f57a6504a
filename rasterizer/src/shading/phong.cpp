#include "shading/phong.hpp"

#include "shading/lit_surface.hpp"
#include "shading/recorder.hpp"

namespace multum::detail {

struct Surface {
    int size;
    const Vec3s& position;
    const Vec3s& normal;
    const Vec3s& to_eye;
    bool blinn;
    Input<float> shininess;
};

struct LightSums {
    Vec3s diffuse, specular;
};

struct Finish {
    Input<Color> ambient, diffuse, specular, emissive;
};

/// The usual case: one distant light, and nothing but the color and the normal that changes from pixel to pixel.
struct OneLight {
    Vec3 eye, to_light, light;
    Vec3 ambient, diffuse, specular, emissive;
    float shininess;
    bool blinn;
};

}  // namespace multum::detail

#define MULTUM_KERNELS "shading/phong-inl.h"
#include "simd/each_target.hpp"

namespace multum::detail {
namespace {

bool is_blinn(const Phong& material) { return material.highlight == Phong::Highlight::blinn; }

/// `record` is null unless the pixel is watched.
LightSums sum_lights(const Phong& material, const Fragments& f, const Vec3s& normal, Lighting* record) {
    Vec3s to_eye;
    MULTUM_DISPATCH(look_toward)(f.eye(), f.position(), f.size(), to_eye);
    const Surface surface = {f.size(), f.position(), normal, to_eye, is_blinn(material), {material.shininess, f}};
    if (record != nullptr) {
        record->normal = normal[0];
        record->to_eye = to_eye[0];
        record->blinn = surface.blinn;
    }

    LightSums sums;
    const std::span<const Light> lights = f.lights();
    if (lights.empty()) sums = {Vec3{}, Vec3{}};
    for (const Light& light : lights) {
        const LightInputs inputs(light, f);
        MULTUM_DISPATCH(add_light)(surface, inputs, &light == lights.data(), sums);
        if (record == nullptr) continue;

        const one_lane::Reflection reflection = one_lane::reflect_light(surface, inputs, 0);
        const one_lane::Power shine(one_lane::load(surface.shininess, 0));
        record->lights.push_back({reflection.to_light, to_color(reflection.light), reflection.facing,
                                  one_lane::highlight(reflection.facing, reflection.alignment, shine)});
    }
    return sums;
}

std::optional<OneLight> as_one_light(const Phong& m, const Fragments& f) {
    const std::span<const Light> lights = f.lights();
    if (lights.size() != 1 || lights[0].kind == Light::Kind::point) return std::nullopt;
    const Light& light = lights[0];
    const auto are_constant = [](const auto&... maps) { return (maps.constant() && ...); };
    if (!are_constant(light.place, light.color, m.ambient, m.diffuse, m.specular, m.emissive, m.shininess))
        return std::nullopt;

    const auto of = [](const Map<Color>& map) { return rgb(*map.constant()); };
    return OneLight{f.eye(),        *light.place.constant(), of(light.color),         of(m.ambient), of(m.diffuse),
                    of(m.specular), of(m.emissive),          *m.shininess.constant(), is_blinn(m)};
}

void apply_with(const Vec3s& normal, const Phong& material, const Fragments& f, Colors& surface) {
    if (const auto one = as_one_light(material, f); one && !f.watched())
        return MULTUM_DISPATCH(apply_one_light)(*one, f.position(), normal, f.size(), surface);

    Lighting* record = f.watched() ? &Recorder::current()->visit->lighting.emplace(Lighting{}) : nullptr;
    const LightSums sums = sum_lights(material, f, normal, record);
    const Finish finish = {
        {material.ambient, f}, {material.diffuse, f}, {material.specular, f}, {material.emissive, f}};
    if (record != nullptr) {
        const one_lane::Terms terms = one_lane::terms_of(finish, sums, 0);
        record->surface = surface[0];
        record->ambient = to_color(rgb(surface[0]) * terms.ambient);
        record->diffuse = to_color(rgb(surface[0]) * terms.diffuse);
        record->specular = to_color(terms.specular);
        record->emissive = to_color(terms.emissive);
    }
    MULTUM_DISPATCH(apply_light)(finish, sums, f.size(), surface);
}

}  // namespace

void apply_phong(const Phong& material, const Fragments& f, Colors& surface) {
    apply_phong(material, f, material.two_sided ? !f.front_facing() : Mask{}, surface);
}

void apply_phong(const Phong& material, const Fragments& f, Mask reversed, Colors& surface) {
    with_normal(material.normal, f, reversed, [&](const Vec3s& normal) { apply_with(normal, material, f, surface); });
}

}  // namespace multum::detail
