// Stage 7, for the stock materials: Phong's reflection model (1975), and Blinn's highlight (1977).

#include "shading/arrival-inl.h"

/// What one light does at a point.
struct Reflection {
    Float3 to_light;
    /// As it arrives.
    Float3 light;
    /// The cosines from the normal to the light, and from the mirrored light to the eye, or for Blinn from the normal
    /// to the halfway vector. Neither is below 0.
    Float facing, alignment;
};

MULTUM_INLINE Reflection reflect_light(Float3 normal, Float3 to_eye, Float3 to_light, Float3 light, bool blinn) {
    const Float facing = dot(normal, to_light);
    if (blinn) return {to_light, light, max(facing, 0.f), max(dot(normal, normalize(to_light + to_eye)), 0.f)};
    const Float3 mirrored = normal * (2.f * facing) - to_light;
    return {to_light, light, max(facing, 0.f), max(dot(mirrored, to_eye), 0.f)};
}

MULTUM_INLINE Reflection reflect_light(const Surface& surface, const LightInputs& source, int lane) {
    const Arrival arrival = arrival_of(source, surface.position, lane);
    return reflect_light(load(surface.normal, lane), load(surface.to_eye, lane), arrival.to_light, arrival.light,
                         surface.blinn);
}

/// How much of the light is mirrored toward the eye. `shine` raises to the power of the shininess.
MULTUM_INLINE Float highlight(Float facing, Float alignment, const auto& shine) {
    return select(facing > 0.f, shine(alignment), Float(0.f));
}

/// Adds one light to `sums`, or starts them with it. It takes two loops, because a CPU overlaps short ones better.
inline void add_light(const Surface& surface, const LightInputs& source, bool is_first, LightSums& sums) {
    const int size = surface.size;
    const auto add = [&](Vec3s& sum, int lane, Float3 term)
                         MULTUM_LAMBDA { store(sum, lane, is_first ? term : load(sum, lane) + term); };
    Vec3s light;
    Floats facing, alignment;
    for (int lane = 0; lane < size; lane += lanes) {
        const Reflection reflection = reflect_light(surface, source, lane);
        add(sums.diffuse, lane, reflection.light * reflection.facing);
        store(light, lane, reflection.light);
        store(facing, lane, reflection.facing);
        store(alignment, lane, reflection.alignment);
    }

    const auto add_highlight = [&](int lane, const auto& shine) MULTUM_LAMBDA {
        add(sums.specular, lane, load(light, lane) * highlight(load(facing, lane), load(alignment, lane), shine));
    };
    if (surface.shininess.constant != nullptr) {
        const Power shine(*surface.shininess.constant);
        for (int lane = 0; lane < size; lane += lanes) add_highlight(lane, shine);
    } else {
        for (int lane = 0; lane < size; lane += lanes)
            add_highlight(lane, [&](Float x) MULTUM_LAMBDA { return pow(x, load(surface.shininess.values, lane)); });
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

MULTUM_INLINE Rgba lit(const Rgba& surface, const Terms& terms) {
    return to_color(rgb(surface) * (terms.ambient + terms.diffuse) + terms.specular + terms.emissive, surface.a);
}

inline void apply_light(const Finish& finish, const LightSums& sums, int size, Colors& colors) {
    for (int lane = 0; lane < size; lane += lanes)
        store(colors, lane, lit(load(colors, lane), terms_of(finish, sums, lane)));
}

/// All of the above, with less carried from loop to loop.
inline void apply_one_light(const OneLight& given, const Vec3s& position, const Vec3s& normal, int size,
                            Colors& colors) {
    const OneLight one = given;  // no store can change a copy, so it stays in registers
    const Float3 light = splat(one.light);
    Floats facing, alignment;
    for (int lane = 0; lane < size; lane += lanes) {
        const Float3 to_eye = normalize(splat(one.eye) - load(position, lane));
        const Reflection reflection = reflect_light(load(normal, lane), to_eye, splat(one.to_light), light, one.blinn);
        store(facing, lane, reflection.facing);
        store(alignment, lane, reflection.alignment);
    }

    const Power shine(one.shininess);
    for (int lane = 0; lane < size; lane += lanes) {
        const Float3 diffuse = light * load(facing, lane);
        const Float3 specular = light * highlight(load(facing, lane), load(alignment, lane), shine);
        const Terms terms = {splat(one.ambient), splat(one.diffuse) * diffuse, splat(one.specular) * specular,
                             splat(one.emissive)};
        store(colors, lane, lit(load(colors, lane), terms));
    }
}
