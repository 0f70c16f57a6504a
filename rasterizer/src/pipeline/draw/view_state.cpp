#include "pipeline/draw/view_state.hpp"

#include <string>

#include "math/finite.hpp"
#include "math/number_text.hpp"
#include "math/precise.hpp"
#include "multum/error.hpp"
#include "shading/light.hpp"

namespace multum::detail {
namespace {

Box box_of(Rect rect) { return {rect.x, rect.y, rect.x + rect.width, rect.y + rect.height}; }

Rect checked(Rect rect, const std::string& name, int least_side) {
    const auto within = [](int value, int low) { return value >= low && value <= max_image_side; };
    if (within(rect.width, least_side) && within(rect.height, least_side) && within(rect.x, -max_image_side) &&
        within(rect.y, -max_image_side)) {
        return rect;
    }
    const std::string most = std::to_string(max_image_side);
    throw Error("the view's " + name + " is " + std::to_string(rect.width) + "x" + std::to_string(rect.height) +
                " at (" + std::to_string(rect.x) + ", " + std::to_string(rect.y) + "): each side must be from " +
                std::to_string(least_side) + " to " + most + ", and the corner within " + most + " of the origin");
}

Light in_world_space(Light light, const Mat4& view_from_world) {
    check_light(light);
    if (light.kind == Light::Kind::point) return light;

    const Vec3* place = light.place.constant();
    if (light.kind == Light::Kind::attached_to_camera) {
        if (place == nullptr) throw Error("a light that is attached to the camera needs a constant direction");
        light.kind = Light::Kind::directional;
        light.place = transform_direction(transpose(view_from_world), *place);
    }
    if (place != nullptr) light.place = narrow(normalize(widen(*light.place.constant())));
    return light;
}

void check(const Fog& fog) {
    if (fog.kind == Fog::Kind::linear && !(fog.start < fog.end)) {
        throw Error("the fog starts at " + to_text(fog.start) + " and ends at " + to_text(fog.end) +
                    ": it must start first");
    }
    if (!(fog.density >= 0)) throw Error("the fog's density is " + to_text(fog.density) + ": it must be 0 or more");
}

}  // namespace

ViewState::ViewState(const Camera& view_camera, const ViewOptions& options, Box frame, int samples)
    : Viewport{},
      camera(view_camera),
      rect(checked(options.rect.value_or(Rect{0, 0, frame.right, frame.bottom}), "rectangle", 1)),
      fog(options.fog) {
    center = {rect.x * subpixels + rect.width * subpixels / 2, rect.y * subpixels + rect.height * subpixels / 2};
    margin = sample_margin(samples);
    drawable = intersect(frame, box_of(rect));
    if (options.scissor) drawable = intersect(drawable, box_of(checked(*options.scissor, "scissor", 0)));
    if (fog) check(*fog);

    const Vec2 half_size = Vec2{static_cast<float>(rect.width), static_cast<float>(rect.height)} / 2;
    grid_from_device = half_size * Vec2{subpixels, -subpixels};
    grid_limit = (half_size + Vec2{guard_band, guard_band}) * subpixels;
    device_limit = grid_limit / (half_size * subpixels);

    const Mat4 view_from_world = camera.view_from_world();
    clip_from_view = camera.clip_from_view(half_size.x / half_size.y);
    clip_from_world = clip_from_view * view_from_world;
    if (!is_finite(clip_from_world)) throw Error("the camera's matrix holds a NaN or an infinity");

    for (const Light& light : options.lights) lights.push_back(in_world_space(light, view_from_world));
}

}  // namespace multum::detail
