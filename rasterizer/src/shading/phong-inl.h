// Stage 7, for the stock materials: Phong's reflection model (1975).

#include "math/elementary-inl.h"

template <class Value>
MULTUM_INLINE auto load(const Input<Value>& input, int lane) {
    return input.constant != nullptr ? splat(*input.constant) : load(input.values, lane);
}

/// How much of one light a surface scatters, and how much it mirrors toward the eye.
struct Reflection {
    Float diffuse, specular;
};

/// The three directions have length 1.
MULTUM_INLINE Reflection phong(Float3 normal, Float3 to_light, Float3 to_eye, const Input<float>& shininess, int lane) {
    const Float facing = dot(normal, to_light);
    const Float3 mirrored = normal * (2.f * facing) - to_light;
    const Float alignment = max(dot(mirrored, to_eye), 0.f);
    const Float highlight = shininess.constant != nullptr ? power(alignment, *shininess.constant)
                                                          : pow(alignment, load(shininess.values, lane));
    return {max(facing, 0.f), select(facing > 0.f, highlight, Float(0.f))};
}

/// Adds one light to `sums`, or starts them with it.
inline void add_light(const Surface& surface, const LightInputs& light, bool is_first, LightSums& sums) {
    const bool is_point = light.kind == Light::Kind::point;
    for (int lane = 0; lane < surface.size; lane += lanes) {
        const Float3 position = load(surface.position, lane);
        Float3 to_light = load(light.place, lane);
        Float3 color = rgb(load(light.color, lane));
        if (is_point) {
            to_light = to_light - position;
            const Float distance = length(to_light);
            color = color / polynomial(distance, light.attenuation.x, light.attenuation.y, light.attenuation.z);
        }
        // The view has normalized a constant direction.
        if (is_point || light.place.constant == nullptr) to_light = normalize(to_light);

        const Float3 to_eye = normalize(splat(surface.eye) - position);
        const Reflection reflection = phong(load(surface.normal, lane), to_light, to_eye, surface.shininess, lane);
        const Float3 diffuse = color * reflection.diffuse, specular = color * reflection.specular;
        store(sums.diffuse, lane, is_first ? diffuse : load(sums.diffuse, lane) + diffuse);
        store(sums.specular, lane, is_first ? specular : load(sums.specular, lane) + specular);
    }
}

inline void apply_light(const Finish& finish, const LightSums& sums, int size, Colors& colors) {
    for (int lane = 0; lane < size; lane += lanes) {
        const Rgba color = load(colors, lane);
        const Float3 scattered =
            rgb(load(finish.ambient, lane)) + rgb(load(finish.diffuse, lane)) * load(sums.diffuse, lane);
        const Float3 mirrored = rgb(load(finish.specular, lane)) * load(sums.specular, lane);
        store(colors, lane, to_color(rgb(color) * scattered + mirrored + rgb(load(finish.emissive, lane)), color.a));
    }
}
