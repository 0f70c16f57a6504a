#include "cli/scene/loading.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "cli/scene/unit.hpp"
#include "multum/error.hpp"

namespace multum::cli {
namespace {

void warn_of_losses(const Model& model, const std::string& name, const Arguments& arguments, const Console& console) {
    for (const std::string& warning : model.warnings) console.warn(warning);
    if (model.parts.empty() && arguments.has("TEXTURE"))
        console.warn(name + ": it has only points, which wear no texture");
    const auto lacks_uv = [](const ModelPart& part) { return part.material.image && part.mesh.uvs().empty(); };
    if (std::any_of(model.parts.begin(), model.parts.end(), lacks_uv)) {
        console.warn(name + ": it has faces without uv, which show just one color of their texture");
    }
}

/// What the command line may call one of a model's animations or cameras.
struct Choice {
    int number;
    std::string name, other_name;
};

std::vector<Choice> animations_of(const Model& model) {
    std::vector<Choice> choices;
    choices.reserve(model.animations.size());
    for (const Model::Animation& each : model.animations)
        choices.push_back({static_cast<int>(choices.size()), each.name, each.name});
    return choices;
}

std::vector<Choice> cameras_of(const Model& model) {
    std::vector<Choice> choices;
    choices.reserve(model.cameras.size());
    for (const Model::Viewpoint& each : model.cameras)
        choices.push_back({each.number, each.name, model.nodes[each.node].name});
    return choices;
}

/// The place among `choices` of the one that `option` names, or else numbers.
std::optional<int> pick(const std::vector<Choice>& choices, const char* option, const Arguments& arguments) {
    const auto wanted = arguments.text(option);
    if (!wanted) return std::nullopt;
    auto found = std::find_if(choices.begin(), choices.end(),
                              [&](const Choice& c) { return c.name == *wanted || c.other_name == *wanted; });
    if (found == choices.end())
        found = std::find_if(choices.begin(), choices.end(),
                             [&](const Choice& c) { return std::to_string(c.number) == *wanted; });
    if (found != choices.end()) return static_cast<int>(found - choices.begin());

    constexpr std::size_t most_listed = 30;
    std::string list;
    for (const Choice& choice : std::span(choices).first(std::min(choices.size(), most_listed))) {
        list.append(list.empty() ? "" : ", ").append(std::to_string(choice.number));
        if (!choice.name.empty()) list.append(" (").append(choice.name).append(")");
    }
    arguments.refuse(option, "the model has " + (choices.empty()                ? "none"
                                                 : choices.size() > most_listed ? list + ", and more"
                                                                                : list));
}

/// --eye and --target are in the file's coordinates, where a float may be too coarse to hold them.
void move_to_model(std::optional<Vec3>& point, const char* option, const Model& model, const Arguments& arguments) {
    if (!point || model.offset == std::array<double, 3>{}) return;
    const std::vector<double> given = demos::read_numbers(arguments.text(option).value_or(""));
    const auto own = [&](int i) { return static_cast<float>(given.at(i) - model.offset[i]); };
    point = {own(0), own(1), own(2)};
}

/// The file's planes and angle count, unless the command line gives its own.
void look_through(const Model::Viewpoint& viewpoint, CameraRequest& request, const Arguments& arguments) {
    const Camera& camera = viewpoint.camera;
    if (!arguments.has("--fov")) request.fov = camera.fov;
    if (!request.near_plane && !(request.far_plane && *request.far_plane <= camera.near_plane))
        request.near_plane = camera.near_plane;
    if (!request.far_plane && std::isfinite(camera.far_plane) && camera.far_plane > request.near_plane)
        request.far_plane = camera.far_plane;
}

}  // namespace

Model wearing(Model model, std::shared_ptr<const Image> image, bool blends) {
    const ModelMaterial material = {.image = std::move(image),
                                    .alpha_mode = blends ? AlphaMode::blend : AlphaMode::opaque};
    for (ModelPart& part : model.parts) {
        if (part.mesh.topology() != Topology::triangles) continue;
        const ModelMaterial::Sides sides = part.material.sides;
        part.material = material;
        part.material.sides = sides;
    }
    return model;
}

Model dress(Model model, const Arguments& arguments) {
    const auto file = arguments.text("TEXTURE");
    if (!file) return model;
    // The image's alpha counts only where --opacity asks for blending.
    const bool blends = arguments.number("--opacity").value_or(1) < 1;
    return wearing(std::move(model), std::make_shared<const Image>(load_image(*file)), blends);
}

void make_points_a_part(Model& model) {
    PointCloud cloud = std::exchange(model.points, {});
    if (cloud.positions.empty()) return;
    MeshData data = {
        .positions = std::move(cloud.positions), .colors = std::move(cloud.colors), .topology = Topology::points};
    model.parts.insert(model.parts.begin(), {Mesh(std::move(data)), {.unlit = true}});
}

Model adopt_model(Model model, const std::string& name, const Arguments& arguments, SceneSettings& settings,
                  const Console& console) {
    warn_of_losses(model, name, arguments, console);
    make_points_a_part(model);

    settings.animation = pick(animations_of(model), "--animation", arguments).value_or(0);
    if (settings.time && model.animations.empty()) {
        console.warn(name + ": it has no animation, so --time changes nothing");
        settings.time.reset();
    }
    settings.viewpoint = pick(cameras_of(model), "--camera", arguments);
    if (settings.viewpoint) look_through(model.cameras[*settings.viewpoint], settings.camera, arguments);
    move_to_model(settings.camera.eye, "--eye", model, arguments);
    move_to_model(settings.camera.target, "--target", model, arguments);
    settings.exponent = choose_unit(model, settings.camera, name);

    if (const auto file = arguments.text("--environment")) {
        settings.environment = load_light_probe(*file);
        if (settings.window.output && !settings.look.pbr && !settings.look.skybox)
            console.warn("--environment lights the model only under --shading pbr");
    }
    return model;
}

Model load_dressed_model(const Arguments& arguments, SceneSettings& settings, const Console& console) {
    const auto file = arguments.text("MODEL");
    if (!file) throw Error("MODEL is missing: name a glTF, GLB, OBJ, PLY or STL file");
    Progress progress(console);
    progress.show("loading");
    Model model = dress(load_model(*file), arguments);
    progress.wipe();
    return adopt_model(std::move(model), *file, arguments, settings, console);
}

}  // namespace multum::cli
