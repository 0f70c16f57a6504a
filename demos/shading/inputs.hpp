#pragma once

#include "framework/gallery.hpp"

namespace multum::demos {

/// The input of Phong's model that a texture drives. The others stay constant.
enum class Driven { ambient, diffuse, specular_color, specular_power, normal, light_color, light_position };

struct LitMaterial {
    Phong material;
    Light light;
};

/// `picture` gives the texture's color at a fragment, and `normals` the normal that its relief gives.
[[nodiscard]] LitMaterial drive_input(Driven input, const Map<Color>& picture, const Map<Vec3>& normals);

}  // namespace multum::demos
