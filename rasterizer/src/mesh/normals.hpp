#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "math/precise.hpp"
#include "multum/mesh.hpp"

namespace multum::detail {

/// The normal of the triangle with these three corners. Its length is twice the triangle's area.
[[nodiscard]] inline Precise area_normal(std::span<const Vec3> positions, const std::uint32_t* corners) {
    const Precise origin = widen(positions[corners[0]]);
    return cross(widen(positions[corners[1]]) - origin, widen(positions[corners[2]]) - origin);
}

/// A unit normal for each vertex: the mean of the normals of the triangles that use it, weighted by their areas.
/// A vertex that no triangle gives a direction gets +z.
[[nodiscard]] std::vector<Vec3> smooth_normals(std::span<const Vec3> positions, std::span<const std::uint32_t> indices);

/// Where triangles meet at a sharp edge, as on a box, gives each side its own copy of their vertices. `smooth` has a
/// normal for each vertex. False if nothing changed.
bool split_at_creases(MeshData& mesh, std::span<const Vec3> smooth);

}  // namespace multum::detail
