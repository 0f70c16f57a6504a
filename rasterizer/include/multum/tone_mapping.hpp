#pragma once

// From light, which has no upper limit, to what a screen can show. multum.hpp does not include this header.

#include "multum/float_image.hpp"
#include "multum/shader.hpp"

namespace multum {

enum class ToneCurve {
    /// Cuts off each channel at 1.
    clamp,
    /// x / (1 + x) on each channel (Reinhard and others, 2002). It never quite reaches white, and dulls colors.
    reinhard,
    /// Stephen Hill's fit to the film industry's ACES curve, with the gain of 1 / 0.6 that three.js gives it. It adds
    /// contrast, and bright colors turn toward white.
    aces,
    /// Khronos PBR Neutral. Under white light of 1, a material's base color is kept, up to 0.8; only brighter ones
    /// fade.
    pbr_neutral,
    /// The exposure alone, for a float frame: light stays above 1.
    none,
};

struct ToneMapping {
    ToneCurve curve = ToneCurve::aces;
    /// Multiplies the light before the curve: 2 is one stop brighter.
    float exposure = 1;
};

/// Linear light to linear light from 0 to 1, for a frame that is marked `srgb`, or for `encode_srgb`. Alpha is kept.
/// A channel that is negative or NaN counts as 0, and infinity as very bright.
[[nodiscard]] Color tone_map(Color light, const ToneMapping& mapping = {});
[[nodiscard]] Colors tone_map(const Colors& light, const ToneMapping& mapping = {});

/// `shader`, with its first color tone mapped. This needs no float frame and no second pass, but what is blended is
/// then blended after the curve. Throws if the exposure is negative or not finite.
[[nodiscard]] Shader tone_mapped(const Shader& shader, const ToneMapping& mapping = {});

/// A picture to show or save: each pixel is `to_rgba8(encode_srgb(tone_map(pixel, mapping)))`.
/// Throws if the exposure is negative or not finite.
[[nodiscard]] Image tone_map_to_srgb(const RgbaFloatImage& light, const ToneMapping& mapping = {});

}  // namespace multum
