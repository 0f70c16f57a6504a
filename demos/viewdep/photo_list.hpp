#pragma once

#include <optional>
#include <string>

#include "viewdep/studio.hpp"

namespace multum::demos::viewdep {

/// Reads the user's photographs from a list, whose format is in docs/demos.md:
///
///     box 2.5,3.2,6.2
///     photo left.jpg   face front  corners 212,655,790,731,802,120,225,171
///     photo right.png  eye 9,2,9  target 0,1.5,0  fov 40
///
/// One that has no depth image takes the depths of `proxy`, or else of the box. Errors name the file and the line.
[[nodiscard]] Shoot load_photo_list(const std::string& path, const std::optional<Mesh>& proxy);

}  // namespace multum::demos::viewdep
