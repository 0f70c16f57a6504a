#include "cli/run/run.hpp"
#include "cli/scene/scene.hpp"

namespace multum::cli {
namespace {

/// A scene that turns a little in each frame.
class Turntable final : public App {
public:
    explicit Turntable(Scene scene) : scene_(std::move(scene)) {}

    void update(float /*dt*/, const Input& /*input*/) override { ++index_; }

    void draw(Frame& frame) const override {
        const Angle turn = scene_.turn_at(index_);
        scene_.draw(frame, scene_.framing.camera(turn), turn);
    }

    /// `run_app` prints it.
    void traced(const PixelHistory& /*history*/) override {}

private:
    Scene scene_;
    int index_ = -1;
};

int render(const Arguments& arguments, const Console& console) {
    SceneSettings settings(arguments);
    if (arguments.has("MODEL") && !settings.window.output) {
        throw Error("-o is missing: name the .ppm or .png to write, or use `multum view` for a window");
    }
    Turntable turntable(Scene(load_dressed_model(arguments, settings, console), settings));
    Window window(settings.window);
    run_app(turntable, window, arguments, console);
    return 0;
}

}  // namespace

Command render_command() {
    return {"render", "Draw a model into an image file, without a display", scene_parameters() + run_parameters(),
            render};
}

}  // namespace multum::cli
