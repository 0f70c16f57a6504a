#pragma once

#include "multum/map.hpp"

namespace multum {

/// A source of light. Make one with the functions below.
struct Light {
    enum class Kind {
        directional,
        point,
        /// Directional, with its direction given in view space. A view turns it into a `directional` one.
        attached_to_camera,
    };

    Kind kind = Kind::directional;
    /// The direction toward the light, of any length, or where a point light is. In world space.
    Map<Vec3> place = Vec3{0, 1, 0};
    Map<Color> color = gray(1);
    /// At distance d, a point light is divided by x + y d + z d^2.
    Vec3 attenuation = {1, 0, 0};
};

[[nodiscard]] Light directional_light(Map<Vec3> toward_light, Map<Color> color = gray(1));

[[nodiscard]] Light point_light(Map<Vec3> position, Map<Color> color = gray(1), Vec3 attenuation = {1, 0, 0});

/// A light that moves with the camera. By default it shines from a little above the eye and to its left.
[[nodiscard]] Light headlight(Vec3 toward_light_in_view = {-0.4f, 0.6f, 1}, Map<Color> color = gray(1));

}  // namespace multum
