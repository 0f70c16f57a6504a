// The pictures of docs/demos.md and docs/lessons.md, some of which the README shares.

#include <algorithm>
#include <filesystem>

#include "figure.hpp"
#include "framework/lesson.hpp"
#include "framework/rehearsal.hpp"
#include "multum/multum.hpp"

namespace multum::figures {
namespace {

/// For a page that loads quickly.
Image halved(const Image& image) {
    return Texture(image, {.srgb = true, .downsampling = Downsampling::lanczos}).image(1);
}

/// The demo, so many seconds into its tour.
Image on_tour(const std::string& name, float seconds) {
    const std::vector<demos::DemoInfo> all = demos::all_demos();
    const demos::DemoInfo& info =
        *std::find_if(all.begin(), all.end(), [&](const auto& demo) { return demo.name == name; });
    demos::Rehearsal rehearsal(info, {.width = 1280, .height = 720, .show_ui = true});
    rehearsal.start(Script(info.tour));
    rehearsal.step(static_cast<int>(seconds * steps_per_second));
    return halved(rehearsal.image());
}

/// The lesson, a second after it opens.
Image opened(const std::string& name) {
    const std::vector<demos::Lesson> all = demos::all_lessons();
    const std::string file = (std::filesystem::temp_directory_path() / "multum-figure-lesson.ppm").string();
    const auto headless = [&](WindowOptions options) {
        options.output = file;
        options.frames = steps_per_second;
        return options;
    };
    demos::run_lesson(*std::find_if(all.begin(), all.end(), [&](const auto& each) { return each.name == name; }),
                      {headless});
    const Image picture = load_image(file);
    std::filesystem::remove(file);
    return halved(picture);
}

const Figure gallery[] = {
    {"demo-cube", [] { return on_tour("cube", 0.1f); }},
    {"demo-mipmaps", [] { return on_tour("mipmaps", 0.9f); }},
    {"demo-shading", [] { return on_tour("shading", 1); }},
    {"demo-noise", [] { return on_tour("noise", 0.9f); }},
    {"demo-walker", [] { return on_tour("walker", 1); }},
    {"demo-drive", [] { return on_tour("drive", 1); }},
    {"demo-viewdep", [] { return on_tour("viewdep", 18.5f); }},
    {"demo-terrain", [] { return on_tour("terrain", 1); }},
    {"lesson-mirror", [] { return opened("mirror"); }},
    {"lesson-shadow-volumes", [] { return opened("shadow-volumes"); }},
    {"lesson-bloom", [] { return opened("bloom"); }},
    {"lesson-deferred", [] { return opened("deferred"); }},
    {"lesson-peeling", [] { return opened("peeling"); }},
    {"lesson-skinning", [] { return opened("skinning"); }},
    {"lesson-instancing", [] { return opened("instancing"); }},
    {"lesson-volume", [] { return opened("volume"); }},
    {"lesson-materials", [] { return opened("materials"); }},
};

}  // namespace
}  // namespace multum::figures
