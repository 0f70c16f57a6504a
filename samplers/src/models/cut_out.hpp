#pragma once

#include "multum/texture.hpp"

namespace multum::detail {

/// The alpha test that the texture below is to meet: `cutoff`, or a half if that is less.
[[nodiscard]] constexpr float cutoff_with_headroom(float cutoff) { return exact::min(cutoff, 0.5f); }

/// A texture that shows what passes `cutoff` in `image`, and about as much of it at any distance.
/// `cutoff` is above 0, and at most 1.
[[nodiscard]] Texture cut_out_texture(const Image& image, float cutoff, TextureOptions options);

}  // namespace multum::detail
