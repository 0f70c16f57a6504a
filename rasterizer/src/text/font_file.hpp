#pragma once

#include <cstddef>

#include "file/source.hpp"

namespace multum::detail {

/// Where the first font of a TrueType or OpenType file begins.
/// Throws if it is no such file, a table runs past its end, or a table that text needs is missing.
[[nodiscard]] std::size_t find_whole_font(const Source& source);

}  // namespace multum::detail
