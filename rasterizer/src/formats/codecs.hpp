#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "file/source.hpp"
#include "multum/image.hpp"

namespace multum::detail {

/// Each gives nothing if the file is of another format, and throws if it is of its own format and bad.
[[nodiscard]] std::optional<Image> decode_netpbm(const Source& source);
[[nodiscard]] std::optional<Image> decode_png_or_jpeg(const Source& source);
/// TGA has no magic number, only a header that makes sense, so try it last.
[[nodiscard]] std::optional<Image> decode_tga(const Source& source);

/// P6 with maxval 255.
[[nodiscard]] std::string encode_ppm(const Image& image);
/// With an alpha channel only if some pixel needs one.
[[nodiscard]] std::string encode_png(const Image& image);

/// Throws if a header's size is outside an image's limits, or is more pixels than the rest of the file could hold.
void check_claimed_size(const Source& source, std::int64_t width, std::int64_t height, std::uint64_t room_in_pixels);

}  // namespace multum::detail
