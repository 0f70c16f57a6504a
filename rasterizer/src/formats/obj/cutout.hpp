#pragma once

#include <vector>

#include "formats/model_file.hpp"

// An MTL's map_d is an image of its own, with its own size and place. A `ModelMaterial` has only its image's alpha, so
// the two are painted into one.
namespace multum::detail {

/// What `paint_cutout` needs. Materials with the same recipe share its result.
struct Cutout {
    /// Null for plain white.
    const Image* colors = nullptr;
    Placement colors_at = {};
    const Image* mask = nullptr;
    Placement mask_at = {};
    MaskReading reading = {};
    /// Of the result.
    Placement at = {};
};

/// Where to lay an image that shows both of the `cutout`'s, wherever `uvs` reach.
[[nodiscard]] Placement common_placement(const Cutout& cutout, const std::vector<Vec2>& uvs);

/// The colors, with the mask as their alpha, as finely as the finer of the two.
[[nodiscard]] Image paint_cutout(const Cutout& cutout);

/// Whether a mask is partial in earnest, as for glass or smoke, and not only along the edges of its holes.
[[nodiscard]] bool is_translucent(const Image& mask, MaskReading reading);

}  // namespace multum::detail
