// The blur's kernels. They work on rows whose four channels lie one after another, `stride` floats apart.

#include "math/elementary-inl.h"
#include "math/encoding-inl.h"

MULTUM_INLINE Rgba load_pixels(const Color* from) { return load(from); }
MULTUM_INLINE Rgba load_pixels(const Rgba8* from) { return unpack(load(from)); }
MULTUM_INLINE void store_pixels(Color* to, Rgba value) { store(to, value); }
MULTUM_INLINE void store_pixels(Rgba8* to, Rgba value) { store(to, pack(value)); }

template <class Pixel>
void split_channels(const Pixel* pixels, int count, bool by_alpha, float* row, std::size_t stride) {
    for (int x = 0; x < count; x += lanes) {
        const Rgba stored = load_pixels(pixels + x);
        const Rgba color = tamed(by_alpha ? stored * stored.a : stored);
        store(row + x, color.r);
        store(row + x + stride, color.g);
        store(row + x + 2 * stride, color.b);
        store(row + x + 3 * stride, color.a);
    }
}

template <class Pixel>
void join_channels(const float* row, std::size_t stride, bool by_alpha, Pixel* pixels, int count) {
    for (int x = 0; x < count; x += lanes) {
        const Rgba sum = {load(row + x), load(row + x + stride), load(row + x + 2 * stride),
                          load(row + x + 3 * stride)};
        store_pixels(pixels + x, by_alpha ? sum / select(sum.a > 0.f, sum.a, splat(1.f)) : sum);
    }
}

/// `sums[i]` is that of `weights[|k|] * taps[k][i]`, for k from -radius to radius. `count` is a multiple of 4 vectors.
inline void weighted_sums(const float* const* taps, const float* weights, int radius, float* sums, std::size_t count) {
    // Four sums at once, so that each addition need not wait for the last.
    for (std::size_t i = 0; i < count; i += 4 * std::size_t{lanes}) {
        Float sum[4];
        MULTUM_UNROLL
        for (std::size_t j = 0; j < 4; ++j) sum[j] = load(taps[0] + i + j * lanes) * weights[0];
        for (int k = 1; k <= radius; ++k) {
            const float *before = taps[-k] + i, *after = taps[k] + i;
            const Float weight = weights[k];
            MULTUM_UNROLL
            for (std::size_t j = 0; j < 4; ++j)
                sum[j] = sum[j] + (load(before + j * lanes) + load(after + j * lanes)) * weight;
        }
        MULTUM_UNROLL
        for (std::size_t j = 0; j < 4; ++j) store(sums + i + j * lanes, sum[j]);
    }
}
