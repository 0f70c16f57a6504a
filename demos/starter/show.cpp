// show STEP, or show EXERCISE: a window with your result on the left, and ours on the right.
#include <cstdio>
#include <multum/multum.hpp>
#include <multum/window.hpp>

#include "course.hpp"
#include "exercises.hpp"

namespace {

Color tiles(Vec2 uv) {
    if (exact::fract(uv.x * 8) < 0.07f || exact::fract(uv.y * 8) < 0.07f) return gray(0.1f);
    const bool odd = static_cast<int>(uv.x * 8) % 2 != static_cast<int>(uv.y * 8) % 2;
    return odd ? Color{0.95f, 0.92f, 0.85f} : Color{0.2f + 0.75f * uv.x, 0.35f, 0.2f + 0.75f * uv.y};
}

/// Half of the window.
struct Side {
    Frame& frame;
    Rect rect;
    Camera camera;
    bool yours;
    const Texture& texture;

    [[nodiscard]] View view() const { return frame.view(camera, {.rect = rect}); }
};

/// A see-through fan, in huge pixels whose centers lie on its spokes. A crack is black, and a double hit is bright.
void show_coverage(const Side& side) {
    constexpr Vec3 rim[] = {{9, 0, 0},  {8, 8, 0},   {0, 10, 0}, {-5, 10, 0},
                            {-9, 0, 0}, {-7, -7, 0}, {0, -9, 0}, {9, -6, 0}};
    Frame small(25, 25, {.threads = 1});
    const View view = small.view({.orthographic_height = 25});
    for (int i = 0; i < 8; ++i) {
        const Mesh slice({.positions = {{0, 0, 0}, rim[i], rim[(i + 1) % 8]}});
        view.draw(slice, Unlit{i % 2 == 0 ? Color{0.6f, 0.35f, 0.1f} : Color{0.15f, 0.4f, 0.65f}},
                  {.blend = Blend::add,
                   .depth_test = Compare::always,
                   .stages = {.coverage = side.yours ? covers : nullptr}});
    }
    side.view().fill(Unlit{Texture(small.image(), {.filter = Filter::nearest})});
}

void show_perspective(const Side& side) {
    side.view().draw(cube(), Unlit{side.texture},
                     {.stages = {.interpolation = side.yours ? perspective_weights : nullptr}});
}

/// Levels 0 to 8, all enlarged to one size.
void show_pyramid(const Side& side) {
    const int width = side.rect.width / 3, height = side.rect.height / 3;
    if (width <= 4 || height <= 4) return;
    for (int level = 0; level < 9; ++level) {
        const Rect cell = {side.rect.x + level % 3 * width + 2, level / 3 * height + 2, width - 4, height - 4};
        side.frame.view({}, {.rect = cell}).fill([&](const Fragment& f) {
            return side.texture.sample(f.uv(), static_cast<float>(level));
        });
    }
}

void show_trilinear(const Side& side) {
    static const Mesh ground =
        transformed(quad({12, 12}), translate({0, -1, 0}) * rotate(degrees(-90), {1, 0, 0}) * scale(30));
    Camera camera = side.camera;
    camera.near_plane = 0.1f;
    camera.far_plane = 200;
    side.frame.view(camera, {.rect = side.rect}).draw(ground, Unlit{side.texture});
}

void show_phong(const Side& side) {
    static const Mesh ring = transformed(torus(0.35f), rotate(degrees(35), {1, 0, 0}) * scale(1.6f));
    constexpr Vec3 light = {-2, 4, 4};
    constexpr Color surface = {0.85f, 0.35f, 0.2f};
    const auto by_hand = [&](const Fragment& f) { return phong(surface, f.position(), f.normal(), f.eye(), light); };
    const View view = side.frame.view(side.camera, {.rect = side.rect, .lights = {point_light(light)}});
    view.draw(ring, side.yours ? Shader(by_hand) : Shader(Phong{surface}));
}

struct Exercise {
    const char* name;
    void (*show)(const Side&);
    Filter filter = Filter::trilinear;
    TextureStages stages = {};
};

constexpr Exercise exercises[] = {
    {"coverage", show_coverage},
    {"perspective", show_perspective},
    {"pyramid", show_pyramid, Filter::nearest_mip, {.downsample = next_level}},
    {"trilinear", show_trilinear, Filter::trilinear, {.level = mip_level, .filter = trilinear}},
    {"phong", show_phong},
};

const Exercise& chosen(const std::vector<std::string>& words) {
    std::string names;
    for (const Exercise& exercise : exercises) {
        if (words.size() == 1 && words[0] == exercise.name) return exercise;
        names.append(" ").append(exercise.name);
    }
    throw Error("name a step of the course, from 1 to 10, or one exercise:" + names);
}

/// The textbook is slow, above all in a Debug build, so its pictures are drawn again only when the camera has moved.
void show_step(Window& window, int step) {
    namespace course = textbook::course;
    Arcball arcball(course::first_camera, {{-1, -1, -1}, {1, 1, 1}});
    std::vector<Texture> pictures;
    Mat4 drawn_from;

    const auto update = [&](float /*dt*/, const Input& input) {
        arcball.update(input);
        if (!pictures.empty() && arcball.camera().view_from_world() == drawn_from) return;
        drawn_from = arcball.camera().view_from_world();
        pictures.clear();
        for (const course::Rasterizer& rasterizer : {course::yours(), course::Rasterizer{}}) {
            Image picture(1, 1);
            try {
                picture = course::picture(step, rasterizer, arcball.camera());
            } catch (const std::exception& error) {
                throw Error(std::string("your rasterizer threw \"") + error.what() +
                            "\": run check on this step and those before it");
            }
            for (Rgba8& pixel : picture.pixels()) pixel.a = 255;
            pictures.emplace_back(picture, TextureOptions{.filter = Filter::nearest});
        }
    };
    const auto draw = [&](Frame& frame) {
        const int half = frame.width() / 2, side = std::min(half, frame.height());
        if (side == 0) return;
        frame.view({}, {.rect = Rect{half - side, 0, side, side}}).fill(Unlit{pictures[0]});
        frame.view({}, {.rect = Rect{half, 0, side, side}}).fill(Unlit{pictures[1]});
    };
    window.run(update, draw);
}

}  // namespace

int main(int argc, char** argv) try {
    Window window(argc, argv, {.title = "Yours on the left, ours on the right", .width = 960, .height = 480});
    for (int step = 1; step <= textbook::course::step_count; ++step) {
        if (window.arguments() != std::vector{std::to_string(step)}) continue;
        show_step(window, step);
        return 0;
    }

    const Exercise& exercise = chosen(window.arguments());
    const Texture yours(256, 256, tiles, {.filter = exercise.filter, .stages = exercise.stages});
    const Texture ours(256, 256, tiles, {.filter = exercise.filter});
    Arcball arcball;

    const auto draw = [&](Frame& frame) {
        const int half = frame.width() / 2;
        if (half == 0) return;
        exercise.show({frame, {0, 0, half, frame.height()}, arcball.camera(), true, yours});
        exercise.show({frame, {half, 0, half, frame.height()}, arcball.camera(), false, ours});
    };
    window.run([&](float /*dt*/, const Input& input) { arcball.update(input); }, draw);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
