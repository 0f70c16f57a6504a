#include "drive/drive.hpp"

#include <algorithm>

#include "drive/landscape.hpp"
#include "drive/pictures.hpp"
#include "framework/art.hpp"
#include "framework/widgets.hpp"

namespace multum::demos {

using namespace drive;

namespace {

constexpr Named<Viewpoint> viewpoint_names[] = {{"Global view", Viewpoint::global},
                                                {"Chase view", Viewpoint::chase},
                                                {"First-person view", Viewpoint::first_person}};

constexpr Named<Cutting> cutting_names[] = {
    {"cured", Cutting::cured}, {"thin when far", Cutting::plain_test}, {"fringes and holes", Cutting::classic}};

Vehicle at_the_start(const Track& track) {
    constexpr float behind_the_line = -20;
    const Vec3 ahead = transform_direction(track.frame_at(behind_the_line), Vec3{0, 0, 1});
    return {.position = track.middle(behind_the_line), .heading = radians(exact::atan2(ahead.x, ahead.z))};
}

Texture cut_out(const Image& picture) { return Texture(picture, cut_out_options(picture)); }

/// Only a patch of ground beside the truck can be in its shadow, so only that patch pays for the look-ups.
void draw_shadow_near(const View& view, Vec3 truck, const ShadowMap& map) {
    const auto shade = [&](const Fragments& f) {
        return with_alpha(shadow_color, (1 - map.visibility(f.position(), Vec3{0, 1, 0})) * shadow_color.a);
    };
    DrawOptions patch = shadow_decal;
    patch.model = translate(truck + transform_point(shadow_on_ground, Vec3{0, 1, 0})) *
                  rotate(degrees(-90), {1, 0, 0}) * scale(3.6f);
    view.draw(quad(), wide(shade), patch);
}

}  // namespace

DriveDemo::DriveDemo(const Arguments& arguments)
    : forest(plant_trees(track), image_or(arguments, "--tree", paint_tree)),
      vehicle(at_the_start(track)),
      scenery_(track, arguments),
      truck_(arguments, warnings_),
      shell_(shell_from(arguments, warnings_)),
      fireball_(cut_out(image_or(arguments, "--explosion", paint_explosion))),
      cameras_(vehicle),
      obstacles_(scenery_.posts()) {
    for (const Tree& tree : forest.trees()) obstacles_.push_back(tree.foot);
}

void DriveDemo::update(float dt, const Input& input) {
    if (input.pressed('v')) viewpoint = next_of(viewpoint, viewpoint_names);
    if (input.pressed('t')) cutting = next_of(cutting, cutting_names);
    if (input.pressed('i')) inset = !inset;
    if (input.pressed('o')) offset_road = !offset_road;
    if (input.pressed('p')) autopilot = !autopilot;
    display_scale_ = input.scale();

    drive_on(dt, input);
    cameras_.update(dt, input, viewpoint, vehicle);
    move_shots(dt);
    if (input.pressed('f')) fire();
}

void DriveDemo::drive_on(float dt, const Input& input) {
    const auto held = [&](Key arrow, char letter) { return input.held(arrow) || input.held(letter) ? 1.f : 0.f; };
    const Controls keys = {.throttle = held(Key::up, 'w') - held(Key::down, 's'),
                           .steering = held(Key::left, 'a') - held(Key::right, 'd')};
    if (keys.throttle != 0 || keys.steering != 0) autopilot = false;
    vehicle.advance(dt, autopilot ? follow_road(vehicle, track) : keys, track, obstacles_);
}

Vec3 DriveDemo::aim() const {
    return viewpoint == Viewpoint::first_person ? cameras_.gaze(vehicle) : direction_of(vehicle.heading);
}

void DriveDemo::fire() {
    const Vec3 muzzle = transform_point(vehicle.model(), gun_pivot) + aim() * gun_length;
    shots.push_back({.position = muzzle, .velocity = aim() * muzzle_speed + vehicle.velocity()});
    play(firing_sound_);
}

void DriveDemo::move_shots(float dt) {
    for (Explosion& explosion : explosions) explosion.age += dt;
    std::erase_if(explosions, [](const Explosion& explosion) { return explosion.age >= Explosion::lifetime; });

    for (Shot& shot : shots) {
        if (const auto impact = shot.advance(dt)) {
            explosions.push_back({.position = *impact});
            play(explosion_sound_);
        }
    }
    std::erase_if(shots, [](const Shot& shot) { return shot.position.y <= 0; });
}

Rect DriveDemo::inset_rect(const Frame& frame) const {
    const int side = std::min({static_cast<int>(154 * display_scale_), frame.width() / 3, frame.height() / 3});
    const int margin = side / 15;
    return {frame.width() - margin - side, margin, side, side};
}

void DriveDemo::draw(Frame& frame) const {
    const std::vector<Light> lights = {directional_light(toward_sun, Color{1, 0.96f, 0.86f}),
                                       directional_light(Vec3{0.6f, 0.45f, -0.5f}, Color{0.2f, 0.25f, 0.35f}),
                                       headlight({0, 0.2f, 1}, gray(0.25f))};
    const ShadowMap truck_shadow = truck_.shadow_map(vehicle, aim());
    draw_scene(frame.view(camera(), {.lights = lights}), truck_shadow);

    constexpr int border = 2;
    const Rect outer = inset_rect(frame);
    if (!inset || outer.width <= 2 * border) return;
    frame.view({}, {.rect = outer}).clear(gray(0.95f));

    // Clearing the depth as well keeps the main view from hiding any of the inset.
    const Rect inner = {outer.x + border, outer.y + border, outer.width - 2 * border, outer.height - 2 * border};
    const View overhead = frame.view(overhead_camera(vehicle), {.rect = inner, .lights = lights});
    overhead.clear(gray(0.1f));
    draw_scene(overhead, truck_shadow);
}

void DriveDemo::draw_scene(const View& view, const ShadowMap& truck_shadow) const {
    truck_.draw(view, vehicle, aim());
    for (const Shot& shot : shots) draw_surfaces(view, shell_, {}, {.model = shot.model()});
    scenery_.draw_opaque(view, offset_road);

    scenery_.draw_shadows(view);
    forest.draw_shadows(view, shadow_decal);
    draw_shadow_near(view, vehicle.position, truck_shadow);

    forest.draw(view, vehicle.position, cutting);
    draw_see_through(view);
}

void DriveDemo::draw_see_through(const View& view) const {
    // What is blended goes last, from far to near. Null stands for the glass tunnel.
    std::vector<const Explosion*> layers = {nullptr};
    for (const Explosion& explosion : explosions) layers.push_back(&explosion);
    const auto distance_to = [&](const Explosion* layer) {
        const Vec3 place = layer != nullptr ? layer->position : track.middle((glass_tunnel.from + glass_tunnel.to) / 2);
        return length(place - view.camera().eye);
    };
    std::stable_sort(layers.begin(), layers.end(), [&](auto a, auto b) { return distance_to(a) > distance_to(b); });

    for (const Explosion* layer : layers) {
        if (layer == nullptr) {
            scenery_.draw_glass(view);
        } else {
            view.draw(quad(), Unlit{fireball_, layer->opacity()},
                      {.model = layer->model(vehicle.position), .blend = Blend::over, .depth_write = false});
        }
    }
}

void DriveDemo::panel() {
    widgets::choose("Trees", cutting, cutting_names);
    ImGui::Checkbox("Offset the road's depth", &offset_road);
    for (const std::string& warning : warnings_) ImGui::TextWrapped("%s", warning.c_str());
}

void DriveDemo::overlay() {
    const int kilometers_an_hour = static_cast<int>(exact::abs(vehicle.speed) * 3.6f);
    imgui_label((autopilot ? "autopilot, " : "") + std::to_string(kilometers_an_hour) + " km/h", {0.99f, 0.98f},
                {1, 1});
}

void DriveDemo::fill_menu(multum::Controls& menu) {
    menu.choice("", viewpoint, {viewpoint_names[0].name, viewpoint_names[1].name, viewpoint_names[2].name});
    menu.separator();
    menu.check_box("Picture in picture (i)", inset);
    menu.check_box("Autopilot (p)", autopilot);
}

DemoInfo drive_demo() {
    return {.name = "drive",
            .summary = "A truck to drive among billboards, decals and see-through tunnels",
            .parameters = {{"WALL", "", "Landscapes for the north, east, south and west walls", true},
                           {"--tree", "IMAGE", "Without alpha, it is clear wherever r + g + b > 600"},
                           {"--explosion", "IMAGE", "Made clear in the same way"},
                           {"--grass", "IMAGE", "The ground, which should tile"},
                           {"--road", "IMAGE", "From curb to curb, running up the picture"},
                           {"--vehicle", "MODEL", "A PLY or OBJ file that faces +z"},
                           {"--vehicle-turn", "DEGREES", "Turns that model about y, if it faces another way"},
                           {"--shell", "MODEL", "The projectile, which points along +z"}},
            .keys = {{"arrows, wasd", "drive"},
                     {"f", "fire"},
                     {"right click", "menu"},
                     {"drag, wheel", "look round, zoom"},
                     {"r", "look ahead again"},
                     {"v", "next view"},
                     {"i", "picture in picture"},
                     {"p", "autopilot"},
                     {"t", "trees' flaws"},
                     {"o", "road's depth offset"}},
            .tour = R"(multum-script 1
                0.5  key up 2
                1    key f
                2    key left 0.2
                2.6  key p                            # through the glass tunnel
                6    key f
                8    click right 400px 100px
                8.6  click left 440px 150px           # first person
                9.5  key f                            # and through the stippled one
                12   drag left 0.6 0.6 0.5 0.35 1     # up and to the left, for a lob
                13.1 key f
                14   key r
                15.5 click right 400px 100px
                16.1 click left 440px 116px           # the global view
                17   drag left 0.6 0.3 0.7 0.6 1.5    # from above, the trees turn with the truck
                18.5 wheel 7 1.5
                22   key r
                22   key v
                23   key down 1
                24.5 key t                            # far trees thin out
                26   key t                            # fringes and holes
                27.5 key t
                28   key o                            # the road fights the ground
                29.5 key o
                30   key i
                31   key i
                31   key p
                32.5 key f
                33.7 end)",
            .background = sky_color,
            .make = make_demo<DriveDemo>};
}

}  // namespace multum::demos
