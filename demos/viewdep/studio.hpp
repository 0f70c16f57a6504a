#pragma once

#include <array>
#include <vector>

#include "framework/names.hpp"
#include "multum/multum.hpp"

// Where the detailed object is lit and photographed.
namespace multum::demos::viewdep {

/// A box, and pictures of what is in it.
struct Shoot {
    Bounds box = {};
    std::vector<Photograph> photographs = {};
};

/// The four sides and the top. The front faces +z.
[[nodiscard]] std::array<Named<Facade>, 5> faces_of(const Bounds& box);

/// A face's three pictures are taken from these angles: the left, the right and the front.
inline constexpr Angle picture_angles[] = {degrees(-45), degrees(45), degrees(0)};

/// The direction from `face` toward a camera at `angle`.
[[nodiscard]] Vec3 direction_from(const Facade& face, Angle angle);

/// A camera in the direction `from` of the box, which fits a square picture round it, however it is turned.
[[nodiscard]] Camera camera_facing(const Bounds& box, Vec3 from);

/// Lights that stay where they are as the camera moves.
[[nodiscard]] std::vector<Light> studio_lights();

/// Pictures `side` pixels square, on a clear background. Neighboring faces share the one between them.
[[nodiscard]] Shoot photograph(const std::vector<Surface>& subject, int side);

}  // namespace multum::demos::viewdep
