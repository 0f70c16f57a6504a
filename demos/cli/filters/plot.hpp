#pragma once

#include <string>

#include "cli/filters/results.hpp"

namespace multum::cli {

/// An SVG element with a point for each filter that has any error: PSNR against the logarithm of time.
[[nodiscard]] std::string plot_of(const TextureResults& texture);

}  // namespace multum::cli
