// Sums of octaves, each of which fades before it grows too fine for the pixels.

#include "maps/noise/perlin-inl.h"
#include "math/elementary-inl.h"

/// The mean of |noise| over all space.
inline constexpr float mean_absolute_noise = 0.22f;

/// How much of an octave is left when a pixel is `cells` of its cells wide.
MULTUM_INLINE Float kept_of_octave(Float cells) { return smoothstep(0.f, 1.f, 1.5f - 2.f * abs(cells)); }

/// For `count` vectors of points, which it uses up.
template <Sum sum, int count>
MULTUM_INLINE void sum_octaves(const Lattice& lattice, Float3 (&points)[count], const Float (&footprints)[count],
                               const Octaves& octaves, Sloped (&totals)[count]) {
    // Each octave is moved by this from the one before. Otherwise all would be 0 at the first one's whole points.
    constexpr Vec3 shift = {17.31f, 5.67f, 11.83f};
    const Sloped zero = {0.f, splat(Vec3{})};

    Float least_footprint = infinity;
    for (int i = 0; i < count; ++i) {
        least_footprint = min(abs(footprints[i]), least_footprint);
        totals[i] = zero;
    }
    float frequency = 1, amplitude = 1;
    const auto add = [&](int i, const Sloped& layer) MULTUM_LAMBDA {
        const Float kept = kept_of_octave(footprints[i] * frequency);
        const Float faded =
            sum == Sum::turbulence ? lerp(mean_absolute_noise, abs(layer.value), kept) : layer.value * kept;
        totals[i].value = totals[i].value + faded * amplitude;
        if constexpr (sum == Sum::fbm_with_gradient) {
            totals[i].gradient = totals[i].gradient + layer.gradient * (kept * (amplitude * frequency));
        }
        points[i] = points[i] * octaves.lacunarity + splat(shift);
    };
    for (int octave = 0; octave < octaves.count; ++octave) {
        if (any(kept_of_octave(least_footprint * frequency) > 0.f)) {
            perlin(lattice, points, add);
        } else {
            for (int i = 0; i < count; ++i) add(i, zero);
        }
        frequency *= octaves.lacunarity;
        amplitude *= octaves.gain;
    }
}

MULTUM_INLINE void store(Floats& to, int lane, const Sloped& sample) { store(to, lane, sample.value); }

MULTUM_INLINE void store(NoiseSamples& to, int lane, const Sloped& sample) {
    store(to.value, lane, sample.value);
    store(to.gradient, lane, sample.gradient);
}

/// `Result` is `Floats` or `NoiseSamples`.
template <Sum sum, class Result>
Result sum_packet(const Lattice& lattice, const Vec3s& point, const Floats& footprint, const Octaves& octaves) {
    constexpr int count = packet_size / lanes;
    Float3 points[count];
    Float footprints[count];
    for (int i = 0; i < count; ++i) {
        points[i] = load(point, i * lanes);
        footprints[i] = load(footprint, i * lanes);
    }
    Sloped totals[count];
    sum_octaves<sum>(lattice, points, footprints, octaves, totals);
    Result result;
    for (int i = 0; i < count; ++i) store(result, i * lanes, totals[i]);
    return result;
}

MULTUM_INLINE Float longer_of(Float3 a, Float3 b) { return sqrt(max(dot(a, a), dot(b, b))); }

inline Floats longer_of_packets(const Vec3s& a, const Vec3s& b) {
    Floats result;
    for (int lane = 0; lane < packet_size; lane += lanes) store(result, lane, longer_of(load(a, lane), load(b, lane)));
    return result;
}
