#include <vector>

#include "multum/float_files.hpp"
#include "multum/multum.hpp"
#include "support/everywhere.hpp"
#include "support/folder.hpp"
#include "textures.hpp"

using namespace multum;
using test::distance;

namespace {

constexpr Filter float_filters[] = {
    Filter::nearest,   Filter::bilinear, Filter::nearest_mip, Filter::bilinear_mip, Filter::nearest_mip_linear,
    Filter::trilinear, Filter::bicubic,  Filter::anisotropic, Filter::ewa,          Filter::area,
    Filter::grid};

RgbaFloatImage two_by_two() { return {2, 2, std::vector{gray(0), gray(-8), gray(16), gray(7200)}}; }

}  // namespace

TEST_CASE("a float texture filters values above 1 and below 0") {
    // (5/8, 5/8) is 3/4 of the way across and 1/4 of the way down between the texel centers.
    //   level 0, by opposite areas:  (3*0 + 9*-8 + 1*16 + 3*7200) / 16 = 1346.5
    //   level 1, the mean:           (0 - 8 + 16 + 7200) / 4           = 1802
    const Texture texture(two_by_two());
    CHECK(texture.options().floats);
    CHECK(texture.sample({0.625f, 0.625f}, 0.25f) == gray(0.75f * 1346.5f + 0.25f * 1802));
    CHECK(texture.texel(1, 1) == gray(-8));
    CHECK(texture.float_image() == two_by_two());
    CHECK(texture.image().at(1, 1) == Rgba8{255, 255, 255});

    const std::vector levels = {two_by_two(), RgbaFloatImage(1, 1, gray(-3))};
    CHECK(Texture(levels).sample({0.1f, 0.2f}, 1) == gray(-3));
    CHECK(Texture(two_by_two(), {.wrap = Wrap::border, .border = gray(50)}).sample({-1, 0.5f}, 0) == gray(50));
    CHECK(Texture(4, 1, [](Vec2 uv) { return gray(uv.x * 80); }, {.floats = true}).texel(1, 0) == gray(30));
    // Of three texels, each counts equally.
    CHECK(distance(Texture(RgbaFloatImage(3, 1, std::vector{gray(3), gray(30), gray(300)})).texel(0, 0, 1), gray(111)) <
          1e-4f);
    CHECK(!Texture({4, 4}).options().floats);

    const test::CurrentFolder folder;
    save_float_image(two_by_two(), "a.pfm");
    CHECK(load_texture("a.pfm", {.floats = true}).float_image() == two_by_two());
}

TEST_CASE("floats that bytes could hold give what the bytes give, under every filter and wrap") {
    test::Random random(4);
    for (const Filter filter : float_filters) {
        for (const Wrap wrap : test::all_wraps) {
            const Image image = random.image(21, 12, random.coin());
            const TextureOptions options = {.filter = filter, .wrap = wrap, .srgb = wrap == Wrap::mirror};
            const Texture bytes(image, options), floats(RgbaFloatImage(image), options);
            const auto seen = [](Color c) { return c * c.a; };
            float worst = 0;
            for (int i = 0; i < 12; ++i) {
                const Uv uv = test::random_uv(random);
                worst = std::max(worst, distance(seen(bytes.sample(uv)), seen(floats.sample(uv))));
            }
            // The bytes' levels are rounded, and their spline is clamped where it overshoots.
            CHECK_MESSAGE(worst < (filter == Filter::bicubic ? 0.15f : 1.5f / 255), doctest::String(name_of(filter)));
        }
    }
}

