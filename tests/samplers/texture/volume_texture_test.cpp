#include "multum/volume_texture.hpp"

#include <vector>

#include "multum/multum.hpp"
#include "multum/tone_mapping.hpp"
#include "support/everywhere.hpp"
#include "support/golden.hpp"
#include "textures.hpp"

using namespace multum;
using test::distance;

namespace {

std::vector<Image> random_slices(test::Random& random, int width, int height, int depth, bool translucent = false) {
    std::vector<Image> slices;
    slices.reserve(depth);
    for (int z = 0; z < depth; ++z) slices.push_back(random.image(width, height, translucent));
    return slices;
}

/// What stands at `i` along an axis of `count` texels, or -1 for the border.
int wrapped(int i, int count, Wrap wrap) {
    if (i >= 0 && i < count) return i;
    if (wrap == Wrap::border) return -1;
    if (wrap == Wrap::clamp) return i < 0 ? 0 : count - 1;
    if (wrap == Wrap::repeat) return wrapped(i < 0 ? i + count : i - count, count, wrap);
    return wrapped(i < 0 ? -1 - i : 2 * count - 1 - i, count, wrap);
}

/// Straight from the slices: each of eight texels counts by the volume opposite it.
Color by_volumes(const std::vector<Image>& slices, const VolumeOptions& options, Vec3 uvw) {
    const int width = slices[0].width(), height = slices[0].height(), depth = static_cast<int>(slices.size());
    const Vec3 p = uvw * Vec3{static_cast<float>(width), static_cast<float>(height), static_cast<float>(depth)} -
                   Vec3{0.5f, 0.5f, 0.5f};
    Vec4 sum;
    for (int corner = 0; corner < 8; ++corner) {
        float weight = 1;
        const auto along = [&](float place, int bit, int count, Wrap wrap) {
            const float i = std::floor(place) + static_cast<float>(corner >> bit & 1);
            weight *= 1 - std::abs(place - i);
            return wrapped(static_cast<int>(i), count, wrap);
        };
        const int x = along(p.x, 0, width, options.wrap.u), y = along(p.y, 1, height, options.wrap.v),
                  z = along(p.z, 2, depth, options.wrap.w);
        const Color c = std::min({x, y, z}) < 0 ? options.border : to_color(slices[z].at(x, height - 1 - y));
        sum += Vec4{c.r, c.g, c.b, c.a} * weight;
    }
    return {sum.x, sum.y, sum.z, sum.w};
}

}  // namespace

TEST_CASE("a 3D texture weighs eight texels by nearness, under every wrap mode") {
    test::Random random(1);
    for (int round = 0; round < 16; ++round) {
        const std::vector<Image> slices = random_slices(random, 5, round % 2 == 0 ? 8 : 11, 3, true);
        const VolumeWraps wrap = {test::all_wraps[round / 4], test::all_wraps[random.whole(0, 3)],
                                  test::all_wraps[round % 4]};
        const VolumeOptions options = {.wrap = wrap, .alpha_is_data = true, .floats = random.coin()};
        const VolumeTexture volume(slices, options);
        float worst = 0;
        for (int i = 0; i < 200; ++i) {
            const Vec3 uvw = random.vec3(1) + Vec3{0.5f, 0.5f, 0.5f};
            worst = std::max(worst, distance(volume.sample(uvw, 0), by_volumes(slices, options, uvw)));
        }
        CHECK(worst < 2e-4f);  // places have 15 bits of fraction, and so do bytes while they are filtered

        const VolumeTexture nearest(slices, {.filter = Filter::nearest, .wrap = wrap, .alpha_is_data = true});
        CHECK(to_rgba8(nearest.sample({0.79f, 0.01f, 0.67f}, 2)) == slices[2].at(3, slices[2].height() - 1));
        CHECK(to_rgba8(nearest.texel(1, 2, 0)) == slices[0].at(1, slices[0].height() - 3));
        CHECK(nearest.texel(1, 2, -1) == nearest.sample({0.3f, 2.5f / static_cast<float>(nearest.height()), -0.1f}, 0));
    }
}

