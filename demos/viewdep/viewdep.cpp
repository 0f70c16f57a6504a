#include "viewdep/viewdep.hpp"

#include <algorithm>

#include "framework/magnitude.hpp"
#include "framework/widgets.hpp"
#include "viewdep/photo_list.hpp"
#include "viewdep/truck.hpp"

namespace multum::demos {
namespace {

using namespace viewdep;

constexpr Color backdrop = {0.55f, 0.61f, 0.69f};

int resolution(const Arguments& arguments) { return arguments.integer("--resolution", 32, 2048).value_or(768); }

std::vector<Surface> real_object(const Arguments& arguments) {
    const auto file = arguments.text("MODEL");
    if (!file) return arguments.has("--photos") ? std::vector<Surface>{} : make_truck(resolution(arguments));
    const Model model = load_model(*file);
    const bool shares_its_space = arguments.has("--mesh") || arguments.has("--photos");
    if (shares_its_space) check_tame(model.bounds(), *file);
    std::vector<Surface> surfaces = surfaces_of(shares_its_space ? model : tamed(model));
    if (surfaces.empty()) throw Error(*file + ": the model has no faces to photograph");
    return surfaces;
}

std::optional<Mesh> given_proxy(const Arguments& arguments) {
    const auto file = arguments.text("--mesh");
    if (!file) return std::nullopt;
    Mesh mesh = load_mesh(*file);
    check_tame(mesh.bounds(), *file);
    return mesh;
}

/// A coarse egg round the box, which all but holds its corners.
Mesh egg_round(const Bounds& box) {
    return transformed(sphere(10, 6), translate(box.center()) * scale((box.high - box.low) * 0.82f));
}

Mesh edges_of(const Bounds& box) {
    MeshData lines = {.topology = Topology::lines};
    for (const auto& [name, f] : faces_of(box)) {
        const Vec3 a = f.corner, b = a + f.across, c = b + f.up, d = a + f.up;
        if (f.up.y > 0) lines.positions.insert(lines.positions.end(), {a, b, b, c, c, d});
    }
    return Mesh(lines);
}

Color soft_shadow(Vec2 uv) {
    const auto across = [](float t) { return exact::smoothstep(0.5f, 0.17f, exact::abs(t - 0.5f)); };
    return {0.03f, 0.04f, 0.08f, 0.7f * across(uv.x) * across(uv.y)};
}

}  // namespace

ViewdepDemo::ViewdepDemo(const Arguments& arguments)
    : other_mesh(arguments.has("--mesh")),
      real_(real_object(arguments)),
      given_proxy_(given_proxy(arguments)),
      shoot_(arguments.has("--photos") ? load_photo_list(arguments.text("--photos").value_or(""), given_proxy_)
                                       : photograph(real_, resolution(arguments))),
      impostor_(shoot_),
      other_mesh_(given_proxy_.value_or(egg_round(shoot_.box))),
      box_edges_(edges_of(shoot_.box)),
      shadow_(64, 64, soft_shadow, {.wrap = Wrap::clamp}),
      errors_(resolution(arguments) / 3, backdrop) {}

Technique ViewdepDemo::technique() const {
    if (mode == 1) return cubed ? Technique::classic_cubed : Technique::classic;
    return mode == 2 ? Technique::one_pass : Technique::depth_corrected;
}

void ViewdepDemo::update(float dt, const Input& input) {
    for (const char digit : {'1', '2', '3'}) {
        if (input.pressed(digit)) mode = digit - '0';
    }
    if (input.pressed('w')) cubed = !cubed;
    if (input.pressed('m')) other_mesh = !other_mesh;
    if (input.pressed('o')) outline = !outline;
    if (input.pressed(Key::space)) turning = !turning;
    if (input.pressed('r')) {
        orbit = {};
        zoom = 1;
    }

    const Vec2 drag = input.drag(Key::mouse_left) * (200 / input.size().y);
    const bool coasting = turning && !input.held(Key::mouse_left);
    orbit.round += degrees((coasting ? 20 * dt : 0) - drag.x);
    orbit.up = std::clamp(orbit.up + degrees(drag.y), degrees(0), degrees(85));
    zoom = exact::clamp(zoom * exact::exp2(input.wheel() / 6), 0.25f, 4);

    if (!real_.empty()) errors_.measure_next(real_, impostor_, shoot_.box);
}

/// The left half of the frame (place 0) or the right, with the object's shadow on the floor.
View ViewdepDemo::stage(Frame& frame, int place) const {
    const int width = std::max(real_.empty() ? frame.width() : frame.width() / 2, 1);
    // The view reaches below the frame, which moves its center down from under the panels.
    const int height = std::min(frame.height() * 5 / 4, max_image_side), margin = (frame.width() - width) / 2;
    const Rect half = {place * width, 0, width, height}, rect = {half.x - margin, 0, width + 2 * margin, height};
    const float pixels_across = zoom * static_cast<float>(std::min(width, frame.height()));

    const Bounds& box = shoot_.box;
    Camera camera = camera_facing(box, orbit.direction());
    camera.fov = radians(2 * exact::atan2(tan(camera.fov / 2) * static_cast<float>(rect.height), pixels_across));
    camera.near_plane = box.radius();
    camera.far_plane = box.radius() * 8;

    const Vec3 floor = {box.center().x, box.low.y, box.center().z};
    const Mat4 under_box = translate(floor) * scale((box.high - box.low) * 0.75f) * rotate(degrees(-90), {1, 0, 0});
    frame.view(camera, {.rect = rect})
        .draw(quad(), Unlit{shadow_}, {.model = under_box, .blend = Blend::over, .depth_write = false});
    return frame.view(camera, {.rect = rect, .scissor = half, .lights = studio_lights()});
}

void ViewdepDemo::draw_impostor(const View& view) const {
    const bool on_other_mesh = mode == 3 && other_mesh;
    if (on_other_mesh) {
        impostor_.draw_on(view, other_mesh_);
    } else {
        impostor_.draw(view, technique());
    }
    if (!outline) return;

    // The mesh's own depth hides the edges at its back.
    const Mesh solid = on_other_mesh ? other_mesh_ : box_mesh(shoot_.box);
    view.clear_depth();
    view.draw(solid, Unlit{}, {.depth_offset = {2, 8}, .color_mask = ColorMask::none});
    view.draw(on_other_mesh ? other_mesh_ : box_edges_, Unlit{gray(1), 0.55f},
              {.blend = Blend::over, .wireframe = on_other_mesh});
}

void ViewdepDemo::draw(Frame& frame) const {
    frame.view().fill(wide([](const Fragments& f) { return lerp(backdrop * 1.3f, backdrop * 0.62f, f.uv().value.y); }));
    const View left = stage(frame, 0);
    if (!real_.empty()) draw_surfaces(stage(frame, 1), real_);
    draw_impostor(left);
}

void ViewdepDemo::panel() {
    if (!ImGui::CollapsingHeader("The pictures")) return;
    for (std::size_t i = 0; i < shoot_.photographs.size(); ++i) {
        const Texture& picture = shoot_.photographs[i].texture;
        if (i % 3 != 0) ImGui::SameLine(0, 0);
        widgets::image(picture,
                       Vec2{1, static_cast<float>(picture.height()) / static_cast<float>(picture.width())} * 80);
    }
}

void ViewdepDemo::overlay() {
    const char* const captions[] = {"1  Classic: three layers, weighed d and 1 - d",
                                    "1  Classic: three layers, weighed d and 1 - d^3",
                                    "2  One pass: signed angles and homographies", "3  Depth-corrected, on a box"};
    const char* caption =
        mode == 3 && other_mesh ? "3  Depth-corrected, on another mesh" : captions[static_cast<int>(technique())];
    imgui_label(caption, {real_.empty() ? 0.5f : 0.25f, 0.98f}, {0.5f, 1});
    if (real_.empty()) return;

    std::size_t triangles = 0;
    for (const Surface& surface : real_) triangles += surface.mesh.triangle_count();
    imgui_label("The real thing: " + std::to_string(triangles) + " triangles", {0.75f, 0.98f}, {0.5f, 1});
    errors_.plot(orbit.round, technique());
}

DemoInfo viewdep_demo() {
    return {.name = "viewdep",
            .summary = "A plain box that looks like a truck, by view-dependent textures",
            .parameters = {{.name = "MODEL", .help = "A PLY or OBJ model to photograph in place of the truck"},
                           {"--photos", "LIST", "Your own photographs, listed as docs/demos.md says"},
                           {"--mesh", "MODEL", "A plain mesh for mode 3 to draw on, in place of the box"},
                           {"--resolution", "N", "Of the pictures that we take, from 32 to 2048; 768"}},
            .keys = {{"1 2 3", "classic, one pass, depth"},
                     {"w", "classic: d or d^3"},
                     {"m", "depth: on another mesh"},
                     {"o", "outline"},
                     {"drag", "orbit"},
                     {"wheel", "zoom"},
                     {"space", "stop or turn"},
                     {"r", "reset the view"}},
            .tour = R"(multum-script 1
                2    key 1                            # ghosts
                4.5  key w
                6.5  key 2                            # right at each picture, and doubled between them
                10   key 3
                12   key m
                14   key m
                14   drag left 0.5 0.5 0.5 0.65 1     # over the roof
                15.5 wheel 3 1
                17   key o
                17.5 key space
                18   key o
                18   key r
                19   end)",
            .background = backdrop,
            .make = make_demo<ViewdepDemo>};
}

}  // namespace multum::demos
