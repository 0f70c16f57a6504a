#include "twins.hpp"

using namespace multum;

namespace {

std::array<Image, 6> random_faces(int side, bool translucent = false) {
    test::Random random(7);
    const auto face = [&] { return random.image(side, side, translucent); };
    return {face(), face(), face(), face(), face(), face()};
}

Color as_color(Vec3 direction) { return to_color(direction * 0.5f) + gray(0.5f); }

}  // namespace

TEST_CASE("a cube map's faces are turned as OpenGL's are") {
    const std::array<Image, 6> faces = random_faces(4);
    const CubeMap map(faces);
    // The center of the texel in column 3 and row 1 has s = 0.75 and t = -0.25, on a face from -1 to 1.
    constexpr float s = 0.75f, t = -0.25f;
    const Vec3 directions[] = {{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}};
    for (std::size_t face = 0; face < 6; ++face)
        CHECK(to_rgba8(map.sample(directions[face] * 5, 0)) == faces[face].at(3, 1));
    CHECK(map.side() == 4);
    CHECK(map.level_count() == 3);
}

TEST_CASE("a painted cube map gives back its function") {
    const CubeMap map(64, as_color);
    test::Random random(1);
    for (int i = 0; i < 500; ++i) {
        const Vec3 d = random.vec3(1);
        CHECK(test::distance(map.sample(d, random.between(0, 1)), as_color(normalize(d))) < 0.008f);
    }
}

TEST_CASE("a cube map has no seam at any edge or corner, at any level") {
    for (const int side : {1, 2, 7, 16}) {
        const CubeMap map(random_faces(side, side == 7), {.srgb = side == 16});
        test::Random random(2);
        float worst = 0;
        for (int i = 0; i < 1500; ++i) {
            const auto end = [&] { return random.coin() ? 1.f : -1.f; };
            float d[3] = {end(), end(), end()};
            if (i % 4 != 0) d[i % 3] = random.between(-1, 1);
            const Vec3 step = random.vec3(1) * exact::exp2(random.between(-4, 1));
            // A nudge along an axis puts the point on that axis's face.
            const auto nudged = [&](Vec3 axis) {
                const Color color = map.sample(Uvw{Vec3{d[0], d[1], d[2]} * (Vec3{1, 1, 1} + axis * 1e-5f), step, {}});
                return color * color.a;
            };
            worst = std::max({worst, test::distance(nudged({1, 0, 0}), nudged({0, 1, 0})),
                              test::distance(nudged({1, 0, 0}), nudged({0, 0, 1}))});
        }
        CHECK(worst < 0.001f);
    }
}

TEST_CASE("three faces count equally at a corner, and two at an edge") {
    const auto face = [](Rgba8 color) { return Image(4, 4, color); };
    const CubeMap map({face({240, 0, 0}), face({}), face({0, 240, 0}), face({}), face({0, 0, 240}), face({})});
    for (const float level : {0.f, 1.5f, 9.f}) {
        CHECK(to_rgba8(map.sample(Vec3{1, 1, 1}, level)) == Rgba8{80, 80, 80});
        CHECK(to_rgba8(map.sample(Vec3{1, 0, 1}, level)) == Rgba8{120, 0, 120});
    }
}

TEST_CASE("a cube map's level is the one at which a pixel is a texel wide") {
    const CubeMap map(random_faces(16));
    // At a face's center, a step of 0.5 at a distance of 2 is 1/4 of the half side: 2 texels.
    CHECK(test::distance(map.sample(Uvw{{0, 0, 2}, {0.1f, 0, 0}, {0, 0.5f, 0}}), map.sample(Vec3{0, 0, 1}, 1)) < 1e-4f);
    // A step along the ray turns it not at all.
    CHECK(test::distance(map.sample(Uvw{{1, 2, 3}, {2, 4, 6}, {}}), map.sample(Vec3{1, 2, 3}, 0)) < 1e-4f);

    // Bars of 0 and 255 average to half the light.
    const auto bars = [](Vec3 d) { return gray(d.x * d.y * d.z > 0 ? 1.f : 0.f); };
    CHECK(to_rgba8(encode_srgb(CubeMap(2, bars, {.srgb = true}).sample(Vec3{1, 0.3f, 0}, 1))).r == 188);
}

