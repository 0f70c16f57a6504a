// Stage 7, for the stock materials: Phong's reflection model (1975).

#include "math/elementary-inl.h"

template <class Value>
MULTUM_INLINE auto load(const Input<Value>& input, int lane) {
    return input.constant != nullptr ? splat(*input.constant) : load(input.values, lane);
}

/// What one light does at a point.
struct Reflection {
    Float3 to_light, to_eye;
    /// As it arrives.
    Float3 light;
    /// How much of it is scattered, and how much is mirrored toward the eye.
    Float facing, highlight;
};

MULTUM_INLINE Reflection reflect_light(const Surface& surface, const LightInputs& source, int lane) {
    const Float3 position = load(surface.position, lane), normal = load(surface.normal, lane);
    const Float3 to_eye = normalize(splat(surface.eye) - position);

    Float3 to_light = load(source.place, lane), light = rgb(load(source.color, lane));
    if (source.kind == Light::Kind::point) {
        const Vec3 terms = source.attenuation;
        light = light / polynomial(length(to_light - position), terms.x, terms.y, terms.z);
        to_light = normalize(to_light - position);
    } else if (source.place.constant == nullptr) {
        to_light = normalize(to_light);  // the view has done this for a constant one
    }

    const Float facing = dot(normal, to_light);
    const Float3 mirrored = normal * (2.f * facing) - to_light;
    const Float alignment = max(dot(mirrored, to_eye), 0.f);
    const Input<float>& shininess = surface.shininess;
    const Float highlight = shininess.constant != nullptr ? power(alignment, *shininess.constant)
                                                          : pow(alignment, load(shininess.values, lane));
    return {to_light, to_eye, light, max(facing, 0.f), select(facing > 0.f, highlight, Float(0.f))};
}

/// Adds one light to `sums`, or starts them with it.
inline void add_light(const Surface& surface, const LightInputs& source, bool is_first, LightSums& sums) {
    for (int lane = 0, end = surface.size; lane < end; lane += lanes) {
        const Reflection reflection = reflect_light(surface, source, lane);
        const Float3 diffuse = reflection.light * reflection.facing, specular = reflection.light * reflection.highlight;
        store(sums.diffuse, lane, is_first ? diffuse : load(sums.diffuse, lane) + diffuse);
        store(sums.specular, lane, is_first ? specular : load(sums.specular, lane) + specular);
    }
}

/// The first two are still to be multiplied by the surface's color.
struct Terms {
    Float3 ambient, diffuse, specular, emissive;
};

MULTUM_INLINE Terms terms_of(const Finish& finish, const LightSums& sums, int lane) {
    return {rgb(load(finish.ambient, lane)), rgb(load(finish.diffuse, lane)) * load(sums.diffuse, lane),
            rgb(load(finish.specular, lane)) * load(sums.specular, lane), rgb(load(finish.emissive, lane))};
}

inline void apply_light(const Finish& finish, const LightSums& sums, int size, Colors& colors) {
    for (int lane = 0; lane < size; lane += lanes) {
        const Rgba surface = load(colors, lane);
        const Terms terms = terms_of(finish, sums, lane);
        store(colors, lane,
              to_color(rgb(surface) * (terms.ambient + terms.diffuse) + terms.specular + terms.emissive, surface.a));
    }
}
