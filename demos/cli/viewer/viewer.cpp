#include "cli/viewer/viewer.hpp"

#include <algorithm>
#include <cctype>
#include <new>
#include <utility>

#include "cli/scene/knot.hpp"
#include "cli/scene/loading.hpp"

namespace multum::cli {
namespace {

bool is_image(const std::string& file) {
    std::string extension = file.substr(file.rfind('.') + 1);
    for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    constexpr std::string_view known[] = {"png", "jpg", "jpeg", "bmp", "tga", "ppm", "pgm", "pam"};
    return std::find(std::begin(known), std::end(known), extension) != std::end(known);
}

}  // namespace

Viewer::Shown::Shown(Scene opened, std::optional<TextbookScene> plain)
    : scene(std::move(opened)),
      textbook(std::move(plain)),
      first_camera(scene.camera({})),
      arcball(first_camera, scene.bounds()),
      guides(scene.bounds(), scene.settings.camera.up) {}

Viewer::Viewer(const Arguments& arguments, const SceneSettings& settings, const Console& console) : console_(console) {
    lit_ = settings.look.shading != Shading::unlit;
    if (lit_) shading_ = settings.look.shading;
    open(arguments, settings);
    own_environment_ = this->settings().environment;
}

demos::DemoInfo Viewer::info() const {
    demos::DemoInfo info = {
        .name = "view",
        .keys = {{"drag", "turn"}, {"right drag", "pan"}, {"wheel", "zoom"}, {"t", "texture"}, {"l", "lighting"}},
        .tour = R"(multum-script 1
                0.5 key g
                0.5 drag left 0.85 0.5 0.45 0.6 2
                2.5 key g
                2.5 key t
                3.5 key s
                4.5 key s
                4.5 key t
                5   key l
                6   key l
                6   wheel 6 1
                7   drag right 0.6 0.5 0.7 0.6 1
                8   key f
                9   key f
                10  key r
                11  end)"};
    if (!shown_->textbook) {
        info.keys.insert(info.keys.end(), {{"f", "next filter"},
                                           {"s", "next shading"},
                                           {"p", "physically based"},
                                           {"c", "next channel"},
                                           {"a, space", "next animation, pause"},
                                           {"g", "axes and grid"}});
    }
    info.keys.insert(info.keys.end(), {{"r", "reset the view"}, {"drop a file", "a model, image or .hdr"}});
    return info;
}

void Viewer::open(const Arguments& arguments, SceneSettings settings) {
    const auto knot = [&] {
        return adopt_model(dress(knot_model(), arguments), "the knot", arguments, settings, console_);
    };
    const Model model = arguments.has("MODEL") ? load_dressed_model(arguments, settings, console_) : knot();
    shown_ =
        std::make_unique<Shown>(Scene(model, settings), TextbookScene::if_asked(model, settings, arguments, console_));
    model_file_ = arguments.text("MODEL");
}

void Viewer::open_dropped(const std::string& file) {
    try {
        if (Window::holds_floats(file) && !shown_->textbook) {
            settings().environment = own_environment_ = load_light_probe(file);
            settings().look.pbr = shows_own_environment_ = true;
        } else {
            // The look stays, but not what was chosen for the last model.
            SceneSettings next = settings();
            next.camera = {.up = next.camera.up, .spins = next.camera.spins};
            next.time.reset();
            Arguments arguments = {{is_image(file) ? "TEXTURE" : "MODEL", file}};
            if (is_image(file) && model_file_) arguments.add("MODEL", *model_file_);
            if (shown_->textbook) arguments.add("--textbook", "");
            open(arguments, std::move(next));
        }
        complaint_.clear();
    } catch (const Error& error) {
        complain(error.what());
    } catch (const std::bad_alloc&) {
        complain(file + ": there is not enough memory for it");
    }
}

void Viewer::complain(const std::string& message) {
    complaint_ = printable(message);
    console_.warn(message);
}

void Viewer::follow_keys(const Input& input) {
    Look& look = settings().look;
    if (input.pressed('r')) shown_->arcball.reset();
    if (input.pressed('t')) look.textured = !look.textured;
    if (input.pressed('l')) lit_ = !lit_;
    if (shown_->textbook) return;

    if (input.pressed('g')) show_guides_ = !show_guides_;
    if (input.pressed('f'))
        look.filter = next_of(look.filter.value_or(settings().surfaces.filter), demos::filter_names);
    if (input.pressed('s')) shading_ = shading_ == Shading::phong ? Shading::gouraud : Shading::phong;
    if (input.pressed('s') || input.pressed('l')) look.pbr = false;
    if (input.pressed('p')) look.pbr = !look.pbr;
    if (input.pressed('s') || input.pressed('p')) lit_ = true;
    if (input.pressed('c')) look.channel = next_of(look.channel, channel_names);
    if (input.pressed(Key::space)) playing_ = !playing_;
    if (input.pressed('a')) {
        const int next = settings().time ? settings().animation + 1 : 0;
        const bool exists = std::cmp_less(next, scene().model().animations.size());
        settings().animation = exists ? next : 0;
        settings().time = exists ? std::optional(0.f) : std::nullopt;
    }
}

void Viewer::advance_time(float dt) {
    std::optional<float>& time = settings().time;
    if (!time || !playing_) return;
    const float duration = scene().model().animations[settings().animation].duration;
    *time += dt;
    if (*time > duration) *time = duration > 0 ? duration * exact::fract(*time / duration) : 0;
}

void Viewer::update(float dt, const Input& input) {
    if (++index_ > 0) advance_time(dt);
    for (const std::string& file : input.dropped()) open_dropped(file);
    shown_->arcball.update(input);
    follow_keys(input);

    // Without its texture, an unlit model would be a flat silhouette.
    settings().look.shading = lit_ || !settings().look.textured ? shading_ : Shading::unlit;
    shown_->scene.refresh();
}

Camera Viewer::camera() const {
    // The arcball steers the first frame's camera. Whatever has moved that camera since is added to it.
    const Angle turn = scene().turn_at(index_);
    const Camera &first = shown_->first_camera, present = scene().camera(turn);
    Camera steered = shown_->arcball.camera();
    steered.eye += present.eye - first.eye;
    steered.target += present.target - first.target;
    return scene().with_depth(steered, turn, show_guides_ ? shown_->guides.bounds() : scene().bounds());
}

void Viewer::draw(Frame& frame) const {
    const Angle turn = scene().turn_at(index_);
    if (shown_->textbook) return shown_->textbook->draw(frame, settings(), camera(), turn, settings().look.textured);
    scene().draw(frame, camera(), turn, show_guides_ ? &shown_->guides : nullptr);
}

FrameOptions Viewer::adjust_frame(const FrameOptions& usual) const { return settings().frame_options(usual); }

void Viewer::finished(const Frame& frame, const FrameReport& report) { scene().save_depth(frame, report, camera()); }

}  // namespace multum::cli
