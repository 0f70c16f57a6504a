#include "render.hpp"

#include <cmath>
#include <sstream>

#include "canvas.hpp"
#include "cli/scene/loading.hpp"
#include "cli/scene/scene.hpp"

namespace multum::python {
namespace {

/// What is seen at each pixel's center. Where that is nothing, the numbers are -1 and the normal is 0.
struct Labels {
    std::vector<float> normals;
    std::vector<std::int32_t> parts, primitives;
};

/// Draws the scene again, keeping just the fragments whose depth `drawn` has kept. So cut-outs and glass count exactly
/// as they did there.
Labels labels_of(const cli::Scene& scene, const Frame& drawn, const Camera& camera, Angle turn) {
    const FrameLayer<float> kept = drawn.depth_layer();
    Frame frame(drawn.width(), drawn.height(), {.threads = drawn.options().threads, .floats = true, .layers = 2});
    const View view = frame.view(camera);
    for (std::size_t part = 0; part < scene.surfaces().size(); ++part) {
        const Surface& surface = scene.surfaces()[part];
        DrawOptions options = scene.draw_options(turn);
        if (options.cull == Cull::none && surface.material.sides == ModelMaterial::Sides::front)
            options.cull = Cull::back;
        const auto label = [&](const Fragment& f) -> std::optional<std::array<Color, 2>> {
            if (f.depth() != kept.at(f.pixel())) return std::nullopt;
            // A float holds 24 bits, and a primitive's number may have more.
            const auto high = static_cast<float>(f.primitive() >> 16), low = static_cast<float>(f.primitive() & 0xffff);
            return std::array{to_color(f.normal()), Color{static_cast<float>(part + 1), high, low}};
        };
        view.draw(surface.mesh, label, options);
    }

    Labels labels;
    for (const Color normal : frame.layer(0).float_image().pixels())
        labels.normals.insert(labels.normals.end(), {normal.r, normal.g, normal.b});
    for (const Color id : frame.layer(1).float_image().pixels()) {
        labels.parts.push_back(static_cast<std::int32_t>(id.r) - 1);
        labels.primitives.push_back(
            id.r == 0 ? -1 : static_cast<std::int32_t>(id.g) << 16 | static_cast<std::int32_t>(id.b));
    }
    return labels;
}

/// A camera that was given whole, in the scene's unit of length. Its eye and target came in among the options.
Camera in_scene(Camera camera, const cli::SceneSettings& settings) {
    const float unit = std::ldexp(1.f, settings.exponent);
    camera.eye = settings.camera.eye.value_or(camera.eye);
    camera.target = settings.camera.target.value_or(camera.target);
    camera.near_plane *= unit;
    camera.far_plane *= unit;
    if (camera.orthographic_height) *camera.orthographic_height *= unit;
    if (camera.projection) camera.projection->column[3] = camera.projection->column[3] * unit;
    return camera;
}

struct Request {
    Model model;
    std::string name;
    cli::Arguments arguments = {};
    std::optional<Camera> camera = {};
    std::optional<LightProbe> probe = {};
    bool wants_labels = false;
};

struct Shot {
    Image image;
    std::vector<float> distances;
    std::string warnings;
    std::optional<Labels> labels = {};
    std::optional<std::array<std::string, 3>> history = {};
};

Shot shoot(Request request, cli::Wardrobe& wardrobe) {
    std::ostringstream warnings;
    cli::SceneSettings settings(request.arguments);
    Model model =
        adopt_model(std::move(request.model), request.name, request.arguments, settings, {warnings, warnings});
    if (request.probe) settings.environment = request.probe;
    const WindowOptions& window = settings.window;
    if (settings.time) *settings.time += static_cast<float>(window.first_frame) / steps_per_second;

    const cli::Scene scene(std::move(model), settings, wardrobe);
    wardrobe = scene.wardrobe();
    const Angle turn = scene.turn_at(window.first_frame);
    const Camera camera = request.camera ? in_scene(*request.camera, settings) : scene.camera(turn);

    Frame frame(window.width, window.height, window.frame);
    frame.show(window.debug_view);
    if (window.trace) frame.watch(window.trace->x, window.trace->y);
    scene.draw(frame, camera, turn);
    Shot shot = {frame.image(), scene.distances(frame, camera), warnings.str()};
    if (window.trace) shot.history = forms_of(frame.history(), shot.image);
    if (!request.wants_labels) return shot;

    if (window.frame.samples > 1 || window.debug_view != DebugView::none) {
        frame = Frame(window.width, window.height, {.threads = window.frame.threads});
        scene.draw(frame, camera, turn);
    }
    shot.labels = labels_of(scene, frame, camera, turn);
    return shot;
}

}  // namespace

nb::dict render(HeldModel& held, const nb::bytes& name, const std::vector<std::pair<std::string, nb::bytes>>& options,
                const nb::dict& extras) {
    Request request = {held.model, std::string(view_of(name))};
    for (const auto& [option, value] : options) request.arguments.add(option, std::string(view_of(value)));
    Options given(extras, "the extras");
    given.take("camera", request.camera).take("labels", request.wants_labels);
    if (const nb::handle probe = given.find("probe"))
        request.probe = native<LightProbe>(probe, "environment", "a file or a LightProbe");

    cli::Wardrobe wardrobe = held.wardrobe;
    Shot shot = without_gil([&] { return shoot(std::move(request), wardrobe); });
    held.wardrobe = std::move(wardrobe);

    const auto height = static_cast<std::size_t>(shot.image.height()),
               width = static_cast<std::size_t>(shot.image.width());
    nb::dict result;
    result["color"] = array_of(std::move(shot.image));
    result["depth"] = array_of(std::move(shot.distances), {height, width});
    result["warnings"] = text_of(shot.warnings);
    result["history"] = shot.history;
    if (shot.labels) {
        result["normals"] = array_of(std::move(shot.labels->normals), {height, width, 3});
        result["part_ids"] = array_of(std::move(shot.labels->parts), {height, width});
        result["triangle_ids"] = array_of(std::move(shot.labels->primitives), {height, width});
    }
    return result;
}

}  // namespace multum::python
