// What becomes of a light on its way to a surface.

#include "math/elementary-inl.h"

template <class Value>
MULTUM_INLINE auto load(const Input<Value>& input, int lane) {
    return input.constant != nullptr ? splat(*input.constant) : load(input.values, lane);
}

inline void look_toward(Vec3 eye, const Vec3s& position, int size, Vec3s& to_eye) {
    for (int lane = 0; lane < size; lane += lanes) store(to_eye, lane, normalize(splat(eye) - load(position, lane)));
}

/// The share of a point light that its range leaves.
MULTUM_INLINE Float within_range(const Reach& reach, Float distance) {
    const Float ratio = distance / reach.range, squared = ratio * ratio;
    return max(1.f - squared * squared, 0.f);
}

/// The share that its cone lets through.
MULTUM_INLINE Float within_cone(const Reach& reach, Float3 to_light) {
    const Float cosine = -dot(splat(reach.direction), to_light);
    const Float ramp = min(max((cosine - reach.cos_outer) * reach.steepness, 0.f), 1.f);
    return ramp * ramp;
}

struct Arrival {
    Float3 to_light, light;
};

MULTUM_INLINE Arrival arrival_of(const LightInputs& source, const Vec3s& position, int lane) {
    Float3 to_light = load(source.place, lane), light = rgb(load(source.color, lane));
    if (source.kind == Light::Kind::point) {
        const Float3 path = to_light - load(position, lane);
        const Vec3 terms = source.attenuation;
        const Float distance = length(path);
        light = light / polynomial(distance, terms.x, terms.y, terms.z);
        to_light = normalize(path);
        if (source.reach.has_range) light = light * within_range(source.reach, distance);
        if (source.reach.has_cone) light = light * within_cone(source.reach, to_light);
    } else if (source.place.constant == nullptr) {
        to_light = normalize(to_light);  // the view has done this for a constant one
    }
    return {to_light, light};
}
