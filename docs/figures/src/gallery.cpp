// The pictures of docs/demos.md, some of which the README shares.

#include <algorithm>

#include "figure.hpp"
#include "framework/rehearsal.hpp"
#include "multum/multum.hpp"

namespace multum::figures {
namespace {

/// The demo, so many seconds into its tour.
Image on_tour(const std::string& name, float seconds) {
    const std::vector<demos::DemoInfo> all = demos::all_demos();
    const demos::DemoInfo& info =
        *std::find_if(all.begin(), all.end(), [&](const auto& demo) { return demo.name == name; });
    demos::Rehearsal rehearsal(info, {.width = 1280, .height = 720, .show_ui = true});
    rehearsal.start(Script(info.tour));
    rehearsal.step(static_cast<int>(seconds * steps_per_second));

    // At half the size, for a page that loads quickly.
    return Texture(rehearsal.image(), {.srgb = true, .downsampling = Downsampling::lanczos}).image(1);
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
};

}  // namespace
}  // namespace multum::figures
