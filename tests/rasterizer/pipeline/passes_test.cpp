#include <atomic>
#include <limits>
#include <thread>

#include "support/canvas.hpp"

namespace multum::test {
namespace {

/// Red and green are each pixel's column and row, and depth grows along both.
void draw_coordinates(Frame& frame) {
    frame.clear();
    frame.view().fill(
        [](const Fragment& f) {
            const Vec2 p = f.pixel() - Vec2{0.5f, 0.5f};
            return ShadedWithDepth{Color{p.x, p.y, 0}, (p.x + 256 * p.y) / 65536};
        },
        {});
}

}  // namespace

TEST_CASE("a layer counts pixels from the top and uv from the bottom, across tiles") {
    for (const int samples : {1, 4}) {
        Frame frame(130, 70, {.samples = samples, .floats = true});
        draw_coordinates(frame);
        const FrameLayer<Color> colors = frame.layer();
        const FrameLayer<float> depths = frame.depth_layer();
        CHECK(colors.at({129.9f, 65.5f}) == Color{129, 65, 0});
        CHECK(depths.at({129.9f, 65.5f}) == (129 + 256 * 65) / 65536.f);
        CHECK(depths.float_image().at(70, 66) == gray((70 + 256 * 66) / 65536.f));
        CHECK(colors.at({1e9f, std::numeric_limits<float>::quiet_NaN()}) == Color{129, 0, 0});

        // A quarter of the way up is three quarters of the way down, and centers are half a pixel in.
        CHECK(colors.sample(Vec2{0.5f, 0.25f}) == Color{64.5f, 52, 0});
        CHECK(colors.sample(Vec2s(Vec2{0.5f, 0.25f}))[63] == Color{64.5f, 52, 0});
        CHECK(colors.sample(Vec2{-1, -1}) == Color{0, 69, 0});
        CHECK(distance(texture_of(colors).sample(Vec2{0.5f, 0.25f}, 0), Color{64.5f, 52, 0}) < 0.01f);
    }
}

TEST_CASE("filling a frame from another's layer copies it, through sRGB too") {
    for (const bool srgb : {false, true}) {
        Frame first(70, 30, {.srgb = srgb}), second(70, 30, {.srgb = srgb});
        first.view().draw(sphere(), Phong{Color{1, 0.5f, 0.2f}}, {.model = translate({1, 0.5f, 0})});
        second.view().fill(Unlit{first.layer()});
        CHECK((second.image() == first.image()));
    }
}

TEST_CASE("a layer shares its frame's memory, and keeps its picture when the frame moves on or goes") {
    const auto check = [](const FrameOptions& options) {
        std::optional<Frame> frame(std::in_place, 8, 8, options);
        const Image& image = frame->image();
        const Rgba8* const memory = image.pixels().data();
        static_cast<void>(frame->layer());
        frame->view().clear(red, 0.25f);
        CHECK(frame->image().pixels().data() == memory);

        const FrameLayer<Color> before = frame->layer();
        const FrameLayer<float> depth = frame->depth_layer();
        frame->view().fill([&](const Fragment& f) { return before.at(f.pixel()) + green; },
                           {.depth_test = Compare::always});
        CHECK(&frame->image() == &image);
        const FrameLayer<Color> after = frame->layer();
        CHECK(frame->depth(0, 0) == 1);
        frame.reset();
        CHECK((before.at({1, 1}) == red && depth.at({1, 1}) == 0.25f && rgb(after.at({1, 1})) == Vec3{1, 1, 0}));
    };
    in_both_pipelines(check);
    in_both_pipelines(check, {.samples = 4, .floats = true});
}

TEST_CASE("a queued draw reads a layer as it was when the draw was made") {
    Frame source(4, 1), frame(4, 1);
    source.clear(red);
    frame.view().fill(Unlit{source.layer()});
    source.clear(blue);
    CHECK(as_text(source) == rows({"bbbb"}));
    CHECK(as_text(frame) == rows({"rrrr"}));
}

TEST_CASE("threads may take a float frame's layers and image at once, and read a layer while it is redrawn") {
    Frame frame(200, 200, {.floats = true});
    frame.view().fill(Unlit{red});
    std::atomic<int> right = 0;
    const auto read = [&] { right += frame.image().at(9, 9).r == 255 && frame.layer().at({9, 9}) == red ? 1 : 0; };
    std::thread first(read), second(read);
    first.join();
    second.join();

    std::thread reader([&, layer = frame.layer()] {
        for (const Color pixel : layer.float_image().pixels()) right += pixel == red ? 1 : 0;
    });
    frame.view().fill(Unlit{blue});
    CHECK(frame.layer().at({9, 9}) == blue);
    reader.join();
    CHECK(right == 2 + 200 * 200);
}

TEST_CASE("a trace follows a pixel back through two passes") {
    Frame first(8, 8, {.floats = true}), second(8, 8, {.floats = true}), last(8, 8);
    const auto draw = [&](Frame& frame) {
        draw_coordinates(first);
        second.clear();
        second.view().fill([from = first.layer()](const Fragment& f) { return from.at(f.pixel() + Vec2{2, 0}); });
        frame.clear();
        frame.view().fill(wide([from = second.layer()](const Fragments& f) {
            return from.sample(f.uv().value - Vec2{0, 0.1f}) / 8;
        }));
    };
    // 0.1 of 8 rows is 0.8 of a pixel down, so the row below counts most.
    const PixelHistory history = last.trace(1, 3, draw);
    const Lookup& lookup = history.visits.at(0).lookups.at(0);
    CHECK(distance(lookup.result, Color{3, 3.8f, 0}) < 1e-5f);
    const Lookup::Pass pass = lookup.pass.value();
    REQUIRE((pass.x == 1 && pass.y == 4 && pass.history != nullptr));
    const Lookup::Pass earlier = pass.history->visits.at(0).lookups.at(0).pass.value();
    REQUIRE((earlier.x == 3 && earlier.y == 4 && earlier.history != nullptr));
    CHECK(earlier.history->visits.at(0).shaded == Color{3, 4, 0});
    CHECK(describe(history).find("    |     | pixel (3, 4) begins") != std::string::npos);
    CHECK(to_json(history).find("\"pass\"") != std::string::npos);
    CHECK_ERROR(first.history(), "no pixel is watched");
}

}  // namespace multum::test
