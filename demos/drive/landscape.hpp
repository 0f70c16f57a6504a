#pragma once

#include <vector>

#include "drive/track.hpp"
#include "framework/arguments.hpp"

namespace multum::demos::drive {

/// The top of each painted wall fades to this, so that its edge cannot be seen against a frame cleared to it.
inline constexpr Color sky_color = {0.33f, 0.56f, 0.88f};
inline constexpr float wall_height = 0.75f * world_reach;

/// The pictures for the north, east, south and west walls: those that WALL names, and then a range of mountains made
/// from noise. Of ours, the first two are saved as PPM files and read back, as a user's would be.
[[nodiscard]] std::vector<Image> landscapes_from(const Arguments& arguments);

}  // namespace multum::demos::drive
