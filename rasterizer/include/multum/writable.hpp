#pragma once

#include "multum/path.hpp"

// For a program that would rather learn of a bad output name before its work than after.
// multum.hpp does not include this header.
namespace multum {

/// Throws what `save_bytes` would, as far as that can be known beforehand. No file is made or changed.
void check_writable(const Path& path);

/// The same for `save_image`, which also needs a name that tells the format.
void check_image_writable(const Path& path);

}  // namespace multum
