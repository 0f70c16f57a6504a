#include "cli/run/run.hpp"
#include "cli/scene/loading.hpp"
#include "cli/scene/scene.hpp"
#include "cli/viewer/textbook_scene.hpp"

namespace multum::cli {
namespace {

/// A scene that turns, and moves on in time, a little in each frame.
class Turntable final : public App {
public:
    Turntable(Scene scene, std::optional<TextbookScene> textbook)
        : scene_(std::move(scene)), textbook_(std::move(textbook)), first_time_(scene_.settings.time) {}

    void update(float /*dt*/, const Input& /*input*/) override {
        ++index_;
        if (!first_time_ || index_ == 0 || index_ < scene_.settings.window.first_frame) return;
        scene_.settings.time = *first_time_ + static_cast<float>(index_) / steps_per_second;
        scene_.refresh();
    }

    void draw(Frame& frame) const override {
        const Angle turn = scene_.turn_at(index_);
        const Camera camera = scene_.camera(turn);
        if (textbook_) return textbook_->draw(frame, scene_.settings, camera, turn);
        scene_.draw(frame, camera, turn);
    }

    void finished(const Frame& frame, const FrameReport& report) override {
        scene_.save_depth(frame, report, scene_.camera(scene_.turn_at(index_)));
    }

    /// `run_app` prints it.
    void traced(const PixelHistory& /*history*/) override {}

private:
    Scene scene_;
    std::optional<TextbookScene> textbook_;
    std::optional<float> first_time_;
    int index_ = -1;
};

std::vector<Parameter> parameters() {
    return scene_parameters() + std::vector{textbook_parameter()} + run_parameters();
}

int render(const Arguments& arguments, const Console& console) {
    SceneSettings settings(arguments);
    limit_to_textbook(parameters(), arguments, settings);
    if (arguments.has("MODEL") && !settings.window.output) {
        throw Error("-o is missing: name the .ppm or .png to write, or use `multum view` for a window");
    }
    const Model model = load_dressed_model(arguments, settings, console);
    Turntable turntable(Scene(model, settings), TextbookScene::if_asked(model, settings, arguments, console));
    Window window(settings.window);
    run_app(turntable, window, arguments, console);
    return 0;
}

}  // namespace

Command render_command() {
    return {"render", "Draw a model into an image file, without a display", parameters(), render};
}

}  // namespace multum::cli
