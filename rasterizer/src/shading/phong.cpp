#include "shading/phong.hpp"

#include "shading/input.hpp"

namespace multum::detail {

struct Surface {
    int size;
    const Vec3s& position;
    const Vec3s& normal;
    Vec3 eye;
    Input<float> shininess;
};

struct LightInputs {
    Light::Kind kind;
    Vec3 attenuation;
    Input<Vec3> place;
    Input<Color> color;
};

struct LightSums {
    Vec3s diffuse, specular;
};

struct Finish {
    Input<Color> ambient, diffuse, specular, emissive;
};

}  // namespace multum::detail

#define MULTUM_KERNELS "shading/phong-inl.h"
#include "simd/each_target.hpp"

namespace multum::detail {
namespace {

LightSums sum_lights(const Phong& material, const Fragments& f, const Vec3s& normal) {
    const Surface surface = {f.size(), f.position(), normal, f.eye(), {material.shininess, f}};
    LightSums sums;
    const std::span<const Light> lights = f.lights();
    if (lights.empty()) sums = {Vec3{}, Vec3{}};
    for (const Light& light : lights) {
        const LightInputs inputs = {light.kind, light.attenuation, {light.place, f}, {light.color, f}};
        MULTUM_DISPATCH(add_light)(surface, inputs, &light == lights.data(), sums);
    }
    return sums;
}

}  // namespace

void apply_phong(const Phong& material, const Fragments& f, Colors& surface) {
    const LightSums sums = material.normal ? sum_lights(material, f, normalize((*material.normal)(f)))
                                           : sum_lights(material, f, f.normal());
    const Finish finish = {
        {material.ambient, f}, {material.diffuse, f}, {material.specular, f}, {material.emissive, f}};
    MULTUM_DISPATCH(apply_light)(finish, sums, f.size(), surface);
}

}  // namespace multum::detail
