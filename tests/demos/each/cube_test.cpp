#include "cube/cube.hpp"

#include "cube/cross.hpp"
#include "framework/rehearsal.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"
#include "support/golden.hpp"

using namespace multum;
using namespace multum::demos;

TEST_CASE("golden: the cube") {
    Rehearsal cube(cube_demo());
    test::check_golden("cube", cube.image());
    cube.play("0 drag left 0.9 0.9 0.2 0.2 0.2");
    test::check_golden("cube_turned", cube.image());
    cube.play("0 key t");
    test::check_golden("cube_untextured", cube.image());
    cube.play("0 key t\n0 key r\n0 key g\n0 wheel -3");
    test::check_golden("cube_guides", cube.image());
}

TEST_CASE("the cross folds into a cube whose faces are upright and unmirrored") {
    // clang-format off
    constexpr Vec2 a = {6, 202}, b = {131, 202}, c = {255, 202}, d = {255, 80}, e = {383, 80}, f = {383, 202},
                   g = {506, 202}, h = {506, 327}, i = {383, 327}, j = {383, 449}, k = {255, 449}, l = {255, 327},
                   m = {131, 327}, n = {6, 327};
    // Fold it with CFIL in front. These are the points of the cross that meet at each corner of the cube.
    const std::pair<Vec3, std::vector<Vec2>> corners[] = {
        {{-1, 1, 1}, {c}},     {{1, 1, 1}, {f}},        {{-1, -1, 1}, {l}},     {{1, -1, 1}, {i}},
        {{-1, 1, -1}, {b, d}}, {{1, 1, -1}, {a, e, g}}, {{-1, -1, -1}, {m, k}}, {{1, -1, -1}, {n, j, h}}};
    // clang-format on

    const Mesh mesh = cross_cube(Image(1024, 1024));
    REQUIRE(mesh.positions().size() == 24);
    for (std::size_t vertex = 0; vertex < 24; ++vertex) {
        const Vec2 pixel = {mesh.uvs()[vertex].x * 512, (1 - mesh.uvs()[vertex].y) * 512};
        const auto meets = [&](const auto& corner) {
            return corner.first == mesh.positions()[vertex] && test::count(corner.second, pixel) == 1;
        };
        CHECK_MESSAGE(test::count_if(corners, meets) > 0, pixel);
    }
}

TEST_CASE("no background bleeds into a user's cube at any distance, until b is pressed") {
    const test::CurrentFolder folder;
    Image cross = paint_cross();
    const Rgba8 background = cross.at(0, 0);
    for (Rgba8& pixel : cross.pixels()) pixel = pixel == background ? Rgba8{255, 0, 0} : Rgba8{0, 0, 255};
    save_image(cross, "cross.ppm");

    Rehearsal cube(cube_demo(), {.arguments = {{"TEXTURE", "cross.ppm"}}});
    // The light is white, so only the background can make a pixel more red than green.
    const auto red_pixels = [&] { return test::count_if(cube.image().pixels(), [](Rgba8 p) { return p.r > p.g; }); };
    for (int distance = 0; distance < 4; ++distance) {
        CHECK(red_pixels() == 0);
        cube.play("0 key b");
        CHECK(red_pixels() > 0);
        cube.play("0 key b\n0 wheel -5\n0 drag left 0.5 0.5 0.7 0.3 0");
    }

    save_image(Image(512, 300), "short.ppm");
    CHECK_ERROR(CubeDemo({{"TEXTURE", "short.ppm"}}), "short.ppm: an image of 512x300 cannot hold the cross");
}