TEST_CASE("a sky is seen along the eye's rays, and a mirror shows what is behind the eye") {
    const CubeMap map(32, as_color);
    CHECK((map.sky().self_contained() && map.reflection().self_contained()));
    Frame frame(9, 9);
    const View view = frame.view({.eye = {5, 0, 0}, .fov = degrees(90)});
    view.fill(Unlit{map.sky()});
    view.draw(cube(), Unlit{map.reflection()});
    CHECK(test::distance(to_color(frame.image().at(0, 1)), as_color(normalize(Vec3{-4.5f, 3, 4}))) < 0.03f);
    CHECK(test::distance(to_color(frame.image().at(4, 4)), as_color({1, 0, 0})) < 0.03f);

    frame.watch(0, 0);
    view.fill(Unlit{map.sky()});
    CHECK(frame.history().visits.at(0).lookups.size() == 2);
}

TEST_CASE("a cube map is the same in both widths, on every instruction set, and safe in any direction") {
    const CubeMap map(random_faces(13, true));
    test::check_twins([&](const auto& f) { return map.sample(mirror_ray(f)); });
    test::check_twins([&](const auto& f) { return map.sample(eye_ray(f)); });
    test::check_twins([&](const auto& f) { return map.sample(f.normal(), f.position().x * 4); });

    const Vec3s odd = test::odd_points();
    const Colors colors = map.sample(Uvws{odd, odd, Vec3{0.1f, 0, 0}});
    for (int lane = 0; lane < packet_size; ++lane)
        CHECK(colors[lane] == map.sample(Uvw{odd[lane], odd[lane], {0.1f, 0, 0}}));
}

TEST_CASE("a cube map refuses faces that make no cube") {
    std::array<Image, 6> faces = random_faces(4);
    faces[3] = Image(4, 5);
    CHECK_ERROR(CubeMap(faces), "-y face is 4x5");
    CHECK_ERROR(CubeMap(0, as_color), "side is 0");
    CHECK_ERROR(CubeMap(4097, as_color), "from 1 to 4096");
}

TEST_CASE("a float cube map keeps light above 1 and below 0, and has no seam") {
    const auto light = [](Vec3 d) { return to_color(d * 40); };
    const CubeMap painted(32, light, {.floats = true});
    test::Random random(3);
    for (int i = 0; i < 200; ++i) {
        const Vec3 d = random.vec3(1);
        CHECK(test::distance(painted.sample(d, 0), light(normalize(d))) < 0.4f);  // 1%, as for bytes above
    }

    const auto face = [&] { return random.float_image(6, 6, -5, 90); };
    const CubeMap map({face(), face(), face(), face(), face(), face()});
    for (const float level : {0.f, 0.6f, 2.f}) {
        const Color corner = map.sample({1.00001f, -1, 1}, level);
        CHECK(test::distance(corner, map.sample({1, -1.00001f, 1}, level)) < 0.02f);
        CHECK(test::distance(corner, map.sample({1, -1, 1.00001f}, level)) < 0.02f);
        CHECK(test::distance(map.sample({1.00001f, 0.3f, -1}, level), map.sample({1, 0.3f, -1.00001f}, level)) < 0.02f);
    }
    test::check_twins([&](const auto& f) { return map.sample(mirror_ray(f)); });
}

TEST_CASE("a cube map takes levels of one's own") {
    const auto six = [](const auto& face) { return std::array{face, face, face, face, face, face}; };
    const std::array floats = {six(RgbaFloatImage(8, 8, Color{2, 0, 0, 0})),
                               six(RgbaFloatImage(4, 4, Color{10, 0, 0, 0}))};
    const CubeMap two(floats, {.alpha_is_data = true, .mipmaps = false});
    CHECK(two.level_count() == 2);
    CHECK(two.sample({1, 1, 1}, 0.25f).r == 4);
    CHECK(two.sample({0, 1, 0}, 9).r == 10);

    std::vector bytes = {six(Image(8, 8, Rgba8{0})), six(Image(4, 4, Rgba8{200}))};
    const CubeMap all(bytes);
    CHECK(all.level_count() == 4);
    CHECK(to_rgba8(all.sample({1, 2, 3}, 0.25f)).r == 50);
    CHECK(to_rgba8(all.sample({1, 2, 3}, 3)).r == 200);
    CHECK(to_rgba8(CubeMap(bytes, {.floats = true}).sample({1, 2, 3}, 0.25f)).r == 50);

    bytes[1][3] = Image(4, 3);
    CHECK_ERROR(CubeMap(bytes), "level 1's -y face is 4x3: at that level of the cube map it must be 4x4");
    CHECK_ERROR(CubeMap(std::array{six(Image(1, 1)), six(Image(1, 1))}), "level 1 is one too many");
}
