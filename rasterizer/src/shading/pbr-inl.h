// Stage 7, for `Pbr`. docs/physically-based.md has these equations in the same order.
//
// A surface is a mix of two: a metal, which only mirrors, and a dielectric such as plastic, which mirrors 4% head on
// and scatters the rest.

#include "shading/arrival-inl.h"
#include "shading/microfacets-inl.h"

inline constexpr float dielectric_f0 = 0.04f;

/// A highlight of a perfect mirror would be infinitely small and bright.
inline constexpr float least_roughness = 0.0525f;

/// Where the normal turns from one pixel to the next, a pixel holds a spread of normals, which is roughness too.
/// Without this, highlights on tight curves would sparkle.
MULTUM_INLINE Float roughness_in_pixel(Float roughness, Float3 normal_dx, Float3 normal_dy) {
    const Float turn = sqrt(max(dot(normal_dx, normal_dx), dot(normal_dy, normal_dy)));
    return min(max(roughness, least_roughness) + turn, 1.f);
}

/// x is `MirroredShare::scale`, and y its `bias`.
MULTUM_INLINE Float2 mirrored_share(const MirroredShare& table, Float n_dot_v, Float roughness) {
    constexpr int side = MirroredShare::side;
    const Float x = sqrt(n_dot_v) * (side - 1.f), y = roughness * (side - 1.f);
    const Int column = min(truncate(x), side - 2), row = min(truncate(y), side - 2);
    const auto at = [&](int offset) MULTUM_LAMBDA {
        const Int index = row * side + column + offset;
        return Float2{gather(table.scale, index), gather(table.bias, index)};
    };
    const Float tx = x - to_float(column), ty = y - to_float(row);
    return lerp(lerp(at(0), at(1), tx), lerp(at(side), at(side + 1), tx), ty);
}

/// What a mirror whose color head on is `f0` sends to the eye, of light that comes evenly from all round.
struct Bounces {
    Float once;
    /// Light that hits another microfacet on its way out is not lost, but is tinted again and may bounce again.
    /// The sum of that series is `once` times this (Fdez-Aguera, 2019).
    Float boost;
};

MULTUM_INLINE Bounces bounces_of(Float f0, Float2 share) {
    const Float trapped = 1.f - (share.x + share.y), mean_fresnel = f0 + (1.f - f0) * (1 / 21.f);
    return {f0 * share.x + share.y, 1.f / (1.f - mean_fresnel * trapped)};
}

/// Fills in what does not depend on the light.
inline void prepare(const PbrInputs& inputs, PbrSurface& surface) {
    const int size = surface.size;
    look_toward(inputs.eye, surface.position, size, surface.to_eye);
    for (int lane = 0; lane < size; lane += lanes) {
        const Rgba packed = load(inputs.metal_rough, lane);
        const Float metalness = saturate(load(inputs.metalness, lane) * packed.b);
        store(surface.metalness, lane, metalness);
        store(surface.scattering, lane, (1.f - metalness) * (1.f - saturate(load(inputs.transmission, lane))));
        store(surface.roughness, lane,
              roughness_in_pixel(load(inputs.roughness, lane) * packed.g, load(inputs.normal_dx, lane),
                                 load(inputs.normal_dy, lane)));
        store(surface.n_dot_v, lane, saturate(dot(load(surface.normal, lane), load(surface.to_eye, lane))));
    }
    for (int lane = 0; lane < size; lane += lanes) {
        store(surface.share, lane,
              mirrored_share(inputs.shares, load(surface.n_dot_v, lane), load(surface.roughness, lane)));
    }
}

/// `formula(channel of the color)` for red, green and blue.
MULTUM_INLINE Float3 for_channels(const PbrSurface& surface, int lane, const auto& formula) {
    const Float3 color = rgb(load(surface.color, lane));
    return {formula(saturate(color.x)), formula(saturate(color.y)), formula(saturate(color.z))};
}

/// The microfacets that mirror one light toward the eye.
struct Facets {
    Float n_dot_l, distribution, visibility, grazing;
};

MULTUM_INLINE Facets facets_toward(Float3 to_light, const PbrSurface& surface, int lane) {
    const Float3 normal = load(surface.normal, lane), to_eye = load(surface.to_eye, lane);
    const Float3 halfway = normalize(to_light + to_eye);
    const Float roughness = load(surface.roughness, lane), alpha = roughness * roughness;
    const Float n_dot_l = max(dot(normal, to_light), 0.f);
    return {n_dot_l, distribution(max(dot(normal, halfway), 0.f), alpha * alpha),
            visibility(n_dot_l, load(surface.n_dot_v, lane), alpha * alpha), grazing(dot(to_eye, halfway))};
}

