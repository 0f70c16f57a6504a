#include "multum/blur.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "math/number_text.hpp"
#include "multum/error.hpp"

#define MULTUM_KERNELS "image/blur-inl.h"
#include "simd/each_target.hpp"

namespace multum {
namespace {

using Row = std::vector<float, detail::CacheAligned<float>>;

/// From the center outward. They are multiples of 2^-23 that add up to exactly 1, so an opaque image stays opaque.
std::vector<float> gaussian_weights(float sigma) {
    if (!(sigma >= 0 && sigma <= max_blur_sigma)) {
        throw Error("the blur's sigma is " + detail::to_text(sigma) + ": it must be from 0 to " +
                    detail::to_text(max_blur_sigma) + " pixels");
    }
    std::vector<float> weights = {1};
    float total = 1;
    for (int k = 1; k <= static_cast<int>(std::ceil(3 * sigma)); ++k) {
        const float distance = static_cast<float>(k) / sigma;
        weights.push_back(exact::exp(-0.5f * distance * distance));
        total += 2 * weights.back();
    }
    for (float& weight : std::span(weights).subspan(1)) {
        weight = exact::floor(weight / total * 0x1p23f + 0.5f) * 0x1p-23f;
        weights[0] -= 2 * weight;
    }
    return weights;
}

/// Blurs each row across as it is first needed, and keeps only those that are within reach. So the work stays in the
/// cache, and a row can be overwritten once it is done.
template <class Pixel>
void blur_in_place(std::span<Pixel> pixels, int width, int height, float sigma, const BlurOptions& options) {
    const std::vector<float> weights = gaussian_weights(sigma);
    const int radius = static_cast<int>(weights.size()) - 1;
    const bool by_alpha = !options.alpha_is_data;

    // Kernels take whole vectors, and the last few pixels of a row go one at a time.
    const int whole = width & -detail::max_lanes;
    const std::size_t stride = (width + packet_size - 1) & -packet_size,
                      padded_stride = stride + 2 * std::size_t(radius);
    const int kept_rows = std::min(2 * radius + 1, height);
    // One cache line more keeps the taps of a column from competing for one place in the cache.
    const std::size_t kept_stride = 4 * stride + 16;
    Row padded(4 * padded_stride), blurred_across(kept_stride * kept_rows), blurred(4 * stride);
    const auto kept_row = [&](int y) { return &blurred_across[kept_stride * (y % kept_rows)]; };

    std::vector<const float*> taps(2 * radius + 1);
    const auto sum_taps = [&](const auto& tap_at, float* sums, std::size_t count) {
        for (int k = -radius; k <= radius; ++k) taps[radius + k] = tap_at(k);
        MULTUM_DISPATCH(weighted_sums)(&taps[radius], weights.data(), radius, sums, count);
    };
    const auto blur_across = [&](int y) {
        const Pixel* const row = &pixels[static_cast<std::size_t>(y) * width];
        MULTUM_DISPATCH(split_channels<Pixel>)(row, whole, by_alpha, &padded[radius], padded_stride);
        detail::one_lane::split_channels(row + whole, width - whole, by_alpha, &padded[radius + whole], padded_stride);
        for (std::size_t channel = 0; channel < 4; ++channel) {
            float* const first = &padded[channel * padded_stride + radius];
            std::fill_n(first - radius, radius, first[0]);
            std::fill_n(first + width, radius, first[width - 1]);
            sum_taps([&](int k) { return first + k; }, kept_row(y) + channel * stride, stride);
        }
    };

    for (int y = 0, next = 0; y < height; ++y) {
        for (; next <= std::min(y + radius, height - 1); ++next) blur_across(next);
        sum_taps([&](int k) { return kept_row(std::clamp(y + k, 0, height - 1)); }, blurred.data(), 4 * stride);

        Pixel* const row = &pixels[static_cast<std::size_t>(y) * width];
        MULTUM_DISPATCH(join_channels<Pixel>)(blurred.data(), stride, by_alpha, row, whole);
        detail::one_lane::join_channels(&blurred[whole], stride, by_alpha, row + whole, width - whole);
    }
}

}  // namespace

RgbaFloatImage gaussian_blur(RgbaFloatImage image, float sigma, const BlurOptions& options) {
    blur_in_place(image.pixels(), image.width(), image.height(), sigma, options);
    return image;
}

Image gaussian_blur(Image image, float sigma, const BlurOptions& options) {
    blur_in_place(image.pixels(), image.width(), image.height(), sigma, options);
    return image;
}

}  // namespace multum
