#pragma once

#include <optional>

#include "framework/names.hpp"
#include "multum/pbr_surface.hpp"

namespace multum::cli {

/// One input of a material, shown by itself.
enum class Channel { none, color, opacity, metalness, roughness, normal, occlusion, emission };

inline constexpr demos::Named<Channel> channel_names[] = {
    {"all, shaded", Channel::none},    {"base color", Channel::color},    {"opacity", Channel::opacity},
    {"metalness", Channel::metalness}, {"roughness", Channel::roughness}, {"normal", Channel::normal},
    {"occlusion", Channel::occlusion}, {"emission", Channel::emission}};

inline constexpr demos::Named<ToneCurve> curve_names[] = {{"neutral", ToneCurve::pbr_neutral},
                                                          {"aces", ToneCurve::aces},
                                                          {"reinhard", ToneCurve::reinhard},
                                                          {"none", ToneCurve::none}};

/// How a model's surfaces are shaded: all that the viewer's keys and panel change.
struct Look {
    Shading shading = Shading::phong;
    /// In place of `shading`.
    bool pbr = false;
    /// From --srgb.
    bool srgb = false;
    /// If not set, it is the neutral curve under `pbr`, and otherwise none.
    std::optional<ToneCurve> curve = {};
    float stops = 0;
    bool skybox = false;
    Channel channel = Channel::none;
    /// Without its textures, a model is plain gray.
    bool textured = true;
    /// In place of the filters that the surfaces were made with.
    std::optional<Filter> filter = {};

    [[nodiscard]] ToneMapping tone_mapping() const;
    /// Whether light is worked out in linear units, and the frame is sRGB.
    [[nodiscard]] bool is_linear() const;

    /// Makes a surface plain, or changes its filters, if that is asked for.
    void apply_to(Surface& surface) const;
    /// `probe` lights it under `pbr`, and may be null.
    [[nodiscard]] Shader shader_of(const Surface& surface, const LightProbe* probe) const;

    friend bool operator==(const Look&, const Look&) = default;

private:
    [[nodiscard]] bool is_tone_mapped() const { return stops != 0 || tone_mapping().curve != ToneCurve::none; }
};

}  // namespace multum::cli
