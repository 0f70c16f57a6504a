#include "multum/tone_mapping.hpp"

#include <algorithm>
#include <cmath>

#include "math/number_text.hpp"
#include "multum/error.hpp"
#include "shading/sequel.hpp"

#define MULTUM_KERNELS "shading/tone_mapping-inl.h"
#include "simd/each_target.hpp"

namespace multum {
namespace {

void check_exposure(const ToneMapping& mapping) {
    if (!std::isfinite(mapping.exposure) || mapping.exposure < 0) {
        throw Error("the exposure is " + detail::to_text(mapping.exposure) +
                    ": it multiplies the light, so it must be finite and not negative. For stops, pass exp2(stops)");
    }
}

}  // namespace

Color tone_map(Color light, const ToneMapping& mapping) { return detail::one_lane::through_curve(light, mapping); }

Colors tone_map(const Colors& light, const ToneMapping& mapping) {
    return MULTUM_DISPATCH(tone_map_packet)(light, mapping);
}

Shader tone_mapped(const Shader& shader, const ToneMapping& mapping) {
    check_exposure(mapping);
    return detail::Sequel{shader, [mapping](Colors& light) { light = tone_map(light, mapping); }}.shader();
}

Image tone_map_to_srgb(const RgbaFloatImage& light, const ToneMapping& mapping) {
    check_exposure(mapping);
    const std::span<const Color> from = light.pixels();
    Image picture(light.width(), light.height());
    Rgba8* const to = picture.pixels().data();

    const auto kernel = MULTUM_DISPATCH(tone_map_to_bytes);
    std::size_t done = 0;
    for (; done + packet_size <= from.size(); done += packet_size) kernel(&from[done], to + done, mapping);
    for (; done < from.size(); ++done) to[done] = to_rgba8(encode_srgb(tone_map(from[done], mapping)));
    return picture;
}

}  // namespace multum
