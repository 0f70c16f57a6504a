// Frames and views: their rectangles, the queue of draws, threads, and bad input.

#include <stdexcept>
#include <thread>

#include "simd/isa.hpp"
#include "support/canvas.hpp"
#include "support/random.hpp"

namespace multum::test {

TEST_CASE("a view draws and clears only inside its rectangle and scissor") {
    in_both_pipelines([](const FrameOptions& options) {
        Frame frame(6, 4, options);
        frame.view(pixel_camera(frame)).draw(rectangle(0, 0, 6, 4, 0), Unlit{blue});

        // The view is 4 wide and its quad covers the middle 2; the scissor takes off the bottom row.
        const View view =
            frame.view({.orthographic_height = 4}, {.rect = Rect{1, -1, 4, 4}, .scissor = Rect{0, 0, 6, 2}});
        view.clear(green);
        view.draw(quad(), Unlit{red}, {.model = scale({1, 9, 1})});
        CHECK(as_text(frame) == rows({"bgrrgb", "bgrrgb", "bbbbbb", "bbbbbb"}));
        CHECK(frame.depth(1, 1) == 1);
        CHECK(frame.depth(1, 2) == 0);

        frame.view({}, {.rect = Rect{9, 9, 5, 5}}).draw(cube(), Unlit{});
        frame.clear();
        CHECK(count_of(frame, {}) == 24);
    });
}

TEST_CASE("an option for a fill does not bring the depth test back") {
    in_both_pipelines([](const FrameOptions& options) {
        Frame frame(2, 1, options);
        const View view = frame.view(pixel_camera(frame));
        view.draw(rectangle(0, 0, 1, 1), Unlit{blue});
        view.fill(Unlit{red, 0.2f}, {.blend = Blend::over});
        CHECK(frame.image().at(0, 0) == Rgba8{51, 0, 204});
        CHECK(frame.image().at(1, 0) == Rgba8{51, 0, 0});
        CHECK(frame.depth(0, 0) == 0.5f);

        view.fill(Unlit{green}, {.depth_test = Compare::less_equal});
        CHECK(as_text(frame) == rows({"#g"}));
    });
}

TEST_CASE("a fill takes its vertex shader's varyings, and stays where it is") {
    struct Varyings {
        float twice_u;
    };
    Frame frame(4, 1);
    const Shader ramp = [](const Fragment& f) { return f.varying(&Varyings::twice_u) > 1 ? green : red; };
    frame.view().fill(ramp.with_vertex_shader([](const Vertex& v) {
        return ShadedVertex{Vec4{}, Varyings{2 * v.uv.x}};
    }));
    CHECK(as_text(frame) == rows({"rrgg"}));
}

TEST_CASE("a frame's texture is clamped unless another mode is named") {
    const Frame frame(2, 2);
    CHECK(texture_of(frame, {.filter = Filter::bilinear}).options().wrap.u == Wrap::clamp);
    CHECK(texture_of(frame, {.wrap = Wrap::repeat}).options().wrap.u == Wrap::repeat);
    TextureOptions options;
    auto& [u, v] = options.wrap;
    v = Wrap::mirror;
    CHECK((u == Wrap::repeat && texture_of(frame, options).options().wrap.v == Wrap::mirror));
}

TEST_CASE("a queued draw keeps its mesh, texture and view alive") {
    Frame frame(2, 1);
    frame.view(pixel_camera(frame)).draw(rectangle(0, 0, 1, 1), Unlit{Texture(Image(3, 3, {0, 255, 0, 255}))});
    CHECK(as_text(frame) == rows({"g."}));
}

TEST_CASE("a user's function has run when draw returns, wherever in the draw it hides") {
    Color current = red;
    const Map<Color> reads_current = [&](const Fragment&) { return current; };
    const Phong mirrors_light = {.ambient = 0, .diffuse = 1, .specular = 0};
    const std::pair<Shader, Map<Color>> hiding_places[] = {
        {[&](const Fragment&) { return current; }, white},
        {Unlit{reads_current}, white},
        {Phong{.color = Color{}, .specular = 0, .emissive = reads_current}, white},
        {Gouraud{.color = reads_current, .texturing = Texturing::replace}, white},
        {Gouraud{.ambient = reads_current, .diffuse = 0, .specular = 0}, white},
        {mirrors_light, reads_current}};
    for (const auto& [shader, light] : hiding_places) {
        Frame frame(1, 1);
        current = red;
        frame.view({}, {.lights = {directional_light({0, 0, 1}, light)}}).draw(quad(), shader);
        current = blue;
        CHECK(as_text(frame) == rows({"r"}));
    }
}

TEST_CASE("reading the frame between draws changes no pixel") {
    const auto draw = [](bool peek) {
        Random random(3);
        Frame frame(150, 100);
        for (int i = 0; i < 60; ++i) {
            const Mat4 model = translate(random.vec3(1)) * scale(0.3f);
            frame.view().draw(cube(), Phong{random.color()},
                              {.model = model, .blend = i % 4 == 0 ? Blend::over : Blend::replace});
            if (peek) static_cast<void>(frame.image());
        }
        return frame.image();
    };
    CHECK((draw(true) == draw(false)));
}

TEST_CASE("what a shader throws reaches the caller, and the frame stays usable") {
    in_both_pipelines(
        [](const FrameOptions& options) {
            Frame frame(300, 130, options);
            const View view = frame.view(pixel_camera(frame));
            const auto fail = [](const Fragment& f) { return f.pixel().y > 70 ? throw std::range_error("mine") : red; };
            view.draw(rectangle(0, 0, 300, 10, 0), Unlit{green});
            CHECK_THROWS_AS(view.draw(rectangle(0, 0, 300, 130), fail), std::range_error);
            CHECK_THROWS_AS(view.draw(rectangle(0, 0, 300, 130, 0.4f), fail, {.blend = Blend::over}), std::range_error);
            view.draw(rectangle(0, 0, 300, 130, 0.25f), Unlit{blue});
            CHECK(count_of(frame, {0, 255, 0, 255}) == 300 * 10);
            CHECK(count_of(frame, {0, 0, 255, 255}) == 300 * 120);

            CHECK_ERROR(view.draw(rectangle(0, 0, 300, 130, 0),
                                  [&](const Fragment&) { return to_color(frame.image().at(0, 0)); }),
                        "copy the image first");
        },
        {.threads = 3});
}

TEST_CASE("separate frames may be drawn from separate threads, sharing a mesh and a texture") {
    const Mesh ball = sphere();
    const Shader material = Phong{Texture(Random(1).image(32, 32))};
    const auto draw = [&] {
        Frame frame(200, 130, {.threads = 2});
        frame.view().draw(ball, material);
        return frame.image();
    };
    std::vector<Image> images(3, Image(1, 1));
    std::vector<std::thread> threads;
    threads.reserve(images.size());
    for (Image& image : images) threads.emplace_back([&] { image = draw(); });
    for (std::thread& thread : threads) thread.join();
    for (const Image& image : images) CHECK((image == draw()));
}

TEST_CASE("wild vertices, matrices and uv stay inside the view, and the pipelines still agree") {
    const float wild[] = {0, -0.f, 1, -1, 0.3f, 1e-40f, 1e-20f, 1e20f, -1e20f, 3e38f, -3e38f, INFINITY, std::nanf("")};
    const Texture texture(Random(1).image(5, 3));
    for (int seed = 0; seed < 60; ++seed) {
        std::vector<Image> images;
        in_both_pipelines([&](const FrameOptions& options) {
            Random random(seed);
            const auto number = [&](int kinds) {
                return random.coin() ? random.between(-2, 2) : wild[random.whole(0, kinds - 1)];
            };
            MeshData mesh = {.topology = static_cast<Topology>(seed % 3)};
            std::vector<Vec4> clip_positions;
            for (int i = 0; i < 36; ++i) {
                mesh.positions.push_back({number(11), number(11), number(11)});
                mesh.uvs.push_back({number(11), number(11)});
                clip_positions.push_back({number(13), number(13), number(13), number(13)});
            }
            Frame frame(24, 16, options);
            const View view = frame.view({}, {.rect = Rect{4, 4, 16, 8}});
            view.draw(Mesh(mesh), Phong{texture}, {.model = scale({number(11), number(11), 1})});
            view.draw(Mesh(mesh), Shader(Phong{texture}).with_vertex_shader([&](const Vertex& v) {
                return clip_positions[v.index];
            }));
            view.draw(Mesh(mesh), Unlit{texture}, {.blend = Blend::over});
            images.push_back(frame.image());
            view.clear(Color{});
            CHECK(count_of(frame, {}) == 24 * 16);
        });
        CHECK_MESSAGE((images[0] == images[1]), "seed ", seed);
    }
}

TEST_CASE("bad frames, views and draws say what is wrong") {
    CHECK_ERROR(Frame(0, 5), "the size is 0x5");
    CHECK_ERROR(Frame(16385, 1), "from 1 to 16384");
    CHECK_ERROR(Frame(1, 1, {.threads = -1}), "threads is -1");
    CHECK_ERROR(Frame(1, 1, {.samples = 2}), "must be 1 or 4");

    Frame frame(4, 4);
    CHECK_ERROR(frame.view({.eye = {0, 5, 0}}), "parallel to the view");
    CHECK_ERROR(frame.view({.eye = {}}), "both at (0, 0, 0)");
    CHECK_ERROR(frame.view({.near_plane = 0}), "near plane is at 0");
    CHECK_ERROR(frame.view({.far_plane = 0.05f}), "beyond the near plane");
    CHECK_ERROR(frame.view({.fov = degrees(180)}), "below 180");
    CHECK_ERROR(frame.view({.orthographic_height = 2, .projection = Mat4{}}), "only one");
    CHECK_ERROR(frame.view({}, {.rect = Rect{0, 0, 0, 4}}), "rectangle is 0x4");
    CHECK_ERROR(frame.view({}, {.lights = {directional_light(Vec3{})}}), "no direction");
    CHECK_ERROR(frame.view({}, {.fog = Fog{.start = 5, .end = 5}}), "must start first");
    CHECK_ERROR(frame.view().draw(cube(), Unlit{}, {.model = scale(std::nanf(""))}), "model matrix");
    CHECK_ERROR(frame.view().draw(cube(), Unlit{}, {.line_width = 0}), "line_width is 0");
    CHECK_ERROR(frame.view().clear_depth(2), "from 0 to 1");
    CHECK_ERROR(frame.depth(4, 0), "outside the 4x4");
}

TEST_CASE("MULTUM_ISA is a cap") {
    const std::vector<detail::Isa> available = detail::available_isas();
    for (const detail::Isa isa : available) CHECK(detail::best_isa(detail::name_of(isa)) == isa);
    CHECK(detail::best_isa("avx512") == available.back());
    CHECK(detail::best_isa(nullptr) == available.back());
    CHECK_ERROR(detail::best_isa("avx3"), "MULTUM_ISA is 'avx3'");
}

}  // namespace multum::test
