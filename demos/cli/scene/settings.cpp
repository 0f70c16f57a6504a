#include "cli/scene/settings.hpp"

#include <algorithm>

#include "cli/run/options.hpp"
#include "multum/error.hpp"
#include "multum/writable.hpp"

namespace multum::cli {
namespace {

/// No value stands for `Pbr`.
constexpr demos::Named<std::optional<Shading>> shadings[] = {
    {"unlit", Shading::unlit}, {"gouraud", Shading::gouraud}, {"phong", Shading::phong}, {"pbr", std::nullopt}};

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
    for (const char* name : {"--eye", "--target", "--up"}) {
        if (arguments.has("--camera") && arguments.has(name))
            throw Error(std::string("--camera and ") + name + " were both given: choose one");
    }
    return camera;
}

std::optional<Color> read_background(const Arguments& arguments) {
    const auto given = arguments.vec3("--background");
    if (!given) return std::nullopt;
    if (std::min({given->x, given->y, given->z}) < 0 || std::max({given->x, given->y, given->z}) > 1) {
        arguments.refuse("--background", "each of r, g and b must be from 0 to 1");
    }
    return to_color(*given);
}

Look read_look(const Arguments& arguments, const WindowOptions& window) {
    const std::optional<Shading> shading = arguments.choice("--shading", shadings).value_or(Shading::phong);
    Look look = {.shading = shading.value_or(Shading::phong),
                 .pbr = !shading,
                 .srgb = arguments.has("--srgb"),
                 .curve = arguments.choice("--tone-map", curve_names),
                 .stops = arguments.number("--exposure", -60, 60).value_or(0),
                 .skybox = arguments.has("--skybox")};
    if (!look.curve && window.output && Window::holds_floats(*window.output)) look.curve = ToneCurve::none;
    return look;
}

std::optional<std::string> read_depth_output(const Arguments& arguments, WindowOptions& window) {
    std::optional<std::string> name = arguments.text("--depth-out");
    if (!name) return name;
    if (!window.output) throw Error("--depth-out needs -o");
    if (name == window.output) arguments.refuse("--depth-out", "that is the name of -o too");
    if (!name->ends_with(".pfm") && !name->ends_with(".PFM")) arguments.refuse("--depth-out", "end the name in .pfm");
    const auto first = Window::numbered_name(*name, window.first_frame);
    check_writable(first.value_or(*name));
    if (first) window.draw_every_frame = true;
    return name;
}

}  // namespace

std::vector<Parameter> scene_parameters() {
    using demos::list_of;
    return {
        {"MODEL", "", "A glTF, GLB, OBJ, PLY or STL file"},
        {"TEXTURE", "", "An image to wear in place of the model's own materials"},
        {"--eye", "x,y,z", "Where the camera stands [so as to frame the model]"},
        {"--target", "x,y,z", "What it looks at [the model's center]"},
        {"--up", "x,y,z", "Which way is up [0,1,0]"},
        {"--fov", "DEGREES", "The view's angle from bottom to top [45]"},
        {"--near", "N", "The distance to the near plane [fitted]"},
        {"--far", "F", "The distance to the far plane [fitted]"},
        {"--shading", list_of(shadings, "|"), "pbr is glTF's metallic-roughness model [phong]"},
        {"--light", "x,y,z", "The direction toward the light, in world space [from near the eye]"},
        {"--sampler", "NAME",
         list_of(demos::filter_names, ", ") + " [trilinear, or what the model's material asks for]"},
        {"--wrap", list_of(demos::wrap_names, "|"), "[repeat, or what the model's material asks for]"},
        {"--cull", list_of(demos::cull_names, "|"), "[none, or what the model's material asks for]"},
        {"--opacity", "A", "Below 1, blend in the file's order, without writing depth [1]"},
        {"--point-size", "PIXELS", "The side of each point of a point cloud [2]"},
        {"--background", "r,g,b", "Each from 0 to 1 [dark gray]"},
        {"--srgb", "", "Decode the texture, filter and light in linear light, and encode the frame"},
        {"--spin", "DEGREES", "Frame i turns the model by i times this about +y [0]"},
        {"--environment", "FILE", "A latitude-longitude light probe, for pbr [a studio, if there is no other light]"},
        {"--skybox", "", "Show the environment behind the model"},
        {"--tone-map", list_of(curve_names, "|"), "[neutral under pbr, unless -o holds floats]"},
        {"--exposure", "STOPS", "Each doubles the light [0]"},
        {"--time", "SECONDS", "Pose the model at that time. Each later frame is 1/60 second on [at rest]"},
        {"--animation", "NAME|INDEX", "Which of the file's animations [0]"},
        {"--camera", "NAME|INDEX", "Look through one of the file's cameras"},
        {"--depth-out", "FILE.pfm", "Also save each pixel's distance along the view"}};
}

SceneSettings::SceneSettings(const Arguments& arguments, const WindowOptions& defaults)
    : camera(read_camera(arguments)), window(read_run_options(arguments, defaults)) {
    surfaces.filter = arguments.choice("--sampler", demos::filter_names).value_or(Filter::trilinear);
    surfaces.filter_all = arguments.has("--sampler");
    surfaces.wrap = arguments.choice("--wrap", demos::wrap_names);
    look = read_look(arguments, window);
    opacity = arguments.number("--opacity", 0, 1).value_or(1);
    if (const auto toward = read_direction(arguments, "--light")) light = directional_light(*toward);
    cull = arguments.choice("--cull", demos::cull_names);
    point_size = arguments.number("--point-size", 1, 256).value_or(point_size);
    spin = degrees(arguments.number("--spin").value_or(0));
    background = read_background(arguments);
    time = arguments.number("--time", -1e6f, 1e6f);
    if (!time && arguments.has("--animation")) time = 0;
    depth_output = read_depth_output(arguments, window);
    window.frame = frame_options(window.frame);
}

FrameOptions SceneSettings::frame_options(FrameOptions usual) const {
    // With --srgb, a background is given in linear light. Any other is the color that the screen is to show.
    const Color shown = background.value_or(WindowOptions{}.frame.background);
    usual.srgb = look.is_linear();
    usual.background = usual.srgb && !(background && look.srgb) ? decode_srgb(shown) : shown;
    return usual;
}

}  // namespace multum::cli
