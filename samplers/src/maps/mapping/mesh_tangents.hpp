#pragma once

#include "multum/fragment.hpp"

namespace multum::detail {

/// `from_tangent_space`, but by the mesh's own tangents wherever it has them.
[[nodiscard]] Vec3s by_mesh_tangents(const Fragments& fragments, const Uvs& uv, const Vec3s& direction);

}  // namespace multum::detail
