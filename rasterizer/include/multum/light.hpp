#pragma once

#include <optional>

#include "multum/map.hpp"

namespace multum {

/// A source of light. Make one with the functions below. A view throws if a value is out of its range.
struct Light {
    enum class Kind {
        directional,
        point,
        /// Directional, with its direction given in view space. A view turns it into a `directional` one.
        attached_to_camera,
    };

    /// What makes a point light a spot light, as in glTF's KHR_lights_punctual. At an angle a from its direction, the
    /// light is multiplied by the square of (cos a - cos outer) / (cos inner - cos outer), clamped to [0, 1].
    struct Cone {
        /// The way that it shines, of any length, in world space.
        Vec3 direction = {0, -1, 0};
        /// From the direction to where the light starts to fade, and to where it is gone.
        /// 0 <= inner <= outer, and 0 < outer <= 90 degrees.
        Angle inner = degrees(0), outer = degrees(45);
    };

    Kind kind = Kind::directional;
    /// The direction toward the light, of any length, or where a point light is. In world space.
    Map<Vec3> place = Vec3{0, 1, 0};
    Map<Color> color = gray(1);
    /// At distance d, a point light is divided by x + y d + z d^2.
    Vec3 attenuation = {1, 0, 0};
    /// For a point light alone, and above 0. It is also multiplied by 1 - (d / range)^4, and is gone beyond `range`.
    std::optional<float> range = {};
    /// For a point light alone.
    std::optional<Cone> cone = {};

    /// This light, with that `range`.
    [[nodiscard]] Light with_range(float distance) const;
};

[[nodiscard]] Light directional_light(Map<Vec3> toward_light, Map<Color> color = gray(1));

[[nodiscard]] Light point_light(Map<Vec3> position, Map<Color> color = gray(1), Vec3 attenuation = {1, 0, 0});

/// A point light with a cone: `spot_light({0, 3, 0}, {.direction = {0, -1, 0}, .outer = degrees(30)})`.
/// It is a template so that a program's own `spot_light` wins.
template <class = void>
[[nodiscard]] Light spot_light(const Map<Vec3>& position, const Light::Cone& cone, const Map<Color>& color = gray(1),
                               Vec3 attenuation = {1, 0, 0}) {
    return {Light::Kind::point, position, color, attenuation, {}, cone};
}

/// A light that moves with the camera. By default it shines from a little above the eye and to its left.
[[nodiscard]] Light headlight(Vec3 toward_light_in_view = {-0.4f, 0.6f, 1}, Map<Color> color = gray(1));

}  // namespace multum
