#pragma once

#include "multum/mesh.hpp"

// Lines to find one's way by. They have their own colors: `view.draw(axis_lines(), Unlit{}, {.model = scale(5)})`.
namespace multum {

/// Three arrows from the origin to 1: x in red, y in green and z in blue.
[[nodiscard]] Mesh axis_lines();

/// A gray grid in the plane y = 0, from -1 to 1, with `cells` squares along a side. Lines through the origin are
/// brighter. Throws unless `cells` is from 1 to 10,000.
[[nodiscard]] Mesh grid_lines(int cells = 10);

}  // namespace multum
