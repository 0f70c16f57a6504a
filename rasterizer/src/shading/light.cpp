#include "shading/light.hpp"

#include "math/finite.hpp"
#include "math/number_text.hpp"
#include "math/precise.hpp"
#include "multum/error.hpp"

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

Light Light::with_range(float distance) const {
    Light light = *this;
    light.range = distance;
    return light;
}

void detail::check_light(const Light& light) {
    const Vec3* place = light.place.constant();
    if (place != nullptr && !is_finite(*place)) throw Error("a light is at " + to_text(*place) + ": it must be finite");
    if (light.kind != Light::Kind::point) {
        if (place != nullptr && *place == Vec3{}) throw Error("a light shines from (0, 0, 0): it is no direction");
        if (light.range || light.cone) throw Error("a directional light has a range or a cone: only a point light may");
    }
    if (light.range && !(*light.range > 0))
        throw Error("a light's range is " + to_text(*light.range) + ": it must be above 0");
    if (!light.cone) return;

    const auto& [direction, inner, outer] = *light.cone;
    if (direction == Vec3{} || !is_finite(direction))
        throw Error("a spot light shines along " + to_text(direction) + ": that must be finite, and not zero");
    if (!(degrees(0) <= inner && inner <= outer && degrees(0) < outer && outer.in_degrees() <= 90.001f)) {
        throw Error("a spot light fades from " + to_text(inner.in_degrees()) + " to " + to_text(outer.in_degrees()) +
                    " degrees: outer must be above 0 and at most 90, and inner from 0 to outer");
    }
}

detail::Reach::Reach(const Light& light) : has_range(light.range.has_value()), has_cone(light.cone.has_value()) {
    if (has_range) range = *light.range;
    if (!has_cone) return;
    direction = narrow(normalize(widen(light.cone->direction)));
    cos_outer = cos(light.cone->outer);
    steepness = 1 / max(cos(light.cone->inner) - cos_outer, 1e-6f);  // a hard edge, where the two angles are equal
}

}  // namespace multum
