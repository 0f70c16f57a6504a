#include "multum/noise.hpp"

#include <string>

#include "maps/noise/lattice.hpp"
#include "math/number_text.hpp"
#include "multum/error.hpp"

namespace multum::detail {
enum class Sum { fbm, fbm_with_gradient, turbulence };
}

#define MULTUM_KERNELS "maps/noise/octaves-inl.h"
#include "simd/each_target.hpp"

namespace multum {
namespace {

using detail::Sum;

const Octaves& checked(const Octaves& octaves) {
    const auto [count, lacunarity, gain] = octaves;
    if (count >= 1 && count <= 16 && lacunarity >= 1 && lacunarity <= 8 && gain >= 0 && gain <= 2) return octaves;
    throw Error("noise of " + std::to_string(count) + " octaves, with lacunarity " + detail::to_text(lacunarity) +
                " and gain " + detail::to_text(gain) + ": these must be from 1 to 16, from 1 to 8 and from 0 to 2");
}

template <Sum sum>
MULTUM_INLINE NoiseSample sum_at(Vec3 point, float footprint, const Octaves& octaves) {
    Vec3 points[] = {point};
    detail::one_lane::Sloped totals[1];
    detail::one_lane::sum_octaves<sum>(detail::lattice(), points, {footprint}, checked(octaves), totals);
    return {totals[0].value, totals[0].gradient};
}

template <Sum sum, class Result>
Result sum_at(const Vec3s& point, const Floats& footprint, const Octaves& octaves) {
    return MULTUM_DISPATCH(sum_packet<sum, Result>)(detail::lattice(), point, footprint, checked(octaves));
}

}  // namespace

float noise(Vec3 point) { return fbm(point, 0, {.count = 1}); }
Floats noise(const Vec3s& point) { return fbm(point, 0, {.count = 1}); }

NoiseSample noise_with_gradient(Vec3 point) { return fbm_with_gradient(point, 0, {.count = 1}); }
NoiseSamples noise_with_gradient(const Vec3s& point) { return fbm_with_gradient(point, 0, {.count = 1}); }

float footprint(const Fragment& fragment) {
    return detail::one_lane::longer_of(fragment.position_dx(), fragment.position_dy());
}

Floats footprint(const Fragments& fragments) {
    return MULTUM_DISPATCH(longer_of_packets)(fragments.position_dx(), fragments.position_dy());
}

float fbm(Vec3 point, float footprint, const Octaves& octaves) {
    return sum_at<Sum::fbm>(point, footprint, octaves).value;
}

Floats fbm(const Vec3s& point, const Floats& footprint, const Octaves& octaves) {
    return sum_at<Sum::fbm, Floats>(point, footprint, octaves);
}

NoiseSample fbm_with_gradient(Vec3 point, float footprint, const Octaves& octaves) {
    return sum_at<Sum::fbm_with_gradient>(point, footprint, octaves);
}

NoiseSamples fbm_with_gradient(const Vec3s& point, const Floats& footprint, const Octaves& octaves) {
    return sum_at<Sum::fbm_with_gradient, NoiseSamples>(point, footprint, octaves);
}

float turbulence(Vec3 point, float footprint, const Octaves& octaves) {
    return sum_at<Sum::turbulence>(point, footprint, octaves).value;
}

Floats turbulence(const Vec3s& point, const Floats& footprint, const Octaves& octaves) {
    return sum_at<Sum::turbulence, Floats>(point, footprint, octaves);
}

}  // namespace multum
