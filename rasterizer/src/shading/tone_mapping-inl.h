// The tone curves. Each takes light from 0 to `brightest_light`.

#include "math/elementary-inl.h"
#include "math/encoding-inl.h"

/// Far into every curve's flat end, and low enough to square.
inline constexpr float brightest_light = 1e9f;

MULTUM_INLINE Float3 reinhard(Float3 light) { return light / (light + splat(Vec3{1, 1, 1})); }

/// The film's response and then the screen's, as one ratio of quadratics.
MULTUM_INLINE Float aces_response(Float x) {
    return (x * (x + 0.0245786f) - 0.000090537f) / (x * (0.983729f * x + 0.4329510f) + 0.238081f);
}

/// The curve acts on wider primaries than sRGB's, which is why bright colors spill into the other channels.
MULTUM_INLINE Float3 aces(Float3 light) {
    const Float3 brighter = light * (1 / 0.6f);
    const Float3 wide = {aces_response(dot(splat(Vec3{0.59719f, 0.35458f, 0.04823f}), brighter)),
                         aces_response(dot(splat(Vec3{0.07600f, 0.90834f, 0.01566f}), brighter)),
                         aces_response(dot(splat(Vec3{0.02840f, 0.13383f, 0.83777f}), brighter))};
    return {dot(splat(Vec3{1.60475f, -0.53108f, -0.07367f}), wide),
            dot(splat(Vec3{-0.10208f, 1.10813f, -0.00605f}), wide),
            dot(splat(Vec3{-0.00327f, -0.07276f, 1.07602f}), wide)};
}

MULTUM_INLINE Float3 pbr_neutral(Float3 light) {
    constexpr float reflected = 0.04f, knee = 0.8f - reflected, headroom = 1 - knee, fading = 0.15f;

    // Take away the 4% that any shiny surface reflects, easing off toward black.
    const Float least = min(light.x, min(light.y, light.z));
    const Float sheen = select(least < 2 * reflected, least - least * least * (0.25f / reflected), splat(reflected));
    const Float3 color = light - Float3{sheen, sheen, sheen};

    // Above the knee, bend the brightest channel toward 1, and mix in white for what that cuts off.
    const Float peak = max(color.x, max(color.y, color.z));
    const Float bent = 1.f - headroom * headroom / (peak + (headroom - knee));
    const Float whiteness = 1.f - 1.f / (fading * (peak - bent) + 1.f);
    return select(peak < knee, color, lerp(color * (bent / peak), Float3{bent, bent, bent}, whiteness));
}

MULTUM_INLINE Float3 clamp_channels(Float3 color, float most) {
    return {clamp(color.x, 0.f, most), clamp(color.y, 0.f, most), clamp(color.z, 0.f, most)};
}

MULTUM_INLINE Rgba through_curve(Rgba light, const ToneMapping& mapping) {
    Float3 color = clamp_channels(rgb(light) * mapping.exposure, brightest_light);
    switch (mapping.curve) {
        case ToneCurve::none: return to_color(color, light.a);
        case ToneCurve::clamp: break;
        case ToneCurve::reinhard: color = reinhard(color); break;
        case ToneCurve::aces: color = aces(color); break;
        case ToneCurve::pbr_neutral: color = pbr_neutral(color); break;
    }
    return to_color(clamp_channels(color, 1), light.a);
}

inline Colors tone_map_packet(const Colors& light, const ToneMapping& mapping) {
    Colors mapped;
    for (int lane = 0; lane < packet_size; lane += lanes)
        store(mapped, lane, through_curve(load(light, lane), mapping));
    return mapped;
}

/// For `packet_size` pixels. Short loops let the CPU overlap their rounds.
inline void tone_map_to_bytes(const Color* light, Rgba8* pixels, const ToneMapping& mapping) {
    Colors colors;
    for (int lane = 0; lane < packet_size; lane += lanes) store(colors, lane, load(light + lane));
    const Colors mapped = tone_map_packet(colors, mapping);
    for (int lane = 0; lane < packet_size; lane += lanes) {
        store(pixels + lane, pack_srgb(load(mapped, lane)));
    }
}
