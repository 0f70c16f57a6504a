#include "cli/run/run.hpp"
#include "cli/scene/scene.hpp"
#include "cli/scene/textbook_scene.hpp"

namespace multum::cli {
namespace {

/// A scene that turns a little in each frame.
class Turntable final : public App {
public:
    Turntable(Scene scene, std::optional<TextbookScene> textbook)
        : scene_(std::move(scene)), textbook_(std::move(textbook)) {}

    void update(float /*dt*/, const Input& /*input*/) override { ++index_; }

    void draw(Frame& frame) const override {
        const Angle turn = scene_.turn_at(index_);
        const Camera camera = scene_.framing.camera(turn);
        if (textbook_) return textbook_->draw(frame, scene_.settings, camera, turn);
        scene_.draw(frame, camera, turn);
    }

    /// `run_app` prints it.
    void traced(const PixelHistory& /*history*/) override {}

private:
    Scene scene_;
    std::optional<TextbookScene> textbook_;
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
    Turntable turntable = [&] {
        const Model model = load_dressed_model(arguments, settings, console);  // freed before drawing
        return Turntable(Scene(model, settings), TextbookScene::if_asked(model, settings, arguments, console));
    }();
    Window window(settings.window);
    run_app(turntable, window, arguments, console);
    return 0;
}

}  // namespace

Command render_command() {
    return {"render", "Draw a model into an image file, without a display", parameters(), render};
}

}  // namespace multum::cli
