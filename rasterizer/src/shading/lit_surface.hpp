#pragma once

#include <optional>

#include "multum/fog.hpp"
#include "shading/input.hpp"
#include "shading/light.hpp"

// The steps that the stock materials share.
namespace multum::detail {

inline Colors with_vertex_colors(const Map<Color>& color, const Fragments& f) {
    return f.has_colors() ? color(f) * f.color() : color(f);
}

/// A light, evaluated for a packet.
struct LightInputs {
    Light::Kind kind;
    Vec3 attenuation;
    Reach reach;
    Input<Vec3> place;
    Input<Color> color;

    LightInputs(const Light& light, const Fragments& f)
        : kind(light.kind),
          attenuation(light.attenuation),
          reach(light),
          place(light.place, f),
          color(light.color, f) {}
};

/// While it lasts, some of a packet's normals are reversed. A shadow map lifts each point along `f.normal()`, and so
/// would push a back face into its own shadow if only the lighting knew.
class ReversedNormals {
public:
    // The packet's storage is never const: only the view of it that shaders get is.
    ReversedNormals(const Fragments& f, Mask lanes) : normal_(const_cast<Vec3s&>(f.normal())), before_(normal_) {
        normal_ = select(lanes, -before_, before_);
    }
    ~ReversedNormals() { normal_ = before_; }
    ReversedNormals(const ReversedNormals&) = delete;
    ReversedNormals& operator=(const ReversedNormals&) = delete;

private:
    Vec3s& normal_;
    Vec3s before_;
};

/// Calls `light` with the unit normal: the material's `own`, or else the mesh's, and turned round where `reversed`.
template <class Function>
void with_normal(const std::optional<Map<Vec3>>& own, const Fragments& f, Mask reversed, const Function& light) {
    const auto outward = [&](const Vec3s& normal) {
        if (!any(reversed)) return light(normal);
        const Vec3s turned = select(reversed, -normal, normal);
        const ReversedNormals for_the_maps(f, reversed);
        light(turned);
    };
    if (own) return outward(normalize((*own)(f)));
    outward(f.normal());
}

inline void apply_opacity_and_fog(const Map<float>& opacity, const Fragments& f, Colors& colors) {
    if (opacity.constant() == nullptr) {
        colors.a = colors.a * opacity(f);
    } else if (*opacity.constant() != 1) {
        scale_in_place(colors.a, *opacity.constant());
    }
    if (f.fog() != nullptr) colors = fogged(colors, f);
}

}  // namespace multum::detail
