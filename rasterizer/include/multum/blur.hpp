#pragma once

// multum.hpp does not include this header.

#include "multum/float_image.hpp"

namespace multum {

inline constexpr float max_blur_sigma = 256;

struct BlurOptions {
    /// The fourth channel is not opacity, so blur it like the others, and do not weigh colors by it.
    bool alpha_is_data = false;
};

/// Each pixel becomes a mean of those around it, with the weight exp(-d^2 / (2 sigma^2)) at a distance of d pixels,
/// out to 3 sigma along each axis. Beyond the image, its edge pixels go on. Rows are blurred and then columns, so the
/// time grows with sigma and not with its square; for a wide blur, blur a smaller image.
///
/// Values are blurred as they are stored. NaN counts as 0 and infinity as 1e30, so that neither spreads.
/// Pass the image with `std::move` to blur it where it is. Throws unless `sigma` is from 0 to `max_blur_sigma`.
[[nodiscard]] RgbaFloatImage gaussian_blur(RgbaFloatImage image, float sigma, const BlurOptions& options = {});
[[nodiscard]] Image gaussian_blur(Image image, float sigma, const BlurOptions& options = {});

}  // namespace multum
