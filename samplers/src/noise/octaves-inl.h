// Sums of octaves, each of which fades before it grows too fine for the pixels.

#include "math/elementary-inl.h"
#include "noise/perlin-inl.h"

/// The mean of |noise| over all space.
inline constexpr float mean_absolute_noise = 0.22f;

template <Sum sum>
MULTUM_INLINE Sloped sum_octaves(const Lattice& lattice, Float3 point, Float footprint, const Octaves& octaves) {
    // Each octave is moved by this from the one before. Otherwise all would be 0 at the first one's whole points.
    constexpr Vec3 shift = {17.31f, 5.67f, 11.83f};

    Sloped total = {0.f, splat(Vec3{})};
    float frequency = 1, amplitude = 1;
    for (int octave = 0; octave < octaves.count; ++octave) {
        const Float kept = smoothstep(0.f, 1.f, 1.5f - abs(footprint) * (2 * frequency));
        Sloped layer = {0.f, splat(Vec3{})};
        if (any(kept > 0.f)) layer = perlin(lattice, point);

        const Float faded =
            sum == Sum::turbulence ? lerp(mean_absolute_noise, abs(layer.value), kept) : layer.value * kept;
        total.value = total.value + faded * amplitude;
        total.gradient = total.gradient + layer.gradient * (kept * (amplitude * frequency));

        point = point * octaves.lacunarity + splat(shift);
        frequency *= octaves.lacunarity;
        amplitude *= octaves.gain;
    }
    return total;
}

MULTUM_INLINE void store(Floats& to, int lane, const Sloped& sample) { store(to, lane, sample.value); }

MULTUM_INLINE void store(NoiseSamples& to, int lane, const Sloped& sample) {
    store(to.value, lane, sample.value);
    store(to.gradient, lane, sample.gradient);
}

/// `Result` is `Floats` or `NoiseSamples`.
template <Sum sum, class Result>
Result sum_packet(const Lattice& lattice, const Vec3s& points, const Floats& footprints, const Octaves& octaves) {
    Result result;
    for (int lane = 0; lane < packet_size; lane += lanes)
        store(result, lane, sum_octaves<sum>(lattice, load(points, lane), load(footprints, lane), octaves));
    return result;
}

MULTUM_INLINE Float longer_of(Float3 a, Float3 b) { return sqrt(max(dot(a, a), dot(b, b))); }

inline Floats longer_of_packets(const Vec3s& a, const Vec3s& b) {
    Floats result;
    for (int lane = 0; lane < packet_size; lane += lanes) store(result, lane, longer_of(load(a, lane), load(b, lane)));
    return result;
}
