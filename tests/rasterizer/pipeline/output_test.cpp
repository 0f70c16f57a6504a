// What is done with a shaded pixel: the depth test, discarding, blending, masks and sRGB.

#include "support/canvas.hpp"

namespace multum::test {
namespace {

/// A pixel of `background`, after `source` is drawn on it.
Rgba8 drawn(FrameOptions options, Color background, Color source, const DrawOptions& how) {
    options.background = background;
    Frame frame(1, 1, options);
    frame.view(pixel_camera(frame)).draw(rectangle(0, 0, 1, 1), Unlit{source}, how);
    return frame.image().at(0, 0);
}

}  // namespace

TEST_CASE("each depth comparison passes what its name says") {
    in_both_pipelines([](const FrameOptions& options) {
        // Nearer than, level with, and beyond a stored 0.5.
        const std::pair<Compare, const char*> cases[] = {{Compare::never, "..."},         {Compare::less, "#.."},
                                                         {Compare::equal, ".#."},         {Compare::less_equal, "##."},
                                                         {Compare::greater, "..#"},       {Compare::not_equal, "#.#"},
                                                         {Compare::greater_equal, ".##"}, {Compare::always, "###"}};
        for (const auto& [test, expected] : cases) {
            Frame frame(3, 1, options);
            const View view = frame.view(pixel_camera(frame));
            view.clear_depth(0.5f);
            for (const float x : {0.f, 1.f, 2.f})
                view.draw(rectangle(x, 0, x + 1, 1, (x + 1) / 4), Unlit{}, {.depth_test = test});
            CHECK(as_text(frame) == rows({expected}));
        }
    });
}

TEST_CASE("depth and color are written only where their masks allow") {
    in_both_pipelines([](const FrameOptions& options) {
        Frame frame(3, 1, options);
        const View view = frame.view(pixel_camera(frame));
        view.draw(rectangle(0, 0, 1, 1, 0.25f), Unlit{red}, {.depth_write = false});
        view.draw(rectangle(1, 0, 2, 1, 0.25f), [](const Fragment&) -> Color { throw Error("needless"); },
                  {.color_mask = ColorMask::none});
        view.draw(rectangle(0, 0, 3, 1), Unlit{green});
        CHECK(as_text(frame) == rows({"g.g"}));
        CHECK(frame.depths() == std::vector{0.5f, 0.25f, 0.5f});

        CHECK(drawn(options, gray(0.2f), {1, 1, 1, 0}, {.color_mask = {true, false, true, false}}) ==
              Rgba8{255, 51, 255, 255});
    });
}

TEST_CASE("a discarded pixel leaves no color and no depth") {
    const auto keep_right = [](const Fragment& f) { return f.pixel().x > 1 ? std::optional(red) : std::nullopt; };
    const auto keep_right_wide = wide([](const Fragments& f) { return MaybeColors{red, f.pixel().x > 1}; });
    const auto fade_left = [](const Fragment& f) { return with_alpha(red, f.pixel().x > 1 ? 0.5f : 0.49f); };
    const std::pair<Shader, DrawOptions> ways[] = {
        {keep_right, {}}, {keep_right_wide, {}}, {fade_left, {.alpha_test = 0.5f}}};
    in_both_pipelines([&](const FrameOptions& options) {
        for (const auto& [shader, how] : ways) {
            Frame frame(2, 1, options);
            const View view = frame.view(pixel_camera(frame));
            view.draw(rectangle(0, 0, 2, 1, 0.25f), shader, how);
            view.draw(rectangle(0, 0, 2, 1), Unlit{blue});
            CHECK(as_text(frame) == rows({"br"}));
        }
    });
}

TEST_CASE("each blend factor is OpenGL's") {
    using Factor = Blend::Factor;
    constexpr Color source = {0.9f, 0.5f, 0.3f, 0.7f}, destination = {0.2f, 0.4f, 1, 0.6f},
                    constant = {0.1f, 0.8f, 0.45f, 0.35f};
    const std::pair<Factor, Color> cases[] = {{Factor::zero, {0, 0, 0, 0}},
                                              {Factor::one, {1, 1, 1, 1}},
                                              {Factor::source_color, source},
                                              {Factor::one_minus_source_color, {0.1f, 0.5f, 0.7f, 0.3f}},
                                              {Factor::destination_color, destination},
                                              {Factor::one_minus_destination_color, {0.8f, 0.6f, 0, 0.4f}},
                                              {Factor::source_alpha, {0.7f, 0.7f, 0.7f, 0.7f}},
                                              {Factor::one_minus_source_alpha, {0.3f, 0.3f, 0.3f, 0.3f}},
                                              {Factor::destination_alpha, {0.6f, 0.6f, 0.6f, 0.6f}},
                                              {Factor::one_minus_destination_alpha, {0.4f, 0.4f, 0.4f, 0.4f}},
                                              {Factor::constant_color, constant},
                                              {Factor::one_minus_constant_color, {0.9f, 0.2f, 0.55f, 0.65f}},
                                              {Factor::constant_alpha, {0.35f, 0.35f, 0.35f, 0.35f}},
                                              {Factor::one_minus_constant_alpha, {0.65f, 0.65f, 0.65f, 0.65f}},
                                              {Factor::source_alpha_saturate, {0.4f, 0.4f, 0.4f, 1}}};
    in_both_pipelines([&](const FrameOptions& options) {
        const auto blended = [&](Blend::Rule rule) {
            return to_color(drawn(options, destination, source, {.blend = {rule, rule, constant}}));
        };
        constexpr float rounding = 0.51f / 255;
        for (const auto& [factor, value] : cases) {
            CHECK(distance(blended({factor, Factor::zero}), source * value) < rounding);
            CHECK(distance(blended({Factor::zero, factor}), destination * value) < rounding);
        }
        const auto by = [&](Blend::Equation equation) { return blended({Factor::one, Factor::one, equation}); };
        CHECK(distance(by(Blend::Equation::add), {1, 0.9f, 1, 1}) < rounding);
        CHECK(distance(by(Blend::Equation::subtract), {0.7f, 0.1f, 0, 0.1f}) < rounding);
        CHECK(distance(by(Blend::Equation::reverse_subtract), {0, 0, 0.7f, 0}) < rounding);
        CHECK(distance(by(Blend::Equation::min), {0.2f, 0.4f, 0.3f, 0.6f}) < rounding);
        CHECK(distance(by(Blend::Equation::max), {0.9f, 0.5f, 1, 0.7f}) < rounding);
    });
}

TEST_CASE("the named blends, and colors out of range") {
    in_both_pipelines([](const FrameOptions& options) {
        constexpr Color back = {0.2f, 0.4f, 0.8f}, glass = {1, 0, 0.4f, 0.25f};
        CHECK(drawn(options, back, glass, {}) == Rgba8{255, 0, 102, 64});
        CHECK(drawn(options, {0.2f, 0.8f, 0.4f}, glass, {.blend = Blend::over}) == Rgba8{102, 153, 102, 255});
        CHECK(drawn(options, {0.2f, 0.8f, 1}, glass, {.blend = Blend::add}) == Rgba8{115, 204, 255, 255});
        CHECK(drawn(options, back, glass, {.blend = Blend::multiply}) == Rgba8{51, 0, 82, 255});
        CHECK(drawn(options, back, {std::nanf(""), 7, -INFINITY}, {}) == Rgba8{0, 255, 0, 255});
    });
}

TEST_CASE("an sRGB frame blends and resolves light, not bytes") {
    // Half of white's light is 1.055 * 0.5^(1/2.4) - 0.055 = 0.7354, which is 188.
    in_both_pipelines(
        [](FrameOptions options) {
            CHECK(drawn(options, Color{}, with_alpha(white, 0.5f), {.blend = Blend::over}).r == 188);
            CHECK(drawn(options, gray(0.5f), with_alpha(white, 0), {.blend = Blend::over}).r == 188);
            options.samples = 4;
            CHECK(drawn(options, Color{}, with_alpha(white, 0.5f), {.alpha_to_coverage = true}).r == 188);
        },
        {.srgb = true});
}

TEST_CASE("alpha to coverage draws alpha's share of the samples") {
    in_both_pipelines(
        [](const FrameOptions& options) {
            for (const auto& [alpha, level] : {std::pair{0.1f, 0}, {0.2f, 64}, {0.5f, 128}, {0.7f, 191}, {0.9f, 255}}) {
                CHECK(drawn(options, Color{}, with_alpha(white, alpha), {.alpha_to_coverage = true}).r == level);
            }
        },
        {.samples = 4});
}

TEST_CASE("with four samples, surfaces that cross inside a pixel share it") {
    in_both_pipelines(
        [](const FrameOptions& options) {
            Frame frame(1, 1, options);
            const View view = frame.view(pixel_camera(frame));
            view.draw(rectangle(0, 0, 1, 1, 0.25f), Unlit{red});
            // Its depth is x, so it is in front only at the sample with x = 1/8.
            view.draw(triangles({{0, -9, 0}, {0, 9, 0}, {1, 0.5f, 1}}), Unlit{blue});
            CHECK(frame.image().at(0, 0) == Rgba8{191, 0, 64, 255});
        },
        {.samples = 4});
}

TEST_CASE("a decal with an offset of (-1, -1) always wins, even at a grazing angle") {
    in_both_pipelines([](const FrameOptions& options) {
        const Mat4 lay_down = rotate(degrees(-90), {1, 0, 0});
        for (int step = 0; step < 12; ++step) {
            const Camera camera = {
                .eye = {0.3f, 0.02f + 0.1f * static_cast<float>(step), 6}, .near_plane = 0.1f, .far_plane = 500};
            const DrawOptions decal = {.model = rotate(degrees(17 * step), {0, 1, 0}) * lay_down * scale({2, 30, 1}),
                                       .depth_offset = {-1, -1}};
            Frame alone(96, 64, options), on_ground(96, 64, options);
            alone.view(camera).draw(quad(), Unlit{red}, decal);
            on_ground.view(camera).draw(quad(), Unlit{green}, {.model = lay_down * scale(200)});
            on_ground.view(camera).draw(quad(), Unlit{red}, decal);
            CHECK(count_of(alone, {255, 0, 0, 255}) > 0);
            CHECK(count_of(on_ground, {255, 0, 0, 255}) == count_of(alone, {255, 0, 0, 255}));
        }
    });
}

TEST_CASE("the depth offset is slope times the steepest change, plus units") {
    in_both_pipelines([](const FrameOptions& options) {
        // Depth is x / 8 + y / 32, and a unit is 2^-21.
        Frame frame(4, 4, options);
        frame.view(pixel_camera(frame))
            .draw(triangles({{0, 0, 0}, {4, 0, 0.5f}, {0, 4, 0.125f}}), Unlit{}, {.depth_offset = {2, 1024}});
        CHECK(frame.depth(0, 0) == 0.5f / 8 + 0.5f / 32 + 2.f / 8 + 0x1p-11f);
    });
}

}  // namespace multum::test
