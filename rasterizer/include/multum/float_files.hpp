#pragma once

// Files of floats. multum.hpp does not include this header.

#include <span>
#include <string>
#include <string_view>

#include "multum/float_image.hpp"
#include "multum/path.hpp"

namespace multum {

/// Reads a Radiance (.hdr) or PFM file, or any that `load_image` reads, with all the precision that it has.
///
/// Whole numbers are scaled to run from 0 to 1, and sRGB is not decoded. Gray goes to r, g and b.
[[nodiscard]] RgbaFloatImage load_float_image(const Path& path);

/// The same for a file's bytes that are already in memory. Errors call them `name`.
[[nodiscard]] RgbaFloatImage decode_float_image(std::string_view bytes, std::string_view name);

/// Writes a .pfm or an .hdr file, by the extension of `path`. Neither holds alpha.
/// If that fails, no partial file is left and an existing one is kept.
void save_float_image(const RgbaFloatImage& image, const Path& path);

/// Writes a PFM of one channel, such as a frame's `depths()`, from `width * height` values, row after row from the top.
void save_gray_pfm(int width, int height, std::span<const float> values, const Path& path);

/// The bytes of a PFM file, which keeps every bit of r, g and b.
[[nodiscard]] std::string pfm_bytes(const RgbaFloatImage& image);

/// The bytes of a Radiance file, which keeps each channel to within 1/256 of its pixel's brightest.
/// Negative values and NaN become 0, and what is above 1.7e38 becomes that.
[[nodiscard]] std::string hdr_bytes(const RgbaFloatImage& image);

}  // namespace multum
