#include "multum/multum.hpp"
#include "textures.hpp"

namespace multum::test {
namespace {

/// A square footprint of that many texels of a 256x256 texture.
Uv covering(float texels) { return {{0.3f, 0.6f}, {texels / 256, 0}, {0, texels / 256}}; }

Image drawn_at(int side, const Texture& texture, const DrawOptions& options = {}) {
    Frame frame(side, side, {.threads = 1});
    frame.view({.orthographic_height = 2}).draw(quad(), Unlit{texture}, options);
    return frame.image();
}

TEST_CASE("a 256x256 texture drawn at 512, 256, 128 and 64 pixels reads levels 0, 0, 1 and 2") {
    const Texture gauge = level_gauge();
    CHECK(drawn_at(512, gauge) == Image(512, 512, Rgba8{0}));
    CHECK(drawn_at(256, gauge) == Image(256, 256, Rgba8{0}));
    CHECK(drawn_at(128, gauge) == Image(128, 128, Rgba8{20}));
    CHECK(drawn_at(64, gauge) == Image(64, 64, Rgba8{40}));
}

TEST_CASE("the level comes from the longer derivative, and then from the bias and the limits") {
    const auto level = [](const TextureOptions& options, const Uv& uv) {
        return doctest::Approx(level_in(level_gauge(options).sample(uv))).epsilon(0.002);
    };
    CHECK(level({}, Uv({}, Vec2{1, 2} / 256, Vec2{-3, 4} / 256)) == std::log2(5));
    CHECK(level({.level_bias = 1.5f}, covering(4)) == 3.5);
    CHECK(level({.level_bias = 2}, covering(0.5f)) == 1);
    CHECK(level({.min_level = 3}, covering(4)) == 3);
    CHECK(level({.level_bias = 1, .max_level = 2.5f}, covering(4)) == 2.5);
    CHECK(level_in(level_gauge({.level_bias = 1}).sample(Vec2{}, 2)) == doctest::Approx(3));

    // 64 by 4 texels is 16 probes of 4, or 4 of 16, each read half a level sharper.
    const Uv thin({}, {64.f / 256, 0}, {0, 4.f / 256});
    for (const Filter filter : {Filter::anisotropic, Filter::ewa}) {
        CHECK(level({.filter = filter}, thin) == 1.5);
        CHECK(level({.filter = filter, .max_anisotropy = 4}, thin) == 3.5);
        CHECK(level({.filter = filter, .level_bias = 1}, thin) == 2.5);
    }
}

TEST_CASE("the magnification filter takes over where a texel is as large as a pixel") {
    const Texture texture(gray_image({{0, 80}}), {.filter = Filter::bilinear, .magnification = Filter::nearest});
    CHECK(has_gray(texture.sample(Uv({0.375f, 0}, {0.5f, 0}, {})), 0));
    CHECK(has_gray(texture.sample(Uv({0.375f, 0}, {0.6f, 0}, {})), 20));
}

TEST_CASE("each wrap mode puts its own texels outside, along each axis") {
    const auto check = [](Wrap wrap, std::initializer_list<float> from_minus_four, float at_the_edge) {
        TextureOptions options = {.wrap = {wrap, Wrap::clamp}};
        if (wrap == Wrap::border) options.border = gray(100 / 255.f);
        const Texture row(gray_image({{10, 20, 60}}), options);
        options.wrap = {Wrap::clamp, wrap};
        const Texture column(gray_image({{60}, {20}, {10}}), options);
        int i = -4;
        for (const float expected : from_minus_four) {
            const float t = (static_cast<float>(i) + 0.5f) / 3;
            INFO("wrap ", static_cast<int>(wrap), ", texel ", i);
            CHECK((has_gray(row.texel(i, 0), expected) && has_gray(column.texel(0, i), expected)));
            CHECK((has_gray(row.sample({t, 7}, 0), expected) && has_gray(column.sample({7, t}, 0), expected)));
            ++i;
        }
        CHECK((has_gray(row.sample({1, 0}, 0), at_the_edge) && has_gray(column.sample({0, 1}, 0), at_the_edge)));
    };
    check(Wrap::repeat, {60, 10, 20, 60, 10, 20, 60, 10, 20}, 35);
    check(Wrap::clamp, {10, 10, 10, 10, 10, 20, 60, 60, 60}, 60);
    check(Wrap::mirror, {60, 60, 20, 10, 10, 20, 60, 60, 20}, 60);
    check(Wrap::border, {100, 100, 100, 100, 10, 20, 60, 100, 100}, 80);

    // The usual border is clear, so it fades the edge without darkening it.
    const Texture white(Image(4, 7, {255, 255, 255}), {.wrap = Wrap::border});
    CHECK(distance(white.sample({0.5f, 1}, 0), {1, 1, 1, 0.5f}) < 1e-4f);
    CHECK(white.sample({0.5f, 1.2f}, 0).a == 0);
    CHECK(white.texel(0, 7).a == 0);
}

TEST_CASE("a function fills a texture at its texels' centers, with v upward") {
    const Texture texture(4, 2, [](Vec2 uv) { return Color{uv.x, uv.y, 0}; });
    CHECK(texture.image().at(0, 0) == to_rgba8({1 / 8.f, 3 / 4.f, 0}));
    CHECK(to_rgba8(texture.texel(3, 0)) == to_rgba8({7 / 8.f, 1 / 4.f, 0}));
}

TEST_CASE("a cut-out has no fringe, whether by alpha or by a color key") {
    Image image = gray_image({{0, 255}});
    const Texture keyed(image, {.color_key = [](Rgba8 p) { return p.r + p.g + p.b > 600; }});
    image.at(1, 0).a = 0;
    for (const Texture& texture : {keyed, Texture(image)}) {
        for (const Filter filter : all_filters) {
            for (const float level : {0.f, 1.f})
                CHECK(rgb(texture.with_filter(filter).sample({0.45f, 0.5f}, level)) == Vec3{});
        }
        CHECK(texture.sample({0.5f, 0.5f}, 0).a == doctest::Approx(0.5));
    }
    // Half of a gray of 128 is the fringe of 64.
    CHECK(has_gray(Texture(image, {.alpha_is_data = true}).sample({0.5f, 0.5f}, 0), 127.5f));
}

TEST_CASE("far trees keep their leaves") {
    Random random(5);
    Image leaves(256, 256);
    for (Rgba8& pixel : leaves.pixels())
        pixel = {40, 200, 40, random.whole(1, 10) <= 3 ? std::uint8_t{255} : std::uint8_t{0}};
    const auto covered = [](int side, const Texture& texture) {
        // Off the texels' centers, as a real draw is.
        const Image frame = drawn_at(side, texture, {.model = scale({1.03f, 1.03f, 1}), .alpha_test = 0.5f});
        return static_cast<double>(test::count_if(frame.pixels(), [](Rgba8 p) { return p.g == 200; })) / (side * side);
    };
    const Texture plain(leaves), kept(leaves, {.keep_coverage = 0.5f});
    CHECK(covered(32, plain) < 0.01);
    for (const int side : {128, 90, 64, 32, 16}) {
        CAPTURE(side);
        CHECK(std::abs(covered(side, kept) - 0.3) < 0.08);
    }
    CHECK(kept.image(0) == plain.image(0));
    const Image solid(8, 8, {1, 2, 3});
    CHECK(Texture(solid, {.keep_coverage = 0.5f}).image(2) == Texture(solid).image(2));
}

TEST_CASE("odd sides are halved downward, and every texel counts equally") {
    for (int i = 0; i < 15; ++i) {
        Image image(5, 3);
        image.pixels()[i].r = 240;
        const Texture texture(image);
        REQUIRE((texture.level_count() == 3 && texture.width(1) == 2 && texture.height(1) == 1));
        CHECK(texture.image(2) == Image(1, 1, Rgba8{240 / 15}));
    }
}

TEST_CASE("a texel is the mean of the four under it, with ties to even") {
    Random random(6);
    const Image image = random.image(18, 20, true);
    const Texture bytes(image, {.alpha_is_data = true}), deep(image);
    CHECK(bytes.image() == image);
    for (int i = 0; i < 9 * 10; ++i) {
        const int x = i % 9, y = i / 9;
        Vec4 sum, weighed;
        for (int corner = 0; corner < 4; ++corner) {
            const Rgba8 p = image.at(2 * x + corner % 2, 2 * y + corner / 2);
            sum += {1.f * p.r, 1.f * p.g, 1.f * p.b, 1.f * p.a};
            weighed += Vec4{1.f * p.r, 1.f * p.g, 1.f * p.b, 255} * (p.a / (4.f * 255 * 255));
        }
        const auto mean = [](float total) { return static_cast<std::uint8_t>(std::nearbyint(total / 4)); };
        CHECK(bytes.image(1).at(x, y) == Rgba8{mean(sum.x), mean(sum.y), mean(sum.z), mean(sum.w)});
        CHECK(distance(deep.texel(x, 9 - y, 1), to_color(weighed.xyz() / weighed.w, weighed.w)) < 0.001f);
    }
}

TEST_CASE("sRGB levels are averaged as light") {
    const Image bars = gray_image({{0, 255}, {0, 255}});
    CHECK(Texture(bars, {.srgb = true}).image(1).at(0, 0).r == 188);
    CHECK(Texture(bars).image(1).at(0, 0).r == 128);
}

TEST_CASE("Lanczos keeps a wave that the next level can hold, and drops one that it cannot") {
    // The amplitude in level 1 of a wave of 100. A box passes cos(pi f) of it, for f cycles in a texel.
    const auto amplitude = [](Downsampling downsampling, float cycles) {
        const auto wave = [&](Vec2 uv) { return gray(0.5f + exact::sin(6.2831853f * cycles * uv.x) * 100 / 255); };
        const Texture texture(64, 2, wave, {.downsampling = downsampling});
        float squares = 0;
        for (int x = 0; x < 32; ++x) squares += std::pow(255 * (texture.texel(x, 0, 1).r - 0.5f), 2.f);
        return std::sqrt(squares / 16);
    };
    CHECK(std::abs(amplitude(Downsampling::box, 8) - 92.4f) < 1);
    CHECK(std::abs(amplitude(Downsampling::box, 24) - 38.3f) < 1);
    CHECK(std::abs(amplitude(Downsampling::lanczos, 8) - 100) < 2);
    CHECK(amplitude(Downsampling::lanczos, 24) < 2);
}

TEST_CASE("levels of your own are kept, and the rest are made from the last") {
    const Image levels[] = {Image(4, 2), gray_image({{30, 90}})};
    const Texture texture(levels);
    CHECK(texture.image(1) == levels[1]);
    CHECK(texture.image(2) == gray_image({{60}}));
}

TEST_CASE("a texture refuses what it cannot honor") {
    const Image image(4, 2);
    const auto with = [&](const TextureOptions& options) { return Texture(image, options); };
    CHECK_ERROR(with({.max_anisotropy = 17}), "max_anisotropy is 17: it must be from 1 to 16");
    CHECK_ERROR(with({.level_bias = std::numeric_limits<float>::infinity()}), "it must be finite");
    CHECK_ERROR(with({.min_level = 3, .max_level = 2}), "min_level is 3 and max_level is 2");
    CHECK_ERROR(with({.keep_coverage = 0}), "keep_coverage is 0");
    CHECK_ERROR(with({.border = gray(1)}), "set wrap to Wrap::border");
    CHECK_ERROR(with({.alpha_is_data = true, .color_key = [](Rgba8) { return true; }}), "alpha_is_data");
    CHECK_ERROR(with({.stages = {.downsample = [](const Image& level) { return level; }}}),
                "the downsample stage's level 1 is 4x2: after 4x2 it must be 2x1");
    CHECK_ERROR(Texture(std::vector<Image>{}), "at least one level");
    CHECK_ERROR(Texture(std::vector{image, Image(2, 2)}), "level 1 is 2x2: after 4x2 it must be 2x1");
    CHECK_ERROR(Texture(std::vector{Image(1, 1), Image(1, 1)}), "level 1 is one too many");
    CHECK_ERROR(with({}).texel(0, 0, 3), "there is no level 3: the texture has levels 0 to 2");
}

}  // namespace
}  // namespace multum::test
