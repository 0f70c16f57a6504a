#pragma once

#include <functional>

#include "framework/gallery.hpp"
#include "noise/solids.hpp"

// Drawing things that are carved from a solid: meshes, and a ball that has none.
namespace multum::demos {

/// A point of a surface, all in the object's own space, so that the solid turns with the object.
struct Hit {
    Probe probe;
    Vec3s normal;
    Vec3 eye, sun;
};

/// Gives each hit its color.
using Carver = std::function<Colors(const Hit&)>;

struct Carving {
    /// From the object's space to the world's. A rotation.
    Mat4 pose = {};
    bool fade_octaves = true;
    int octaves = 5;
};

/// Phong's model under the sun, with some light from the sky. `normal` stands in for the hit's own.
[[nodiscard]] Colors light_hit(const Hit& hit, const Vec3s& normal, const Substance& substance);

/// For a mesh that is drawn with `carving.pose`.
[[nodiscard]] Shader carved(const Carving& carving, const Carver& carver);

/// Fills a view with a shader that finds the ball of radius 1 by itself, and lays its shadow on the floor.
void draw_faked_ball(const View& view, const Carving& carving, const Carver& carver);

/// A vase, a block, a ring, a ball and a knot.
[[nodiscard]] std::vector<Exhibit> five_blanks();

}  // namespace multum::demos
