#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "file/source.hpp"

namespace multum::detail {

/// What a header says of the binary samples that follow it.
struct RasterShape {
    std::int64_t width = 0, height = 0;
    std::size_t row_bytes = 0;
    /// What else in the header decides `row_bytes`, for a message: "channels and maxval".
    std::string_view other_fields;
};

/// The binary samples of a Netpbm or PFM file, given all that follows the header's last word.
///
/// By the rules, one byte of space comes first. But programs also write CRLF, blanks or a comment there, and a sample
/// may look like any of those, so the size of the file has to decide.
[[nodiscard]] std::string_view find_raster(const Source& source, const RasterShape& shape, std::string_view rest);

}  // namespace multum::detail