TEST_CASE("a 3D texture's levels are means, down to one texel") {
    const auto ramp = [](Vec3 uvw) { return Color{uvw.x * 8, uvw.y * -20, uvw.z * 600}; };
    const VolumeTexture volume(4, 5, 12, ramp, {.floats = true});
    CHECK(volume.level_count() == 4);
    CHECK(std::tuple(volume.width(1), volume.height(1), volume.depth(1)) == std::tuple(2, 2, 6));
    CHECK(distance(volume.texel(3, 1, 2), Color{7, -6, 125}) < 1e-4f);
    // Row 0 of level 1 covers rows 0 and 1 and half of 2: (-2 - 6 - 10 / 2) / 2.5.
    CHECK(distance(volume.texel(1, 0, 4, 1), Color{6, -5.2f, 450}) < 1e-4f);
    CHECK(distance(volume.texel(0, 0, 0, 3), Color{4, -10, 300}) < 1e-4f);
    CHECK(VolumeTexture(4, 5, 12, ramp, {.mipmaps = false}).level_count() == 1);

    // As light, and weighed by alpha: (1 * 1 + 0 * 0.2) / 1.2.
    const std::vector slices = {Image(1, 1, Rgba8{255, 188, 0}), Image(1, 1, Rgba8{0, 188, 0, 51})};
    CHECK(distance(VolumeTexture(slices, {.srgb = true}).texel(0, 0, 0, 1), Color{1 / 1.2f, 0.5029f, 0, 0.6f}) < 1e-3f);
}

TEST_CASE("a 3D texture's filter says which of one's own levels are read") {
    const auto level = [](int side, float shade) {
        return std::vector(2 * side, RgbaFloatImage(side, side, gray(shade)));
    };
    const std::vector levels = {level(4, 0), level(2, 10), level(1, 20)};
    const auto at = [&](Filter filter, float lod) {
        return VolumeTexture(levels, {.filter = filter}).sample({}, lod).r;
    };
    CHECK(at(Filter::bilinear, 1.75f) == 0);
    CHECK(at(Filter::nearest_mip, 1.25f) == 10);
    CHECK(at(Filter::bilinear_mip, 1.75f) == 20);
    CHECK(at(Filter::nearest_mip_linear, 1.75f) == 17.5f);
    CHECK(at(Filter::trilinear, 0.25f) == 2.5f);
    CHECK(at(Filter::trilinear, 9) == 20);
    // A step of 1/4 is two of the eight slices, but only one of the four columns.
    CHECK(VolumeTexture(levels).sample(Uvw{{}, {0.25f, 0, 0}, {0, 0, 0.25f}}).r == 10);
}

TEST_CASE("a 3D texture gives the same bits alone and in a packet, on every instruction set") {
    test::Random random(2);
    for (int round = 0; round < 24; ++round) {
        const auto wrap = [&] { return test::all_wraps[random.whole(0, 3)]; };
        const VolumeOptions options = {
            .filter = static_cast<Filter>(round % 6), .wrap = {wrap(), wrap(), wrap()}, .floats = round >= 12};
        const VolumeTexture volume(random_slices(random, 7, 16, 5, round / 6 % 2 == 0), options);
        Uvws uvw = {Vec3{}, Vec3{}, Vec3{}, random.whole(40, packet_size)};
        RgbaFloatImage alone(uvw.size, 2), together = alone;
        for (int lane = 0; lane < uvw.size; ++lane) {
            const auto pick = [&] { return lane % 4 == 0 ? test::wild_uv(random) : test::random_uv(random); };
            const Uv a = pick(), b = pick();
            uvw.value.set(lane, {a.value.x, a.value.y, b.value.x});
            uvw.dx.set(lane, {a.dx.x, a.dx.y, b.dx.x});
            uvw.dy.set(lane, {a.dy.x, a.dy.y, b.dy.x});
            alone.at(lane, 0) = volume.sample(uvw[lane]);
            alone.at(lane, 1) = volume.sample(uvw.value[lane], 1);
        }
        test::on_each_isa([&](const doctest::String& isa) {
            const Colors chosen = volume.sample(uvw), given = volume.sample(uvw.value, 1);
            for (int lane = 0; lane < uvw.size; ++lane) {
                together.at(lane, 0) = chosen[lane];
                together.at(lane, 1) = given[lane];
            }
            CHECK_MESSAGE(together == alone, isa, " round ", round);
        });
    }
}

