#include "cube/cube.hpp"

#include "cube/cross.hpp"
#include "framework/widgets.hpp"

namespace multum::demos {
namespace {

constexpr TextureOptions clamped = {.wrap = Wrap::clamp};

Image cross_from(const Arguments& arguments) {
    const auto file = arguments.text("TEXTURE");
    if (!file) return paint_cross();
    Image image = load_image(*file);
    if (!holds_cross(image)) {
        throw Error(*file + ": an image of " + std::to_string(image.width()) + "x" + std::to_string(image.height()) +
                    " cannot hold the cross, which reaches to pixel (506, 449) of 512x512");
    }
    return image;
}

}  // namespace

CubeDemo::CubeDemo(const Arguments& arguments) : CubeDemo(cross_from(arguments)) {}

CubeDemo::CubeDemo(const Image& cross)
    : mesh_(cross_cube(cross)), as_given_(cross, clamped), padded_(pad_cross(cross), clamped) {
    arcball = Arcball(Camera::framing(mesh_.bounds(), 1, {2, 1.6f, 3}, degrees(35)), mesh_.bounds());
}

void CubeDemo::update(float /*dt*/, const Input& input) {
    arcball.update(input);
    if (input.pressed('t')) textured = !textured;
    if (input.pressed('b')) bleeding = !bleeding;
    if (input.pressed('g')) show_guides = !show_guides;
    if (input.pressed('r')) arcball.reset();
}

void CubeDemo::draw(Frame& frame) const {
    Phong material = {.color = gray(0.8f), .specular = gray(0.1f)};
    if (textured)
        material = {.color = texture(), .ambient = gray(0.65f), .diffuse = gray(0.45f), .specular = gray(0.1f)};
    const Camera& camera = arcball.camera();
    const View view = frame.view(show_guides ? camera.with_depth_fitted_to(guides_.bounds()) : camera);
    if (show_guides) guides_.draw(view);
    view.draw(mesh_, material, {.cull = Cull::back});
}

void CubeDemo::panel() {
    ImGui::Checkbox("Texture", &textured);
    ImGui::SameLine();
    ImGui::Checkbox("Axes and grid", &show_guides);
    ImGui::Checkbox("Let the background bleed", &bleeding);
    ImGui::TextDisabled("%s", bleeding ? "The cross, as it came:" : "The cross, with padded edges:");
    widgets::image(texture(), {208, 208});
}

DemoInfo cube_demo() {
    return {.name = "cube",
            .summary = "A cube, textured from an unfolded cross",
            .parameters = {{.name = "TEXTURE", .help = "Your own cross, laid out as docs/demos.md says"}},
            .keys = {{"drag", "turn"},
                     {"right drag", "pan"},
                     {"wheel", "zoom"},
                     {"t", "texture"},
                     {"g", "axes and grid"},
                     {"b", "bleeding edges"},
                     {"r", "reset the view"}},
            .tour = R"(multum-script 1
                0.5  drag left 0.85 0.5 0.35 0.5 2    # round the sides
                2.5  key g
                2.5  drag left 0.85 0.5 0.35 0.5 2
                4.5  drag left 0.6 0.8 0.6 0.2 1.5    # to the bottom
                6    key t
                7    key t
                7    key r
                7    key g
                7.5  key b
                7.5  wheel -8 1                       # coarse levels bleed the most
                9    key b
                9.5  wheel 8 1
                10.5 drag right 0.6 0.5 0.65 0.5 0.5
                11.5 end)",
            .make = make_demo<CubeDemo>};
}

}  // namespace multum::demos
