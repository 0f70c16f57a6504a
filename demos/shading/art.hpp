#pragma once

#include "framework/gallery.hpp"

// What the shading demo shows when the user gives it nothing.
namespace multum::demos {

/// A sphere, a cylinder, a torus and a bicubic patch, cut about `slices` times round.
[[nodiscard]] std::vector<Exhibit> four_shapes(int slices);

/// The map of a made-up world, with lines of latitude and longitude. Its left and right edges meet.
[[nodiscard]] Image paint_world();

/// The color of a sunset over a tiled floor, all round.
[[nodiscard]] Color sunset(Vec3 direction);

}  // namespace multum::demos
