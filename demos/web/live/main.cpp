// The small program of the site's first page, and with a figure's name, of that live figure.

#include <cstdio>
#include <utility>

#include "cli/scene/knot.hpp"
#include "multum/file.hpp"
#include "multum/window.hpp"
#include "web/live/figures.hpp"

namespace multum::demos::live {
namespace {

void show_knot(Window& window) {
    const ModelPart knot = cli::knot_model().parts[0];
    const Phong glaze = {.color = Texture(*knot.material.image), .ambient = 0.3f, .specular = 0.5f, .shininess = 64};
    Arcball arcball({.eye = {0, 1, 9.5f}, .target = {0, -0.3f, 0}}, {{-4, -4, -4}, {4, 4, 4}});
    double seconds = 0;
    const auto update = [&](float dt, const Input& input) {
        arcball.update(input);
        if (!input.held(Key::mouse_left)) seconds += dt;
    };
    window.run(update, [&](Frame& frame) {
        const Mat4 turn = rotate(degrees(12 * seconds), {0, 1, 0});
        frame.view(arcball.camera()).draw(knot.mesh, glaze, {.model = turn, .cull = Cull::back});
    });
}

/// The page drops a file of them whenever one moves: "tilt=60&cuts=1&".
Arguments read_sliders(std::string_view text) {
    Arguments sliders;
    for (std::size_t end = 0; (end = text.find('&')) != std::string_view::npos; text.remove_prefix(end + 1)) {
        const std::string_view slider = text.substr(0, end);
        const std::size_t equals = slider.find('=');
        sliders.add(std::string(slider.substr(0, equals)), std::string(slider.substr(equals + 1)));
    }
    return sliders;
}

void show_figure(Window& window, Figure figure) {
    Arguments sliders;
    std::string last_caption;
    const auto update = [&](float /*dt*/, const Input& input) {
        for (const std::string& file : input.dropped()) sliders = read_sliders(load_bytes(file));
    };
    window.run(update, [&](Frame& frame) {
        const std::string caption = figure(frame, sliders);
        if (std::exchange(last_caption, caption) != caption) std::puts(caption.c_str());
    });
}

void show(Window& window) {
    constexpr Named<Figure> figures[] = {
        {"coverage", coverage}, {"perspective", perspective}, {"level", level}, {"filters", filters}};
    if (window.arguments().empty()) return show_knot(window);
    show_figure(window, *Arguments{{"the figure", window.arguments()[0]}}.choice("the figure", figures));
}

}  // namespace
}  // namespace multum::demos::live

int main(int argc, char** argv) try {
    multum::Window window(argc, argv, {.frame = {.background = {0.11f, 0.125f, 0.16f}}});
    multum::demos::live::show(window);
} catch (const multum::Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
