#pragma once

#include <vector>

#include "multum/mesh.hpp"

namespace multum::detail {

/// `mesh`, cut wherever its triangles go on in a place that is apart from those before them, as the windows of a
/// house do. A mesh that would fall into thousands of pieces stays whole.
[[nodiscard]] std::vector<Mesh> pieces_of(const Mesh& mesh);

}  // namespace multum::detail
