#pragma once

#include <cstddef>
#include <vector>

#include "pipeline/screen_triangle.hpp"

namespace multum::detail {

/// Takes one of a draw's triangles, lines or points through stages 1 to 3, and appends what is left of it.
void assemble(const Draw& draw, std::size_t primitive, std::vector<ScreenTriangle>& triangles);

}  // namespace multum::detail
