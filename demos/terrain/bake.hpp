#pragma once

#include "multum/detail_layers.hpp"
#include "terrain/land.hpp"

// The low-resolution maps that cover the whole land, worked out from its heights.
namespace multum::demos::terrain {

inline const Vec3 toward_sun = normalize(Vec3{-1, 0.72f, 1});

// The color map and the detail layers must agree on these.
inline constexpr Band beach_heights = {.high = 2.4f, .blur = 1.2f};
inline constexpr Band rock_slopes = {.low = 33, .blur = 6};

/// Red is heath, and green is snow.
[[nodiscard]] Image paint_mask(const Land& land);

/// The colors of the ground, with sunlight, shadows and the sky's light baked in.
[[nodiscard]] Image bake_colors(const Land& land, const Texture& mask);

/// The colors of the water, by its depth.
[[nodiscard]] Image bake_sea(const Land& land);

}  // namespace multum::demos::terrain
