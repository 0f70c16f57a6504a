#pragma once

#include "multum/image.hpp"
#include "multum/mesh.hpp"

// A cube unfolded into a cross, and the mesh that folds it up again.
//
//              D---E
//              | U |
//      A---B---C---F---G
//      | B | L | F | R |
//      N---M---L---I---H
//              | D |
//              K---J
namespace multum::demos {

/// Our own cross: 512x512, with lettered faces on a loud background.
[[nodiscard]] Image paint_cross();

/// Whether the cross fits in `image`, which the two functions below require. Its corners stand at fixed pixels in an
/// image from 506 to 640 wide; any other is taken for a scaled copy of ours.
[[nodiscard]] bool holds_cross(const Image& image);

/// The cube from -1 to 1, with each face's uv on its square of `cross`.
[[nodiscard]] Mesh cross_cube(const Image& cross);

/// `cross` with its background replaced by the nearest color of a face.
///
/// Filters reach past a face's edge, by half a texel when magnifying and by many in the coarse MIP levels. Moving the
/// uv inward cures only the first. With no background left, there is none to bleed in at any level.
[[nodiscard]] Image pad_cross(const Image& cross);

}  // namespace multum::demos
