#pragma once

#include "multum/mesh.hpp"

// Ready-made meshes, centered on the origin and reaching from -1 to 1, with normals and uv.
namespace multum {

/// A square in the plane z = 0 that faces +z. uv runs from (0, 0) at its bottom left to `repeats` at its top right.
[[nodiscard]] Mesh quad(Vec2 repeats = {1, 1});

/// Six squares, each of which shows the whole texture unmirrored. The four sides show it upright.
[[nodiscard]] Mesh cube();

/// u runs once round the y axis, eastward from -z, so that the middle of a map faces +z; v runs from the bottom pole
/// to the top. Throws if there are fewer than 3 slices or 2 stacks.
[[nodiscard]] Mesh sphere(int slices = 64, int stacks = 32);

}  // namespace multum
