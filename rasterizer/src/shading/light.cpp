#include "multum/light.hpp"

namespace multum {

Light directional_light(Map<Vec3> toward_light, Map<Color> color) {
    return {Light::Kind::directional, std::move(toward_light), std::move(color)};
}

Light point_light(Map<Vec3> position, Map<Color> color, Vec3 attenuation) {
    return {Light::Kind::point, std::move(position), std::move(color), attenuation};
}

Light headlight(Vec3 toward_light_in_view, Map<Color> color) {
    return {Light::Kind::attached_to_camera, toward_light_in_view, std::move(color)};
}

}  // namespace multum
