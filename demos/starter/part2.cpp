// part2 bunny.ply bunny_texture.ppm: a textured model. Drag to turn it; t toggles the texture.
#include <cstdio>
#include <multum/multum.hpp>
#include <multum/window.hpp>
using namespace multum;

int main(int argc, char** argv) try {
    Window window(argc, argv, {.title = "Part 2: drag to turn, t for the texture"});
    const Mesh model = load_mesh(window.argument(0, "a model"));
    if (model.uvs().empty()) throw Error(window.arguments()[0] + " has no texture coordinates");
    const Texture skin = load_texture(window.argument(1, "the model's texture"));
    Arcball arcball(model.bounds());
    bool textured = true;

    const auto update = [&](float /*dt*/, const Input& input) {
        arcball.update(input);
        if (input.pressed('t')) textured = !textured;
    };
    const auto draw = [&](Frame& frame) {
        const View view = frame.view(arcball.camera());
        view.draw(model, textured ? Phong{skin} : Phong{});
    };
    window.run(update, draw);
} catch (const Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
