#include "multum/shadow_map.hpp"

#include <string>
#include <utility>
#include <vector>

#include "math/number_text.hpp"
#include "multum/error.hpp"
#include "shading/light.hpp"
#include "shading/stock.hpp"

namespace multum::detail {

struct ShadowDepths {
    /// The whole frame's. The view's top left one is at `first`, and its rows are `stride` apart.
    std::vector<float> depths;
    const float* first = nullptr;
    int stride = 0;
    Vec2 size;

    /// After division by w, x and y are in texels from the view's top left, and z is depth. `w_row` is its last row.
    Mat4 texel_from_world;
    Vec4 w_row;
    /// How far a point is lifted, in world units, where w is 1.
    float lift = 0;
    float outside = 1;
    int filter_width = 1;
};

}  // namespace multum::detail

#define MULTUM_KERNELS "maps/shadow/compare-inl.h"
#include "simd/each_target.hpp"

namespace multum {
namespace {

void check(const Frame& frame, Rect rect, const ShadowOptions& options) {
    const int width = options.filter_width;
    if (width != 1 && width != 2 && width != 4 && width != 8) {
        throw Error("a shadow map's filter_width is " + std::to_string(width) + ": it must be 1, 2, 4 or 8");
    }
    if (!(options.bias >= 0 && options.bias < detail::infinity)) {
        throw Error("a shadow map's bias is " + detail::to_text(options.bias) + ": it must be finite, and 0 or more");
    }
    if (rect.width < 8 || rect.height < 8 || rect.x < 0 || rect.y < 0 || rect.x > frame.width() - rect.width ||
        rect.y > frame.height() - rect.height) {
        throw Error("a shadow map's view is " + std::to_string(rect.width) + "x" + std::to_string(rect.height) +
                    " at (" + std::to_string(rect.x) + ", " + std::to_string(rect.y) +
                    "): it must be at least 8x8, and lie inside its frame");
    }
}

/// The longer side of a texel in the world, where w is 1.
float texel_width(const View& view, Vec2 size) {
    const Mat4 lens = view.camera().clip_from_view(size.x / size.y);
    return 2 / exact::min(exact::abs(lens.column[0].x) * size.x, exact::abs(lens.column[1].y) * size.y);
}

}  // namespace

Camera shadow_camera(const Light& light, const Bounds& bounds) {
    const Vec3* place = light.place.constant();
    if (place == nullptr || light.kind == Light::Kind::attached_to_camera) {
        throw Error("a shadow camera needs a directional or point light whose place is a constant");
    }
    detail::check_light(light);
    const float radius = bounds.radius() > 0 ? bounds.radius() * 1.02f : 1;
    if (light.kind == Light::Kind::directional) {
        Camera camera = Camera::framing(bounds, 1, *place);
        camera.orthographic_height = 2 * radius;
        return camera;
    }
    const Vec3 away = *place - bounds.center();
    const bool sees_all = length(away) > 1.05f * radius;
    const Angle to_rim = sees_all ? radians(exact::asin(radius / length(away))) : degrees(90);
    if (light.cone && light.cone->outer < to_rim && light.cone->outer <= degrees(85)) {
        // A little wider than the cone, so that the filter finds texels at its edge.
        Camera camera = Camera::framing(bounds, 1, -light.cone->direction, light.cone->outer * 2.04);
        camera.target = *place + (camera.target - camera.eye);
        camera.eye = *place;
        return camera.with_depth_fitted_to(bounds);
    }
    if (!sees_all) {
        throw Error("a point light at " + detail::to_text(*place) +
                    " is too near the bounds for one camera: it must be more than " + detail::to_text(1.05f * radius) +
                    " from " + detail::to_text(bounds.center()) + ", or have a cone of at most 85 degrees");
    }
    Camera camera = Camera::framing(bounds, 1, away, to_rim * 2);
    camera.eye = *place;
    return camera.with_depth_fitted_to(bounds);
}

ShadowMap::ShadowMap(const Frame& frame, const View& view, const ShadowOptions& options) {
    const Rect rect = view.rect();
    check(frame, rect, options);

    auto map = std::make_shared<detail::ShadowDepths>();
    map->depths = frame.depths();
    detail::count_new_memory(map->depths.size() * sizeof(float));
    map->stride = frame.width();
    map->first = map->depths.data() + rect.y * map->stride + rect.x;
    map->size = {static_cast<float>(rect.width), static_cast<float>(rect.height)};
    map->texel_from_world =
        scale({map->size.x / 2, -map->size.y / 2, 0.5f}) * translate({1, -1, 1}) * view.clip_from_world();
    map->w_row = transpose(view.clip_from_world()).column[3];
    map->outside = options.lit_outside ? 1.f : 0.f;
    map->filter_width = options.filter_width;

    // On a plane whose normal is at an angle a to the light, a texel that is d to the side is up to d tan a nearer.
    // Lifting a point by h gains h / cos a, so h = d is enough at any angle. The filter's corners have the largest d:
    // sqrt 2 times half its width, and a little more for rounding.
    map->lift = options.bias * 0.75f * static_cast<float>(options.filter_width) * texel_width(view, map->size);
    depths_ = std::move(map);
}

float ShadowMap::visibility(Vec3 position, Vec3 normal) const {
    return detail::one_lane::visibility_at(*depths_, position, normal);
}

Floats ShadowMap::visibility(const Vec3s& position, const Vec3s& normal) const {
    return MULTUM_DISPATCH(visibility_of_packet)(*depths_, position, normal, packet_size);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it is part of the API
Map<Color> ShadowMap::masking(Map<Color> light) const {
    const auto masked = [depths = depths_, light](const Fragments& f) {
        return light(f) * MULTUM_DISPATCH(visibility_of_packet)(*depths, f.position(), f.normal(), f.size());
    };
    return detail::stock(masked, light);
}

}  // namespace multum
