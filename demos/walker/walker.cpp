#include "walker/walker.hpp"

#include "framework/art.hpp"
#include "framework/widgets.hpp"
#include "walker/plot.hpp"

namespace multum::demos {
namespace {

using walker::Joining;

constexpr Named<Joining> joining_names[] = {{"looping spline", Joining::looping_spline},
                                            {"open spline", Joining::open_spline},
                                            {"straight lines", Joining::straight}};

constexpr Color backdrop = {0.13f, 0.15f, 0.2f}, lamp_color = {1, 0.96f, 0.9f};
constexpr Vec3 toward_lamp = {0.3f, 1.3f, 1};
constexpr float stage_radius = 3.4f;
constexpr Bounds stage = {{-stage_radius, 0, -stage_radius}, {stage_radius, 2, stage_radius}};
constexpr Camera home = {.eye = {3.8f, 1.7f, 1.7f}, .target = {0, 0.82f, 0.08f}, .fov = degrees(32)};

/// Two by two tiles of pale stone.
Image paint_floor() {
    const auto stone = [](const Fragments& f) {
        const Vec2s place = f.uv().value * 2;
        const Floats chequer = fract((floor(place.x) + floor(place.y)) / 2) * 2;
        const Floats from_middle = max(abs(fract(place.x) - 0.5f), abs(fract(place.y) - 0.5f));
        const Floats veins = turbulence({place.x * 2, place.y * 2, floor(place.x) * 7 + floor(place.y) * 3});
        const Colors tile = lerp(Color{0.72f, 0.73f, 0.76f}, Color{0.52f, 0.56f, 0.64f}, chequer);
        return tile * (0.93f + veins * 0.2f) * (1 - smoothstep(0.485f, 0.497f, from_middle) * 0.4f);
    };
    return paint_with(512, 512, wide(stone));
}

}  // namespace

WalkerDemo::WalkerDemo(const Arguments& arguments)
    : arcball(home, stage), figure_(arguments), gait_(joining), floor_(image_or(arguments, "--floor", paint_floor)) {}

void WalkerDemo::update(float dt, const Input& input) {
    arcball.update(input);
    if (input.pressed('r')) arcball.reset();
    if (input.pressed('m')) joining = next_of(joining, joining_names);
    if (input.pressed('s')) shadow = !shadow;
    if (input.pressed('b')) bones = !bones;
    if (input.pressed(Key::space)) paused = !paused;
    gait_ = walker::Gait(joining);

    float pace = paused ? 0.f : 1.f;
    if (input.held(Key::left)) pace = -0.2f;
    if (input.held(Key::right)) pace = 0.2f;
    phase = exact::fract(phase + pace * dt / seconds_per_cycle);
}

ShadowMap WalkerDemo::cast_shadow(const std::vector<Mat4>& joints) const {
    constexpr Bounds reach_of_the_figure = {{-0.4f, 0, -0.7f}, {0.4f, 1.85f, 0.7f}};
    lamp_frame_.clear();
    const View from_lamp = lamp_frame_.view(shadow_camera(directional_light(toward_lamp), reach_of_the_figure));
    figure_.draw(from_lamp, joints, {.color_mask = ColorMask::none});
    return {lamp_frame_, from_lamp};
}

void WalkerDemo::draw_floor(const View& view, const Map<Color>& lamplight) const {
    // The picture repeats once in each stride, so the floor loops with the walk.
    const auto passing = [&](const Fragments& f) {
        const Colors stone = floor_.sample(f.uv() * (2 * stage_radius / walker::stride) - Vec2s(Vec2{0, phase}));
        return lerp(stone * (lamplight(f) * 0.6f + Color{0.34f, 0.37f, 0.45f}), backdrop,
                    smoothstep(0.6f, stage_radius, length(f.position())));
    };
    view.draw(quad(), wide(passing),
              {.model = rotate(degrees(-90), {1, 0, 0}) * scale(stage_radius), .cull = Cull::back});
}

void WalkerDemo::draw(Frame& frame) const {
    const std::vector<Mat4> joints = pose();
    const Map<Color> lamplight = shadow ? cast_shadow(joints).masking(lamp_color) : lamp_color;
    const std::vector<Light> lights = {directional_light(toward_lamp, lamplight),
                                       headlight({0.6f, -0.1f, 1}, Color{0.2f, 0.2f, 0.24f}),
                                       directional_light(Vec3{-0.4f, 0.4f, -1}, Color{0.3f, 0.38f, 0.5f})};
    const View view = frame.view(arcball.camera(),
                                 {.rect = Rect{0, 0, walker::plot_area(frame).x, frame.height()}, .lights = lights});
    figure_.draw(view, joints);
    draw_floor(view, lamplight);
    if (bones) figure_.draw_bones(view, joints);
    walker::draw_plots(frame, gait_, phase);
}

void WalkerDemo::panel() {
    widgets::choose("Keys", joining, joining_names);
    ImGui::SliderFloat("Cycle", &seconds_per_cycle, 0.6f, 6, "%.1f s", ImGuiSliderFlags_AlwaysClamp);
    for (const std::string& warning : figure_.warnings()) ImGui::TextWrapped("%s", warning.c_str());
}

void WalkerDemo::overlay() { walker::label_plots(gait_, phase); }

DemoInfo walker_demo() {
    return {.name = "walker",
            .summary = "A jointed figure whose walk follows looping cubic splines",
            .parameters = {{.name = "TEXTURE", .help = "What each part of the figure is wrapped in"},
                           {"--floor", "IMAGE", "The floor's picture, which should tile"},
                           {"--part", "NAME=MODEL",
                            "A PLY or OBJ file for the head, chest, pelvis, thigh, shin, foot, arm, forearm or hand"}},
            .keys = {{"drag", "turn"},
                     {"right drag", "pan"},
                     {"wheel", "zoom"},
                     {"space", "pause"},
                     {"left, right", "wind slowly"},
                     {"m", "how keys are joined"},
                     {"b", "bones"},
                     {"s", "shadow"},
                     {"r", "reset the view"}},
            .tour = R"(multum-script 1
                2.4  key m                            # an open spline, whose speed jumps once a cycle
                4.8  key m                            # straight lines, whose speed jumps at every key
                7.2  key m
                7.2  drag left 0.45 0.5 0.3 0.5 2     # round to the side
                9.5  key space
                9.5  key b
                10   key right 2
                12   key left 1
                13   key b
                13   key space
                13   wheel 3 1
                14   drag right 0.4 0.5 0.4 0.35 0.5
                15   key s
                16   key s
                16   key r
                17.5 end)",
            .background = backdrop,
            .make = make_demo<WalkerDemo>};
}

}  // namespace multum::demos
