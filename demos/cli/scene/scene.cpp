#include "cli/scene/scene.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "framework/magnitude.hpp"
#include "multum/float_files.hpp"

namespace multum::cli {
namespace {

/// The model's parts are in the scene's unit of length already, but what it poses is in the file's.
Model::Pose pose_of(const Model& model, std::optional<float> time, const SceneSettings& settings) {
    Model::Pose pose =
        time ? model.pose(*time, settings.animation) : Model::Pose{.cameras = model.cameras, .lamps = model.lamps};
    const int exponent = settings.exponent;
    for (std::size_t i = 0; i < pose.meshes.size(); ++i) {
        const bool has_moved = pose.meshes[i].positions().data() != model.parts[i].mesh.positions().data();
        if (has_moved) pose.meshes[i] = demos::rescaled(pose.meshes[i], exponent);
    }
    for (Model::Viewpoint& viewpoint : pose.cameras) {
        Camera& camera = viewpoint.camera;
        for (Vec3* point : {&camera.eye, &camera.target}) *point = demos::rescaled(*point, exponent);
        if (camera.orthographic_height) camera.orthographic_height = std::ldexp(*camera.orthographic_height, exponent);
    }
    for (Model::Lamp& lamp : pose.lamps) {
        if (lamp.kind == Model::Lamp::Kind::directional) continue;
        lamp.position = demos::rescaled(lamp.position, exponent);
        lamp.intensity = lamp.intensity * std::ldexp(1.f, 2 * exponent);
        if (lamp.range) lamp.range = std::ldexp(*lamp.range, exponent);
    }
    return pose;
}

/// An animation is framed as a whole, so that the camera stands still, whatever time the first frame has.
Framing framing_of(const Model& model, const SceneSettings& settings) {
    const float aspect = static_cast<float>(settings.window.width) / static_cast<float>(settings.window.height);
    if (!settings.time) return {model, settings.camera, aspect};

    constexpr int steps = 8;
    Model swept = {.front = model.front};
    for (int i = 0; i <= steps; ++i) {
        const float time = model.animations[settings.animation].duration * static_cast<float>(i) / steps;
        for (const Mesh& mesh : pose_of(model, time, settings).meshes) swept.parts.push_back({mesh});
    }
    return {swept, settings.camera, aspect};
}

}  // namespace

Scene::Scene(Model model, SceneSettings given, Wardrobe wardrobe)
    : settings(std::move(given)),
      model_(std::move(model)),
      framing_(framing_of(model_, settings)),
      wardrobe_(std::move(wardrobe)) {
    refresh();
}

void Scene::refresh() {
    // A pose is laid over the meshes that are there, but going back to rest needs the model's own.
    if (shown_look_ != settings.look || (!settings.time && !pose_.meshes.empty())) {
        shown_look_ = settings.look;
        settings.surfaces.srgb = settings.look.is_linear();
        surfaces_ = wardrobe_.surfaces(model_, settings.surfaces, settings.exponent);
        for (Surface& surface : surfaces_) {
            settings.look.apply_to(surface);
            ModelMaterial::Sides& sides = surface.material.sides;
            if (settings.cull && sides == ModelMaterial::Sides::front) sides = ModelMaterial::Sides::both;
        }
    }
    pose_ = pose_of(model_, settings.time, settings);
    if (settings.time) pose_surfaces(surfaces_, pose_);
}

Camera Scene::camera(Angle turn) const {
    if (!settings.viewpoint) return with_depth(framing_.camera(turn), turn, bounds());
    Camera own = pose_.cameras[*settings.viewpoint].camera;
    own.fov = settings.camera.fov;
    return with_depth(own, turn, bounds());
}

Camera Scene::with_depth(const Camera& camera, Angle turn, const Bounds& held) const {
    Bounds all = held;
    for (const Mesh& mesh : pose_.meshes) {
        const Bounds& part = mesh.bounds();
        const Vec3 twice_center = held.low + held.high;
        all = merge(merge(all, part), {twice_center - part.high, twice_center - part.low});
    }
    return framing_.with_depth(camera, turn, all);
}

std::vector<Light> Scene::lights(const Mat4& world_from_model) const {
    if (settings.light) return {*settings.light};
    return settings.look.pbr ? lights_of(pose_.lamps, world_from_model) : std::vector{headlight()};
}

DrawOptions Scene::draw_options(Angle turn) const {
    return {.model = rotate(turn, {0, 1, 0}),
            .cull = settings.cull.value_or(Cull::none),
            .point_size = settings.point_size};
}

void Scene::draw(Frame& frame, const Camera& camera, Angle turn, const demos::Guides* guides) const {
    const Look& look = settings.look;
    const DrawOptions options = draw_options(turn);
    const ViewOptions lit = {.lights = lights(options.model)};
    const View view = frame.view(camera, lit);

    const bool is_surrounded = look.pbr && (settings.environment || lit.lights.empty());
    std::optional<LightProbe> probe;
    if (is_surrounded || look.skybox)
        probe = (settings.environment ? *settings.environment : LightProbe::studio()).turned(environment_turn);
    if (look.skybox && look.is_linear()) view.fill(tone_mapped(probe->sky(), look.tone_mapping()));
    if (guides != nullptr) guides->draw(view, options.model);

    const auto shader = [&](const Surface& surface) {
        return look.shader_of(surface, is_surrounded ? &*probe : nullptr);
    };
    draw_surfaces(view, surfaces_, {.opacity = settings.opacity, .shader = shader}, options);
}

std::vector<float> Scene::distances(const Frame& frame, const Camera& camera) const {
    std::vector<float> values = frame.depths();
    const float unit = std::ldexp(1.f, -settings.exponent);
    for (float& value : values) value = camera.distance_at(value) * unit;
    return values;
}

void Scene::save_depth(const Frame& frame, const FrameReport& report, const Camera& camera) const {
    if (!settings.depth_output) return;
    const auto numbered = Window::numbered_name(*settings.depth_output, report.index);
    if (!numbered && report.index != report.last_index) return;
    save_gray_pfm(frame.width(), frame.height(), distances(frame, camera), numbered.value_or(*settings.depth_output));
}

}  // namespace multum::cli