inline void add_light(const PbrSurface& surface, const LightInputs& source, PbrSums& sums) {
    Vec3s received;
    Floats mirroring, whitening;
    for (int lane = 0; lane < surface.size; lane += lanes) {
        const Arrival arrival = arrival_of(source, surface.position, lane);
        const Facets facets = facets_toward(arrival.to_light, surface, lane);
        store(received, lane, arrival.light * facets.n_dot_l);
        store(mirroring, lane, facets.distribution * facets.visibility);
        store(whitening, lane, facets.grazing);
    }
    for (int lane = 0; lane < surface.size; lane += lanes) {
        const Float2 share = load(surface.share, lane);
        const auto fresnel = [&](Float f0) MULTUM_LAMBDA { return lerp(f0, 1.f, load(whitening, lane)); };
        const auto mirrored = [&](Float f0) MULTUM_LAMBDA { return fresnel(f0) * bounces_of(f0, share).boost; };

        const Float dielectric = mirrored(dielectric_f0), metalness = load(surface.metalness, lane);
        const Float3 specular = for_channels(surface, lane, [&](Float color) MULTUM_LAMBDA {
            return lerp(dielectric, mirrored(color), metalness) * load(mirroring, lane);
        });
        const Float3 diffuse =
            rgb(load(surface.color, lane)) * (load(surface.scattering, lane) * (1.f - fresnel(dielectric_f0)));
        store(sums.diffuse, lane, load(sums.diffuse, lane) + load(received, lane) * diffuse);
        store(sums.specular, lane, load(sums.specular, lane) + load(received, lane) * specular);
    }
}

/// Where to look in the probe. A rough surface's lobe leans from the mirror direction toward the normal.
inline Vec3s lobe_directions(const PbrSurface& surface) {
    Vec3s directions = Vec3{0, 0, 1};
    for (int lane = 0; lane < surface.size; lane += lanes) {
        const Float3 normal = load(surface.normal, lane);
        const Float roughness = load(surface.roughness, lane), alpha = roughness * roughness;
        store(directions, lane, lerp(reflect(-load(surface.to_eye, lane), normal), normal, alpha * alpha));
    }
    return directions;
}

/// A crevice that hides most of the sky still lets a sharp reflection through, if it is seen head on (Lagarde and de
/// Rousiers, 2014).
MULTUM_INLINE Float mirror_occlusion(Float occlusion, Float n_dot_v, Float roughness) {
    return saturate(exp2(log2(max(n_dot_v + occlusion, 1e-30f)) * exp2(-16.f * roughness - 1.f)) - 1.f + occlusion);
}

/// The first bounce keeps the lobe's shape, and so mirrors `in_lobe`. Later ones have forgotten their direction, and
/// take the light from `all_round`, as scattering does. A white surface loses nothing.
inline void add_probe(const PbrSurface& surface, const Colors& in_lobe, const Colors& all_round,
                      const Input<float>& occlusion, PbrSums& sums) {
    const bool is_open = occlusion.constant != nullptr && *occlusion.constant == 1;
    for (int lane = 0; lane < surface.size; lane += lanes) {
        const Float2 share = load(surface.share, lane);
        const Float metalness = load(surface.metalness, lane), open = saturate(load(occlusion, lane));
        const Bounces dielectric = bounces_of(dielectric_f0, share);
        const Float3 once = for_channels(surface, lane, [&](Float color) MULTUM_LAMBDA {
            return lerp(dielectric.once, bounces_of(color, share).once, metalness);
        });
        const Float3 in_all = for_channels(surface, lane, [&](Float color) MULTUM_LAMBDA {
            const Bounces metal = bounces_of(color, share);
            return lerp(dielectric.once * dielectric.boost, metal.once * metal.boost, metalness);
        });
        const Float scattered = load(surface.scattering, lane) * (1.f - dielectric.once * dielectric.boost);

        const Float3 even = rgb(load(all_round, lane)) * open;
        Float3 sharp = rgb(load(in_lobe, lane));
        if (!is_open)
            sharp = sharp * mirror_occlusion(open, load(surface.n_dot_v, lane), load(surface.roughness, lane));
        store(sums.diffuse, lane, load(sums.diffuse, lane) + even * rgb(load(surface.color, lane)) * scattered);
        store(sums.specular, lane, load(sums.specular, lane) + sharp * once + even * (in_all - once));
    }
}
