#pragma once

#include <vector>

#include "multum/history.hpp"
#include "multum/texture.hpp"

// What a watched pixel's history says of texels that a student's code reads for itself.
namespace multum::detail {

/// A call of `Texture::texel`, as a look-up.
[[nodiscard]] Lookup lookup_of(const Pyramid& pyramid, const TexelRead& texel);

/// The texels that `filter` reads, by `texel` or by `sample`, and the share that each has in its answer.
[[nodiscard]] std::vector<TexelRead> texels_read_by(FilterFunction filter, const Texture& texture, const Uv& uv,
                                                    float level);

}  // namespace multum::detail
