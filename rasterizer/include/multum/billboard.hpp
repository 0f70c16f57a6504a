#pragma once

#include "multum/matrix.hpp"

// Model matrices that stand a flat picture at `position` and turn it toward `viewer`. The picture lies in the plane
// z = 0 and faces +z, with +y up, as `quad()` does. It is neither stretched nor mirrored:
//
//     view.draw(quad(), Unlit{tree}, {.model = axial_billboard(place, camera.eye) * scale(3), .alpha_test = 0.5f});
//
// Both throw if a number is not finite, or if the last argument is zero.
namespace multum {

/// Faces `viewer` squarely, as smoke and sparks do, with its top as near to `up` as that allows. It also aims any
/// model's +z at a point. A viewer at `position` counts as being toward +z.
[[nodiscard]] Mat4 billboard(Vec3 position, Vec3 viewer, Vec3 up = {0, 1, 0});

/// Keeps its top along `axis`, as a tree does, and turns about that alone. For a viewer on the axis any turn is as good
/// as another, and it takes the one nearest to +z.
[[nodiscard]] Mat4 axial_billboard(Vec3 position, Vec3 viewer, Vec3 axis = {0, 1, 0});

}  // namespace multum
