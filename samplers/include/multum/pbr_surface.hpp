#pragma once

#include "multum/light_probe.hpp"
#include "multum/surface.hpp"
#include "multum/tone_mapping.hpp"

// Drawing a loaded model as glTF means it to look. multum.hpp does not include this header.
//
//     Frame frame(800, 600, {.srgb = true});
//     const std::vector<Surface> helmet = surfaces_of(load_model("helmet.glb"), {.srgb = true});
//     draw_surfaces(frame.view({}, {.lights = {}}), helmet, {.shader = PbrShading{LightProbe::studio()}});
namespace multum {

/// Every map of a surface's material, with no probe.
[[nodiscard]] Pbr pbr_of(const Surface& surface);

/// For `SurfaceStyle::shader`: `pbr_of` under a probe, tone mapped. An unlit material stays so.
struct PbrShading {
    /// A `LightProbe`, or none.
    std::shared_ptr<const detail::Surroundings> probe = {};
    ToneMapping tone_mapping = {ToneCurve::pbr_neutral};

    [[nodiscard]] Shader operator()(const Surface& surface) const;
};

/// A model's or a pose's `lamps`, in `Pbr`'s unit, for `ViewOptions::lights`. `model` is as in `DrawOptions`: it moves
/// and turns them, but leaves their ranges alone.
[[nodiscard]] std::vector<Light> lights_of(std::span<const Model::Lamp> lamps, const Mat4& model = {});

}  // namespace multum
