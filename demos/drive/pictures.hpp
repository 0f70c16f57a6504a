#pragma once

#include "multum/multum.hpp"

// The pictures that the demo uses unless it is given others.
namespace multum::demos::drive {

/// Tiles both ways.
[[nodiscard]] Image paint_grass();
/// From curb to curb. It tiles along the road, which runs up the picture.
[[nodiscard]] Image paint_road();
/// A fir on white, with no alpha, as a scanned picture would be.
[[nodiscard]] Image paint_tree();
/// A fireball, with alpha.
[[nodiscard]] Image paint_explosion();

}  // namespace multum::demos::drive
