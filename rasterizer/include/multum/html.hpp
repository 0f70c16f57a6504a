#pragma once

#include <string>
#include <string_view>

#include "multum/history.hpp"
#include "multum/image.hpp"

// Pieces of web pages. multum.hpp does not include this header.
namespace multum {

/// A pixel's history as pictures: each triangle, its footprint on each texture, the texels and lerps, the light and the
/// blend. It is one `<div>` with its own style, needs no script and no other file, and may be saved as a page.
[[nodiscard]] std::string to_html(const PixelHistory& history);
/// The same with the frame's `image` behind each triangle.
[[nodiscard]] std::string to_html(const PixelHistory& history, const Image& image);

/// `text` as it must be written in an element or a quoted attribute, so that none of it is taken for markup.
[[nodiscard]] std::string html_escaped(std::string_view text);

/// An address that holds `image` as a PNG, for `<img src>`.
[[nodiscard]] std::string data_url(const Image& image);

}  // namespace multum