TEST_CASE("a solid map fills the cube, is queued, and shows in a history") {
    VolumeTexture moved(8, 8, 8, [](Vec3 uvw) { return to_color(uvw); });
    const VolumeTexture volume = std::move(moved);  // NOLINT(performance-move-const-arg): it copies, which is the point
    const Map<Color> solid = moved.solid(translate({0, 0, 0.8f}) * scale(2));  // NOLINT(bugprone-use-after-move)
    CHECK(solid.self_contained());
    test::check_same_everywhere(40, 30, [&](Frame& frame) {
        frame.view({.eye = {1, 1, 2}}).draw(torus(), Phong{solid});
    });

    // Pixel (4, 1) of 5x5 is at (0.8, 0.4, 0), which in that cube is (0.4, 0.2, -0.4).
    Frame frame(5, 5);
    frame.watch(4, 1);
    frame.view({.orthographic_height = 2}).draw(quad(), Unlit{solid});
    const PixelHistory history = frame.history();
    const Lookup& lookup = history.visits.at(0).lookups.at(0);
    CHECK(distance(lookup.result, Color{0.7f, 0.6f, 0.3f}) < 0.003f);
    CHECK(lookup.depth == 8);
    REQUIRE(lookup.texels.size() == 16);
    REQUIRE(lookup.lerps.size() == 15);
    CHECK(lookup.lerps[4].name == "fine level, high slice, high row");
    CHECK(lookup.lerps[14].name == "between levels");
    Vec3 sum;
    for (const TexelRead& t : lookup.texels) sum += rgb(volume.texel(t.x, t.y, t.z, t.level)) * t.weight;
    CHECK(distance(sum, rgb(lookup.result)) < 1e-4f);
    CHECK(describe(history).find("8x8x8 texture at uvw (0.7, 0.6, 0.3)") != std::string::npos);
    CHECK(describe(history).find("texel (5, 4, 1)") != std::string::npos);
    CHECK(to_json(history).find("\"w_dx\"") != std::string::npos);
}

TEST_CASE("a bad 3D texture is refused by cause") {
    const std::vector<Image> none, ragged = {Image(2, 2), Image(2, 3)}, one = {Image(1, 1)}, four(4, Image(2, 2));
    CHECK_ERROR(VolumeTexture(none), "has no slices");
    CHECK_ERROR(VolumeTexture(ragged), "slice 1 of the 3D texture is 2x3, but slice 0 is 2x2");
    CHECK_ERROR(VolumeTexture(std::vector{four, one}), "level 1 is 1x1x1: after 2x2x4 it must be 1x1x2");
    CHECK_ERROR(VolumeTexture(std::vector{one, one}), "level 1 is one too many");
    CHECK_ERROR(VolumeTexture(1024, 1024, 1024, [](Vec3) { return Color{}; }), "at most 268435456 texels");
    CHECK_ERROR(VolumeTexture(one, {.filter = Filter::ewa}), "the ewa filter is for flat textures");
    CHECK_ERROR(VolumeTexture(one, {.border = gray(1)}), "nothing would show it");
    CHECK_ERROR(VolumeTexture(one).texel(0, 0, 0, 1), "there is no level 1");
}

TEST_CASE("golden: a block carved from a 3D texture and a mirror, under a float sky") {
    const auto sun_and_sky = [](Vec3 d) {
        const float sun = exact::pow(exact::max(dot(d, normalize(Vec3{-0.1f, 0.12f, -1})), 0), 400);
        return lerp(Color{0.5f, 0.3f, 0.15f}, Color{0.1f, 0.3f, 0.9f}, exact::smoothstep(-0.2f, 0.3f, d.y)) +
               Color{40, 25, 8} * sun;
    };
    const CubeMap sky(64, sun_and_sky, {.floats = true});
    const auto rings = [](Vec3 uvw) {
        const float radius = length(Vec2{uvw.x - 0.4f, uvw.z - 0.3f}) + 0.04f * noise(uvw * 4);
        return lerp(Color{0.25f, 0.08f, 0.02f}, Color{0.8f, 0.5f, 0.2f}, 0.5f + 0.5f * exact::sin(radius * 45));
    };
    const VolumeTexture wood(32, 32, 32, rings, {.wrap = Wrap::clamp});
    const Texture glow(2, 2,
                       [](Vec2 uv) {
                           return uv.x < uv.y ? Color{0, 6, 2} : Color{0.3f, -1, 0.3f};
                       },
                       {.floats = true});

    Frame frame(96, 54, {.srgb = true});
    const View view = frame.view({.eye = {0, 0.9f, 4}});
    const auto shown = [](const Map<Color>& light) {
        return wide([light](const Fragments& f) { return tone_map(light(f)); });
    };
    const Mat4 block = translate({-1.6f, -0.4f, 0}) * rotate(degrees(50), {0, 1, 0}) * scale(0.6f);
    view.fill(shown(sky.sky()));
    view.draw(transformed(cube(), block), Phong{wood.solid(block)});
    view.draw(transformed(sphere(), translate({1.6f, 0, 0}) * scale(0.8f)), shown(sky.reflection()));
    view.draw(transformed(quad(), translate({0, -0.6f, 0}) * scale(0.5f)), shown(glow));
    test::check_golden("float-and-3d-textures", frame.image());
}
