#include "cli/run/run.hpp"
#include "cli/viewer/viewer.hpp"

namespace multum::cli {
namespace {

std::vector<Parameter> parameters() {
    return scene_parameters() + std::vector{textbook_parameter()} + interactive_parameters();
}

int view(const Arguments& arguments, const Console& console) {
    // A window is wide enough to hold the panel beside the model. A saved frame has the size that `render` gives.
    SceneSettings settings(arguments,
                           arguments.has("-o") ? WindowOptions{} : WindowOptions{.width = 1280, .height = 720});
    limit_to_textbook(parameters(), arguments, settings);
    const auto file = arguments.text("MODEL");
    settings.window.title = file ? printable(*file) + " - multum view" : "multum view";
    auto viewer = std::make_unique<Viewer>(arguments, settings, console);
    const demos::DemoInfo info = viewer->info();
    run_demo(info, std::move(viewer), settings.window, arguments, console);
    return 0;
}

}  // namespace

Command view_command() {
    return {"view", "Show a model in a window, with an arcball; with no model, a built-in one", parameters(), view};
}

}  // namespace multum::cli
