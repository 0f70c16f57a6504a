#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "multum/vector.hpp"

namespace multum::detail {

/// A unit normal for each vertex: the mean of the normals of the triangles that use it, weighted by their areas.
/// A vertex that no triangle gives a direction gets +z.
[[nodiscard]] std::vector<Vec3> smooth_normals(std::span<const Vec3> positions, std::span<const std::uint32_t> indices);

}  // namespace multum::detail
