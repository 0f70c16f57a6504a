#pragma once

#include "multum/image.hpp"

// The fine textures. Each is `side` texels square, and repeats without a seam.
namespace multum::demos::terrain {

[[nodiscard]] Image paint_grass(int side);
[[nodiscard]] Image paint_heath(int side);
[[nodiscard]] Image paint_sand(int side);
[[nodiscard]] Image paint_rock(int side);
[[nodiscard]] Image paint_snow(int side);

/// Gray noise, for the classic second pass.
[[nodiscard]] Image paint_noise(int side);

/// Bright where a cloud is.
[[nodiscard]] Image paint_clouds(int side);

/// Bright where the water tilts toward the eye.
[[nodiscard]] Image paint_waves(int side);

}  // namespace multum::demos::terrain
