#include <bit>

#include "multum/multum.hpp"
#include "simd/isa.hpp"
#include "support/golden.hpp"
#include "textures.hpp"

namespace multum::test {
namespace {

Texture floor_checker() { return Texture(test_image(TestImage::checker, 64)); }

Image floor_of(const Texture& texture) {
    Frame frame(48, 24);
    const Camera camera = {.eye = {0, -0.5f, 1}, .target = {0.7f, 2, 0.2f}, .up = {0, 0, 1}};
    frame.view(camera).draw(quad({20, 20}), Unlit{texture}, {.model = scale({20, 20, 1})});
    return frame.image();
}

bool same_bits(Color a, Color b) {
    return std::bit_cast<std::array<std::uint32_t, 4>>(a) == std::bit_cast<std::array<std::uint32_t, 4>>(b);
}

/// How many lanes differ from the one-pixel result, over every instruction set.
int lanes_that_differ(const Texture& texture, const Uvs& uv, const Floats& levels) {
    Colors expected = Color{}, expected_at_level = Color{};
    for (int lane = 0; lane < uv.size; ++lane) {
        expected.set(lane, texture.sample(uv[lane]));
        expected_at_level.set(lane, texture.sample(uv.value[lane], levels[lane]));
    }
    int differing = 0;
    const detail::Isa before = detail::active_isa();
    for (const detail::Isa isa : detail::available_isas()) {
        detail::use_isa(isa);
        const Colors colors = texture.sample(uv), at_level = texture.sample(uv, levels);
        for (int lane = 0; lane < uv.size; ++lane) {
            if (!same_bits(colors[lane], expected[lane]) || !same_bits(at_level[lane], expected_at_level[lane]))
                ++differing;
        }
    }
    detail::use_isa(before);
    return differing;
}

TEST_CASE("each MIP filter reads the texels and the levels that its name says") {
    const Texture texture(gray_image({{0, 8}, {16, 72}}));

    // (5/8, 5/8) is in the top right texel, 3/4 of the way across and 1/4 of the way down between the texel centers.
    //   level 0, by opposite areas:  (3*0 + 9*8 + 1*16 + 3*72) / 16 = 19
    //   level 1, the mean:           (0 + 8 + 16 + 72) / 4          = 24
    const auto at = [&](Filter filter, float level) {
        return texture.with_filter(filter).sample({0.625f, 0.625f}, level);
    };
    CHECK(has_gray(at(Filter::nearest, 1), 8));
    CHECK(has_gray(at(Filter::bilinear, 1), 19));
    CHECK(has_gray(at(Filter::nearest_mip, 0.25f), 8));
    CHECK(has_gray(at(Filter::nearest_mip, 0.75f), 24));
    CHECK(has_gray(at(Filter::bilinear_mip, 0.25f), 19));
    CHECK(has_gray(at(Filter::bilinear_mip, 0.75f), 24));
    CHECK(has_gray(at(Filter::nearest_mip_linear, 0.25f), 0.75f * 8 + 0.25f * 24));
    CHECK(has_gray(at(Filter::trilinear, 0.25f), 0.75f * 19 + 0.25f * 24));
    CHECK(has_gray(at(Filter::trilinear, -3), 19));
    CHECK(has_gray(at(Filter::trilinear, 40), 24));
}

TEST_CASE("bicubic follows a parabola that bilinear cuts across, and overshoots no channel's range") {
    // 5x^2 along u, and a step of 10 along v. Halfway up, at x = 2.25, that is 25.3125 + 5.
    const Texture parabola(gray_image({{10, 15, 30, 55, 90, 135}, {0, 5, 20, 45, 80, 125}}),
                           {.filter = Filter::bicubic});
    CHECK(has_gray(parabola.sample({2.75f / 6, 0.5f}, 0), 30.3125f));
    CHECK(has_gray(parabola.with_filter(Filter::bilinear).sample({2.75f / 6, 0.5f}, 0), 31.25f));

    const Texture step(gray_image({{0, 0, 0, 255, 255, 255}}), {.filter = Filter::bicubic});
    CHECK(step.sample({2.f / 6, 0.5f}, 0).r == 0);
    CHECK(has_gray(step.sample({4.f / 6, 0.5f}, 0), 255));
}

TEST_CASE("a long, thin footprint is averaged along its length and not across it") {
    // Red is in stripes 2 texels wide and green in stripes 4 texels high. The footprint is 16 by 1, in a green stripe.
    const Texture texture(64, 64, [](Vec2 uv) {
        return Color{exact::floor(exact::fract(uv.x * 16) * 2), exact::floor(exact::fract(uv.y * 8) * 2), 0};
    });
    const Vec2 center = Vec2{21, 6} / 64, along = {0.25f, 0}, across = {0, 1 / 64.f};
    // The same ellipse, from a surface that slants along a diagonal of the screen.
    const Uv diagonal(center, (along + across) * 0.7071f, (along - across) * 0.7071f);
    for (const Uv& uv : {Uv(center, along, across), Uv(center, across, -along), diagonal}) {
        for (const Filter filter : {Filter::anisotropic, Filter::ewa, Filter::summed_area, Filter::area}) {
            INFO(std::string(name_of(filter)));
            CHECK(distance(texture.with_filter(filter).sample(uv), {0.5f, 1, 0}) < 0.02f);
        }
        CHECK(texture.sample(uv).g == doctest::Approx(128 / 255.0));  // trilinear blurs both
    }
}

TEST_CASE("grid is the mean of trilinear probes at the centers of a grid in the pixel") {
    const Texture texture(test_image(TestImage::aerial, 64));
    const auto check = [&](Vec2 across, Vec2 down, int columns, int rows, float spacing, int most = 16) {
        const Uv uv({0.3f, 0.6f}, across / 64, down / 64);
        Vec3 sum;
        for (int i = 0; i < columns * rows; ++i) {
            const int row = i / columns;
            const float x = (float(i % columns) + 0.5f) / float(columns) - 0.5f,
                        y = (float(row) + 0.5f) / float(rows) - 0.5f;
            sum += rgb(texture.sample(uv.value + uv.dx * x + uv.dy * y, std::log2(spacing) - 0.5f));
        }
        const Texture grid(texture.image(), {.filter = Filter::grid, .max_anisotropy = most});
        CHECK(distance(rgb(grid.sample(uv)), sum / float(columns * rows)) < 0.5f / 255);
    };
    check({0.5f, 0}, {0, 0.9f}, 1, 1, 1);   // magnified
    check({6, 8}, {-4, 3}, 4, 2, 2.5f);     // 10 by 5: two rows across the width
    check({0, 4}, {24, 0}, 2, 8, 3);        // 2 by 12 would be too many
    check({0, 2}, {48, 0}, 1, 16, 3);       // one row is closer than two of eight
    check({24, 0}, {24, 1}, 4, 4, 6.005f);  // both sides long, and nearly parallel
    check({24, 0}, {0, 4}, 4, 1, 6, 4);
}

TEST_CASE("area converges on integrals that are known on paper") {
    // Over a parallelogram with center c and sides a and b, the mean of u^2 is cu^2 + (au^2 + bu^2) / 12, and that of
    // uv is cu cv + (au av + bu bv) / 12.
    const Uv uv({0.5f, 0.4f}, {0.6f, 0.2f}, {-0.2f, 0.4f});
    const Color integral = {0.25f + 0.4f / 12, 0.2f + 0.04f / 12, 0.16f + 0.2f / 12};
    const auto error_with = [&](int side) {
        const auto products = [](Vec2 p) { return Color{p.x * p.x, p.x * p.y, p.y * p.y}; };
        return distance(Texture(side, side, products, {.filter = Filter::area, .wrap = Wrap::clamp}).sample(uv),
                        integral);
    };
    // Bilinear patches lie 1 / (6 side^2) above a parabola, on average.
    CHECK(error_with(4) > 0.005f);
    CHECK(error_with(8) < error_with(4) / 2);
    CHECK(error_with(32) < 0.0005f);
    CHECK(error_with(512) < 0.0005f);

    // One white texel is a tent of volume 1, so a footprint that holds it has a mean of 1 over its area, 6*5 + 2*1.
    Image dot(16, 16);
    dot.at(8, 7) = {255, 255, 255};
    const Uv around(Vec2{8.7f, 8.4f} / 16, Vec2{6, 1} / 16, Vec2{-2, 5} / 16);
    CHECK(has_gray(Texture(dot, {.filter = Filter::area}).sample(around), 255.f / 32));
}

TEST_CASE("summed-area is the mean of a rectangle of texels, under every wrap mode") {
    Random random(1);
    const Image image = random.image(5, 3);
    for (const Wrap wrap : all_wraps) {
        const Texture texture(image, {.filter = Filter::summed_area, .wrap = wrap, .alpha_is_data = true});
        for (int round = 0; round < 40; ++round) {
            // In half texels.
            const int left = random.whole(-30, 20), low = random.whole(-20, 10);
            const int width = random.whole(2, 30), height = random.whole(2, 20);
            Vec3 sum;
            for (int y = low; y < low + height; ++y) {
                for (int x = left; x < left + width; ++x) sum += rgb(texture.texel(x >> 1, y >> 1));
            }
            const Vec2 corner = Vec2{static_cast<float>(left), static_cast<float>(low)} / Vec2{10, 6};
            const Vec2 size = Vec2{static_cast<float>(width), static_cast<float>(height)} / Vec2{10, 6};
            const Color mean = texture.sample(Uv(corner + size / 2, {size.x, 0}, {0, size.y}));
            CHECK(distance(rgb(mean), sum / static_cast<float>(width * height)) < 1e-4f);
        }
    }
}

TEST_CASE("every filter gives a constant texture back, whatever the footprint") {
    Random random(2);
    for (const Filter filter : all_filters) {
        for (const Wrap wrap : all_wraps) {
            const Rgba8 color = {201, 7, 94, wrap == Wrap::mirror ? std::uint8_t{3} : std::uint8_t{255}};
            TextureOptions options = {.filter = filter, .wrap = wrap, .srgb = wrap == Wrap::clamp};
            if (wrap == Wrap::border) options.border = to_color(color);
            const Texture texture(Image(13, 6, color), options);
            INFO(std::string(name_of(filter)), ", wrap ", static_cast<int>(wrap));
            CHECK(texture.image(texture.level_count() - 1).at(0, 0) == color);

            int changed = texture.sample(Uv({}, {}, {})) == texture.texel(0, 0) ? 0 : 1;
            for (int round = 0; round < 100; ++round) {
                if (texture.sample(round < 20 ? random_uv(random) : wild_uv(random)) != texture.texel(0, 0)) ++changed;
            }
            CHECK(changed == 0);
        }
    }
}

TEST_CASE("every instruction set gives the bits of the one-pixel path, for tame and wild uv") {
    Random random(3);
    for (const Filter filter : all_filters) {
        for (int round = 0; round < 8; ++round) {
            TextureOptions options = {.filter = filter, .wrap = {all_wraps[round % 4], all_wraps[round / 2]}};
            options.srgb = round == 5;
            if (round % 3 == 1) options.level_bias = random.between(-6, 2);
            if (round % 3 == 1) options.max_anisotropy = random.whole(1, 16);
            if (round == 2) options.magnification = Filter::bicubic;
            const int width = random.whole(1, 40), height = random.whole(1, 24);
            const Texture texture(random.image(width, height, round % 2 == 1), options);

            Uvs uv(Vec2{}, Vec2{}, Vec2{});
            Floats levels = 0;
            uv.size = filter == Filter::area ? 19 : random.whole(40, 64);
            for (int lane = 0; lane < packet_size; ++lane) {
                uv.set(lane, lane % 3 == 0 ? wild_uv(random) : random_uv(random));
                levels.set(lane, lane % 5 == 0 ? wild_uv(random).value.x : random.between(-1, 4));
            }
            INFO(std::string(name_of(filter)), ", round ", round);
            CHECK(lanes_that_differ(texture, uv, levels) == 0);
        }
    }
}

TEST_CASE("every filter sees a wrapped texture as it would the same picture written out") {
    Random random(4);
    const Image image = random.image(8, 4);
    for (const Wrap wrap : all_wraps) {
        const TextureOptions options = {.wrap = wrap, .alpha_is_data = true, .max_level = 0};
        const Texture small(image, options);
        // Eight copies each way, with the first at the center.
        const auto copied = [&](Vec2 uv) {
            return small.texel(static_cast<int>(uv.x * 64) - 32, static_cast<int>(uv.y * 32) - 16);
        };
        const Texture large(64, 32, copied, options);
        for (const Filter filter : all_filters) {
            const Texture wrapped = small.with_filter(filter), written = large.with_filter(filter);
            float worst = 0;
            for (int round = 0; round < 30; ++round) {
                const Uv uv = {random.vec2(2), random.vec2(0.4f), random.vec2(0.1f)};
                worst = std::max(worst, distance(wrapped.sample(uv), written.sample(uv / 8 + Vec2{0.5f, 0.5f})));
            }
            INFO(std::string(name_of(filter)), ", wrap ", static_cast<int>(wrap));
            CHECK(worst < 0.001f);
        }
    }
}

TEST_CASE("the lab ranks the filters as theory does, and counts a student's reads") {
    const Texture texture = floor_checker();
    const FilterLab lab(texture, {.width = 32, .height = 24, .frames = 2});
    const auto score = [&](auto filter) { return lab.measure(texture.with_filter(filter)); };
    const FilterScore nearest = score(Filter::nearest), trilinear = score(Filter::trilinear);
    const FilterScore anisotropic = score(Filter::anisotropic), area = score(Filter::area);
    CHECK(anisotropic.psnr > trilinear.psnr + 6);
    CHECK(nearest.flicker > 2 * trilinear.flicker);
    CHECK(nearest.texels == 1);
    CHECK((trilinear.texels > 4 && trilinear.texels <= 8));
    CHECK((std::isinf(area.psnr) && area.flicker == 0 && area.picture == lab.truth()));
    CHECK((nearest.wide_nanoseconds > 0 && nearest.scalar_nanoseconds > 0));

    // An error of 0.1 everywhere is 20 dB, and does not flicker.
    const FilterScore offset = score(
        [](const Texture& t, const Uv& uv, float) { return t.with_filter(Filter::area).sample(uv) + gray(0.1f); });
    CHECK(offset.psnr == doctest::Approx(20));
    CHECK(offset.flicker < 0.001);
    CHECK(score([](const Texture& t, const Uv& uv, float) { return t.texel(0, 0) * t.sample(uv.value, 0); }).texels ==
          5);

    CHECK_ERROR(lab.measure(Texture(Image(2, 3))), "is 2x3, but the lab's truth is for one of 64x64");
    CHECK_ERROR(FilterLab(texture, {.frames = 1}), "frames is 1: it must be from 2 to 16");
}

TEST_CASE("golden: a floor under each filter") {
    Image sheet(4 * 48, 3 * 24);
    int place = 0;
    const auto add = [&](const Texture& texture) {
        const Image floor = floor_of(texture);
        for (int i = 0; i < 48 * 24; ++i)
            sheet.at(place % 4 * 48 + i % 48, place / 4 * 24 + i / 48) = floor.pixels()[i];
        ++place;
    };
    for (const Filter filter : all_filters) {
        if (filter < Filter::grid) add(floor_checker().with_filter(filter));
    }
    add(Texture(test_image(TestImage::aerial, 63), {.wrap = Wrap::mirror,
                                                    .srgb = true,
                                                    .downsampling = Downsampling::lanczos,
                                                    .color_key = [](Rgba8 p) { return p.b > p.g; },
                                                    .keep_coverage = 0.5f}));
    check_golden("texture-filters", sheet);
    check_golden("texture-grid", floor_of(floor_checker().with_filter(Filter::grid)));
}

}  // namespace
}  // namespace multum::test
