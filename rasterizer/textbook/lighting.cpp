// From a surface's color to the color that it shows under a light.

#include <cmath>

#include "textbook.hpp"

namespace multum::textbook {

// ---- 9. Light

/// Phong's model (1975), for one white light. The three vectors point away from the surface, and may have any length.
/// The ambient and diffuse terms take the surface's color, and the highlight does not. A surface that faces away from
/// the light has the ambient term alone. Alpha is the surface's, and nothing is clamped.
Color phong(Color surface, Vec3 normal, Vec3 to_light, Vec3 to_eye, const Material& material) {
    const Vec3 n = normalize(normal), l = normalize(to_light), v = normalize(to_eye);
    const float facing = dot(n, l);
    const Vec3 mirrored = n * (2 * facing) - l;

    const float diffuse = max(facing, 0);
    const float highlight = facing > 0 ? std::pow(max(dot(mirrored, v), 0), material.shininess) : 0;
    const Color color = surface * (material.ambient + material.diffuse * diffuse) + material.specular * highlight;
    return with_alpha(color, surface.a);
}

}  // namespace multum::textbook
