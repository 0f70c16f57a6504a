#include "cli/scene/scene.hpp"

#include <algorithm>
#include <utility>

#include "cli/run/run.hpp"
#include "cli/scene/unit.hpp"

namespace multum::cli {
namespace {

std::optional<float> read_plane(const Arguments& arguments, const char* name) {
    const auto number = arguments.number(name);
    if (!number) return std::nullopt;
    const auto distance = static_cast<float>(*number);
    if (!(distance > 0)) arguments.refuse(name, "it must be above 0");
    return distance;
}

std::optional<Vec3> read_direction(const Arguments& arguments, const char* name) {
    const auto direction = arguments.vec3(name);
    if (direction == Vec3{}) arguments.refuse(name, "that is no direction");
    return direction;
}

CameraRequest read_camera(const Arguments& arguments) {
    const double fov = arguments.number("--fov").value_or(45);
    if (!(fov > 0 && fov < 180)) arguments.refuse("--fov", "it must be above 0 and below 180");
    const CameraRequest camera = {.eye = arguments.vec3("--eye"),
                                  .target = arguments.vec3("--target"),
                                  .up = read_direction(arguments, "--up").value_or(Vec3{0, 1, 0}),
                                  .fov = degrees(fov),
                                  .near_plane = read_plane(arguments, "--near"),
                                  .far_plane = read_plane(arguments, "--far"),
                                  .spins = arguments.number("--spin").value_or(0) != 0};
    if (camera.far_plane && camera.near_plane >= camera.far_plane)
        arguments.refuse("--far", "it must be beyond --near");
    return camera;
}

Color read_background(const Arguments& arguments, bool srgb) {
    const Color dark_gray = WindowOptions{}.frame.background;
    const auto given = arguments.vec3("--background");
    if (!given) return srgb ? decode_srgb(dark_gray) : dark_gray;
    if (std::min({given->x, given->y, given->z}) < 0 || std::max({given->x, given->y, given->z}) > 1) {
        arguments.refuse("--background", "each of r, g and b must be from 0 to 1");
    }
    return to_color(*given);
}

Model dress(Model model, const Arguments& arguments) {
    const auto file = arguments.text("TEXTURE");
    if (!file) return model;
    // The image's alpha counts only where --opacity asks for blending.
    const bool blends = arguments.number("--opacity").value_or(1) < 1;
    const ModelMaterial material = {.image = std::make_shared<const Image>(load_image(*file)),
                                    .alpha_mode = blends ? AlphaMode::blend : AlphaMode::opaque};
    for (ModelPart& part : model.parts) part.material = material;
    return model;
}

}  // namespace

std::vector<Parameter> scene_parameters() {
    using demos::list_of;
    return {{"MODEL", "", "A PLY, OBJ, glTF or GLB file"},
            {"TEXTURE", "", "An image to wear in place of the model's own materials"},
            {"--eye", "x,y,z", "Where the camera stands [so as to frame the model]"},
            {"--target", "x,y,z", "What it looks at [the model's center]"},
            {"--up", "x,y,z", "Which way is up [0,1,0]"},
            {"--fov", "DEGREES", "The view's angle from bottom to top [45]"},
            {"--near", "N", "The distance to the near plane [fitted]"},
            {"--far", "F", "The distance to the far plane [fitted]"},
            {"--shading", list_of(demos::shading_names, "|"), "[phong]"},
            {"--light", "x,y,z", "The direction toward the light, in world space [from near the eye]"},
            {"--sampler", "NAME", list_of(demos::filter_names, ", ") + " [trilinear]"},
            {"--wrap", list_of(demos::wrap_names, "|"), "[repeat, or what the model's material asks for]"},
            {"--cull", list_of(demos::cull_names, "|"), "[none]"},
            {"--opacity", "A", "Below 1, blend in the file's order, without writing depth [1]"},
            {"--point-size", "PIXELS", "The side of each point of a point cloud [2]"},
            {"--background", "r,g,b", "Each from 0 to 1 [dark gray]"},
            {"--srgb", "", "Decode the texture, filter and light in linear light, and encode the frame"},
            {"--spin", "DEGREES", "Frame i turns the model by i times this about +y [0]"}};
}

SceneSettings::SceneSettings(const Arguments& arguments, const WindowOptions& defaults)
    : camera(read_camera(arguments)), window(read_run_options(arguments, defaults)) {
    surfaces.filter = arguments.choice("--sampler", demos::filter_names).value_or(Filter::trilinear);
    surfaces.wrap = arguments.choice("--wrap", demos::wrap_names);
    surfaces.srgb = window.frame.srgb = arguments.has("--srgb");
    style.shading = arguments.choice("--shading", demos::shading_names).value_or(Shading::phong);
    style.opacity = arguments.number("--opacity", 0, 1).value_or(1);
    if (const auto toward = read_direction(arguments, "--light")) light = directional_light(*toward);
    cull = arguments.choice("--cull", demos::cull_names).value_or(Cull::none);
    point_size = arguments.number("--point-size", 1, 256).value_or(point_size);
    spin = degrees(arguments.number("--spin").value_or(0));
    window.frame.background = read_background(arguments, window.frame.srgb);
}

Model load_dressed_model(const Arguments& arguments, SceneSettings& settings, const Console& console) {
    const auto file = arguments.text("MODEL");
    if (!file) throw Error("MODEL is missing: name a PLY, OBJ, glTF or GLB file");
    Progress progress(console);
    progress.show("loading");
    Model model = dress(load_model(*file), arguments);
    progress.wipe();

    for (const std::string& warning : model.warnings) console.warn(warning);
    if (model.parts.empty() && arguments.has("TEXTURE"))
        console.warn(*file + ": it has only points, which wear no texture");
    const auto lacks_uv = [](const ModelPart& part) { return part.material.image && part.mesh.uvs().empty(); };
    if (std::any_of(model.parts.begin(), model.parts.end(), lacks_uv)) {
        console.warn(*file + ": it has faces without uv, which show just one color of their texture");
    }
    if (PointCloud cloud = std::exchange(model.points, {}); !cloud.positions.empty()) {
        MeshData data = {
            .positions = std::move(cloud.positions), .colors = std::move(cloud.colors), .topology = Topology::points};
        model.parts.push_back({Mesh(std::move(data))});
    }
    settings.exponent = choose_unit(model, settings.camera, *file);
    return model;
}

Scene::Scene(const Model& model, const SceneSettings& given)
    : settings(given),
      framing(model, given.camera, static_cast<float>(given.window.width) / static_cast<float>(given.window.height)),
      surfaces(surfaces_of(model, given.surfaces)) {
    if (surfaces.back().mesh.topology() != Topology::points) return;
    points = {surfaces.back()};
    surfaces.pop_back();
}

void Scene::draw(Frame& frame, const Camera& camera, Angle turn, const demos::Guides* guides) const {
    const View view = frame.view(camera, {.lights = {settings.light}});
    const DrawOptions options = {
        .model = rotate(turn, {0, 1, 0}), .cull = settings.cull, .point_size = settings.point_size};
    if (guides != nullptr) guides->draw(view, options.model);
    draw_surfaces(view, points, {Shading::unlit, settings.style.opacity}, options);
    draw_surfaces(view, surfaces, settings.style, options);
}

}  // namespace multum::cli
