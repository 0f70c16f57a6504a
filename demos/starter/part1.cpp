// part1 cube_texture.ppm: a cube folded from a cross. Drag to turn it; t toggles the texture.
#include <cstdio>
#include <multum/multum.hpp>
#include <multum/window.hpp>
using namespace multum;

/// One face, from its square of the cross in pixels. The uv stay a little inside, so that no background bleeds in.
Mesh face(const Texture& cross, Vec2 top_left, Vec2 bottom_right, const Mat4& turn) {
    const Vec2 size = {static_cast<float>(cross.width()), static_cast<float>(cross.height())};
    if (bottom_right.x > size.x || bottom_right.y > size.y) throw Error("the cross needs an image of 506x449 or more");
    const Vec2 from = (top_left + Vec2{1.5f, 1.5f}) / size, to = (bottom_right - Vec2{1.5f, 1.5f}) / size;
    MeshData data = quad().data();
    for (Vec2& uv : data.uvs) uv = {exact::lerp(from.x, to.x, uv.x), 1 - exact::lerp(to.y, from.y, uv.y)};
    return transformed(Mesh(data), turn * translate({0, 0, 1}));
}

int main(int argc, char** argv) try {
    Window window(argc, argv, {.title = "Part 1: drag to turn, t for the texture"});
    const Texture cross = load_texture(window.argument(0, "a cube's texture"), {.filter = Filter::bilinear});
    const Mesh box = joined({face(cross, {6, 202}, {131, 327}, rotate(degrees(180), {0, 1, 0})),
                             face(cross, {131, 202}, {255, 327}, rotate(degrees(-90), {0, 1, 0})),
                             face(cross, {255, 202}, {383, 327}, Mat4{}),
                             face(cross, {383, 202}, {506, 327}, rotate(degrees(90), {0, 1, 0})),
                             face(cross, {255, 80}, {383, 202}, rotate(degrees(-90), {1, 0, 0})),
                             face(cross, {255, 327}, {383, 449}, rotate(degrees(90), {1, 0, 0}))});
    Arcball arcball(box.bounds());
    bool textured = true;

    const auto update = [&](float /*dt*/, const Input& input) {
        arcball.update(input);
        if (input.pressed('t')) textured = !textured;
    };
    window.run(update,
               [&](Frame& frame) { frame.view(arcball.camera()).draw(box, textured ? Phong{cross} : Phong{}); });
} catch (const Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
