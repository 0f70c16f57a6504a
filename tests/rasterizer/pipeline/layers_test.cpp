// Frames of floats, several layers, and depth from a shader.

#include <limits>

#include "support/canvas.hpp"

namespace multum::test {
namespace {

Color first_pixel(const Frame& frame, int layer = 0) { return frame.layer(layer).at(Vec2{0, 0}); }

}  // namespace

TEST_CASE("a frame of floats clamps and rounds nothing, in clears, draws and blends") {
    const auto check = [](const FrameOptions& options) {
        Frame frame(20, 1, options);
        frame.clear({8, -2, 0.001f, 1});
        CHECK(first_pixel(frame) == Color{8, -2, 0.001f, 1});
        frame.view().fill(Unlit{Color{100, 4, 0, 2}}, {.blend = Blend::add, .color_mask = {.b = false}});
        CHECK(first_pixel(frame) == Color{208, 6, 0.001f, 1});
        frame.view().fill(Unlit{Color{0, -10, 0, 0.75f}}, {.blend = Blend::over});
        CHECK(first_pixel(frame) == Color{52, -6, 0.00025f, 1});
        CHECK(frame.image().at(0, 0) == Rgba8{255, 0, 0, 255});

        using Limits = std::numeric_limits<float>;
        frame.view().fill([](const Fragment&) { return Color{Limits::quiet_NaN(), Limits::infinity(), 0.2f}; });
        CHECK(first_pixel(frame) == Color{0, 1e30f, 0.2f});
        CHECK(frame.image().at(0, 0) == Rgba8{0, 255, 51, 255});
    };
    in_both_pipelines(check, {.floats = true});
}

TEST_CASE("an sRGB frame of floats keeps light, and encodes only its image") {
    Frame frame(20, 1, {.srgb = true, .floats = true});
    frame.view().fill(Unlit{Color{0.5f, 3, 0}});
    CHECK(first_pixel(frame) == Color{0.5f, 3, 0});
    CHECK(frame.image().at(0, 0) == Rgba8{188, 255, 0, 255});  // 1.055 x 0.5^(1 / 2.4) - 0.055 = 0.7354
    CHECK(distance(texture_of(frame).texel(0, 0), Color{0.5f, 3, 0}) < 1e-6f);
}

TEST_CASE("four samples of floats resolve to their mean, in every layer") {
    const auto check = [](const FrameOptions& options) {
        Frame frame(20, 1, options);
        // The samples are at x = 1/8, 3/8, 5/8 and 7/8, so this covers one of the first pixel's.
        frame.view(pixel_camera(frame)).draw(rectangle(0, 0, 0.25f, 1), [](const Fragment&) {
            return std::array{gray(40), gray(-8)};
        });
        CHECK(first_pixel(frame, 0) == gray(10));
        CHECK(first_pixel(frame, 1) == gray(-2));
    };
    in_both_pipelines(check, {.samples = 4, .floats = true, .layers = 2});
}

TEST_CASE("each color goes to its own layer, and a shader that returns fewer leaves the others as they were") {
    const auto check = [](const FrameOptions& options) {
        const Shader plain = [](const Fragment&) { return std::array{red, green, blue}; };
        const Shader packed = wide([](const Fragments&) { return std::array<Colors, 3>{red, green, blue}; });
        for (const Shader& shader : {plain, packed}) {
            Frame frame(16, 1, options);
            const View view = frame.view(pixel_camera(frame));
            view.draw(rectangle(0, 0, 16, 1, 0.5f), shader);
            CHECK(first_pixel(frame, 0) == red);
            view.draw(rectangle(0, 0, 16, 1, 0.25f), Unlit{white});
            CHECK((first_pixel(frame, 0) == white && first_pixel(frame, 1) == green && first_pixel(frame, 2) == blue));
            frame.clear(blue);
            view.draw(rectangle(0, 0, 16, 1), shader);
            CHECK(first_pixel(frame, 3) == blue);
        }
    };
    in_both_pipelines(check, {.layers = 4});
    in_both_pipelines(check, {.floats = true, .layers = 4});
}

TEST_CASE("a shader's depth is tested and stored in place of the triangle's") {
    const auto check = [](const FrameOptions& options) {
        // -0.25, 0.25, 0.75 and 1.25, against a wall at 0.5. The triangle itself is hidden.
        const Shader plain = [](const Fragment& f) { return ShadedWithDepth{red, f.pixel().x / 2 - 0.5f}; };
        const Shader packed = wide([](const Fragments& f) {
            return ShadedWithDepth{Colors(red), f.pixel().x / 2 - 0.5f};
        });
        for (const Shader& shader : {plain, packed}) {
            Frame frame(4, 1, options);
            const View view = frame.view(pixel_camera(frame));
            view.clear(blue, 0.5f);
            frame.watch(1, 0);
            view.draw(rectangle(0, 0, 4, 1, 0.9f), shader);
            CHECK(as_text(frame) == rows({"rrbb"}));
            CHECK((frame.depths() == std::vector{0.f, 0.25f, 0.5f, 0.5f}));
            CHECK(frame.history().visits.at(0).depth == 0.25f);

            view.clear(blue, 0.5f);
            frame.show(DebugView::uv);
            view.fill(shader, {});
            CHECK((frame.depths() == std::vector{0.f, 0.25f, 0.5f, 0.5f}));
        }
    };
    in_both_pipelines(check);
}

TEST_CASE("a history holds each layer at full precision") {
    Frame frame(2, 1, {.floats = true, .layers = 2});
    frame.clear(gray(2));
    frame.watch(0, 0);
    frame.view().fill([](const Fragment&) { return std::array{gray(1), gray(30)}; }, {.blend = Blend::add});
    CHECK(first_pixel(frame, 1) == gray(32));
    const PixelHistory history = frame.history();
    CHECK(history.visits.at(0).layers.at(1).after == gray(32));
    CHECK(describe(history).find("layer 1: (30, 30, 30, 1) on (2, 2, 2, 1) gives (32, 32, 32, 1)") !=
          std::string::npos);
}

TEST_CASE("layers that are not there are refused") {
    CHECK_ERROR(Frame(1, 1, {.layers = 5}), "layers is 5");
    Frame frame(1, 1);
    const auto two = [](const Fragment&) { return std::array{red, blue}; };
    CHECK_ERROR(frame.view().fill(two), ".layers = 2");
    CHECK_ERROR(frame.layer(1), "no layer 1");
    CHECK_NOTHROW(frame.view().fill(two, {.color_mask = ColorMask::none}));
}

}  // namespace multum::test