TEST_CASE("a float texture gives the same bits alone, in a packet and in a history, whatever it holds") {
    test::Random random(6);
    RgbaFloatImage image = random.float_image(19, 9, -3, 50);
    image.at(2, 3) = {std::numeric_limits<float>::quiet_NaN(), -std::numeric_limits<float>::infinity(), -0.f, 0.5f};
    CHECK(Texture(image, {.alpha_is_data = true}).texel(2, 5) == Color{0, -1e30f, 0, 0.5f});

    for (const Filter filter : float_filters) {
        const Texture texture(image, {.filter = filter, .wrap = {test::all_wraps[random.whole(0, 3)], Wrap::mirror}});
        Uvs uvs;
        uvs.size = filter == Filter::area ? 5 : packet_size;
        RgbaFloatImage alone(packet_size, 1), together = alone;
        for (int lane = 0; lane < packet_size; ++lane)
            uvs.set(lane, lane % 3 == 0 ? test::wild_uv(random) : test::random_uv(random));
        for (int lane = 0; lane < uvs.size; ++lane) alone.at(lane, 0) = texture.sample(uvs[lane]);
        test::on_each_isa([&](const doctest::String& isa) {
            const Colors colors = texture.sample(uvs);
            for (int lane = 0; lane < uvs.size; ++lane) together.at(lane, 0) = colors[lane];
            CHECK_MESSAGE(together == alone, isa, " ", doctest::String(name_of(filter)));
        });

        const Texture plain(random.float_image(8, 8, -3, 50), {.filter = filter});
        const Uv uv = test::random_uv(random);
        Frame frame(1, 1);
        frame.watch(0, 0);
        frame.view(Camera{}).fill([&](const Fragment&) { return plain.sample(uv); });
        const Lookup lookup = frame.history().visits.at(0).lookups.at(0);
        CHECK(lookup.result == plain.sample(uv));
        Vec3 sum;
        for (const TexelRead& texel : lookup.texels)
            sum += rgb(plain.texel(texel.x, texel.y, texel.level)) * texel.weight;
        CHECK(distance(sum, rgb(lookup.result)) < 1e-3f);
    }
    const Texture texture(random.float_image(16, 16, -1, 2));
    test::check_same_everywhere(40, 30, [&](Frame& frame) {
        frame.view({.eye = {1, 1, 2}}).draw(torus(), Phong{texture});
    });
}

TEST_CASE("a float texture weighs colors by alpha, unless that is data") {
    const RgbaFloatImage image(2, 1, std::vector<Color>{{8, 0, 0, 0.75f}, {0, 40, 0, 0.25f}});
    CHECK(Texture(image).sample({0.5f, 0.5f}, 0) == Color{6, 10, 0, 0.5f});
    CHECK(Texture(image).texel(0, 0, 1) == Color{6, 10, 0, 0.5f});
    CHECK(Texture(image, {.alpha_is_data = true}).sample({0.5f, 0.5f}, 0) == Color{4, 20, 0, 0.5f});
}

TEST_CASE("Lanczos levels of floats keep a ramp, and detail layers take a float texture's own mean") {
    const auto ramp = [](Vec2 uv) { return gray(uv.x * 320); };
    const Texture texture(32, 2, ramp, {.downsampling = Downsampling::lanczos, .floats = true});
    CHECK(distance(texture.texel(7, 0, 1), gray(150)) < 1e-3f);

    // Detail is divided by its mean, so one that is the same everywhere changes nothing.
    Frame frame(1, 1);
    const Texture even(RgbaFloatImage(2, 2, gray(5)));
    frame.view(Camera{}).draw(quad(), Unlit{with_detail(gray(0.4f), {{.texture = even}})});
    CHECK(frame.image().at(0, 0) == Rgba8{102, 102, 102});
}

TEST_CASE("without mipmaps, a texture has only the levels that it is given") {
    const Texture floats(two_by_two(), {.mipmaps = false});
    CHECK(floats.level_count() == 1);
    CHECK(floats.sample({0.625f, 0.625f}, 5) == gray(1346.5f));
    CHECK_ERROR(floats.width(1), "levels 0 to 0");

    const std::vector levels = {Image(8, 8), Image(4, 4, Rgba8{100})};
    const Texture bytes(levels, {.mipmaps = false});
    CHECK(bytes.level_count() == 2);
    CHECK(test::has_gray(bytes.sample({0.5f, 0.5f}, 3), 100));
}

TEST_CASE("what works only on bytes is refused by name") {
    const RgbaFloatImage image = two_by_two();
    CHECK_ERROR(Texture(image, {.filter = Filter::summed_area}), "the summed-area filter works on bytes");
    CHECK_ERROR(Texture(image).with_filter(Filter::summed_area), "the summed-area filter works on bytes");
    CHECK_ERROR(Texture(image, {.color_key = [](Rgba8) { return true; }}), "color_key works on bytes");
    CHECK_ERROR(Texture(image, {.keep_coverage = 0.5f}), "keep_coverage works on bytes");
    CHECK_ERROR(Texture(image, {.stages = {.downsample = [](const Image& level) { return level; }}}),
                "a downsample stage works on bytes");
    CHECK_ERROR(Texture(image, {.srgb = true}), "marked srgb, but it holds -8");
    CHECK_ERROR(Texture(std::vector{image, image}), "level 1 is 2x2: after 2x2 it must be 1x1");
}
