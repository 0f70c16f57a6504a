// The demos `shading` and `noise`, and the gallery that they share.

#include <fstream>

#include "framework/rehearsal.hpp"
#include "noise/noise.hpp"
#include "shading/shading.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"
#include "support/golden.hpp"

using namespace multum;
using namespace multum::demos;

namespace {

/// Hides the panel, and stops the turntable.
constexpr const char* hold_still = "0 key f1\n0 key space\n0.05 end";

template <class T>
Image cell_of(Rehearsal& rehearsal, int cell) {
    const Image& whole = rehearsal.image();
    const Vec2 size = {static_cast<float>(whole.width()), static_cast<float>(whole.height())};
    const Rect rect = rehearsal.demo<T>().gallery.rect(cell, size).value();
    Image part(rect.width, rect.height);
    for (int y = 0; y < rect.height; ++y) {
        for (int x = 0; x < rect.width; ++x) part.at(x, y) = whole.at(rect.x + x, rect.y + y);
    }
    return part;
}

/// The share of the pixels in which some channel differs by more than `levels`.
double share_changed(const Image& a, const Image& b, float levels) {
    double changed = 0;
    for (std::size_t i = 0; i < a.pixels().size(); ++i)
        changed += test::distance(to_color(a.pixels()[i]), to_color(b.pixels()[i])) * 255 > levels + 0.5f ? 1 : 0;
    return changed / static_cast<double>(a.pixels().size());
}

}  // namespace

TEST_CASE("golden: the pages of shading and of noise") {
    for (const DemoInfo& info : {shading_demo(), noise_demo()}) {
        Rehearsal demo(info, {.width = 192, .height = 108});
        demo.play(hold_still);
        for (const std::string page : {"1", "2", "3"}) {
            demo.play("0 key " + page);
            test::check_golden(info.name + "_" + page, demo.image());
        }
    }
}

TEST_CASE("shading: the user's texture tints a per-vertex highlight, and a per-pixel one stays white") {
    const test::CurrentFolder folder;
    save_image(Image(3, 2, {0, 0, 255}), "blue.ppm");
    save_image(Image(8, 4, {0, 200, 0}), "green.ppm");
    Rehearsal demo(shading_demo(),
                   {.width = 320, .height = 180, .arguments = {{"TEXTURE", "blue.ppm"}, {"--panorama", "green.ppm"}}});
    demo.play(hold_still);
    const auto has_white = [&](int cell) {
        const Image part = cell_of<ShadingDemo>(demo, cell);
        return test::count_if(part.pixels(), [](Rgba8 p) { return p.r > 140; }) > 0;
    };
    for (int shape = 0; shape < 4; ++shape) {
        CHECK_FALSE(has_white(shape));
        CHECK(has_white(4 + shape));
    }
    demo.play("0 key 3");
    CHECK(cell_of<ShadingDemo>(demo, 7).at(40, 40) == Rgba8{0, 200, 0});
}

TEST_CASE("shading: projections, seams and inputs") {
    Rehearsal demo(shading_demo(), {.width = 320, .height = 240});
    const auto cell = [&](int i) { return cell_of<ShadingDemo>(demo, i); };
    demo.play(hold_still);

    // A sphere's own uv is its spherical projection, and not its cylindrical one.
    demo.play("0 key 2");
    CHECK(share_changed(cell(0), cell(8), 24) < 0.01);
    CHECK(share_changed(cell(0), cell(4), 24) > 0.1);

    // With the seam in view, s changes a thin line of pixels.
    demo.demo<ShadingDemo>().gallery.seconds = 8.5;
    const Image cured = cell(8);
    demo.play("0 key s");
    CHECK(share_changed(cured, cell(8), 24) > 0.002);
    CHECK(share_changed(cured, cell(8), 24) < 0.02);

    demo.play("0 key s\n0 key 3");
    std::vector<Image> inputs;
    for (int i = 0; i < 8; ++i) {
        const Image next = cell(i);
        for (const Image& other : inputs) CHECK(share_changed(next, other, 8) > 0.05);
        inputs.push_back(next);
    }
    for (const std::string key : {"m", "n", "down", "w"}) {
        const Image before = cell(1);
        demo.play("0 key " + key);
        CHECK(share_changed(before, cell(1), 2) > 0.01);
    }
}

TEST_CASE("noise: the bare recipe turns a tenth of the normals inward, and the cure none") {
    const Mesh ball = sphere(128, 64);
    const Bumps bumps = {.frequency = 23, .strength = 1};
    double inward[3] = {}, count = 0;
    for (std::size_t first = 0; first + packet_size < ball.positions().size();
         first += packet_size, count += packet_size) {
        Vec3s points;
        for (int lane = 0; lane < packet_size; ++lane) points.set(lane, ball.positions()[first + lane]);
        for (const BumpMethod method : {BumpMethod::bare, BumpMethod::differences, BumpMethod::analytic}) {
            const Mask turned = dot(bumpy_normal(method, bumps, {points, 0}, points), points) < 0;
            inward[static_cast<int>(method)] += std::popcount(turned.bits);
        }
    }
    CHECK(std::abs(inward[0] / count - 0.1) < 0.025);
    CHECK(inward[1] == 0);
    CHECK(inward[2] == 0);
}

TEST_CASE("noise: differences, the analytic gradient and the faked ball give one picture") {
    Rehearsal demo(noise_demo(), {.width = 480, .height = 320});
    const auto cell = [&](int i) { return cell_of<NoiseDemo>(demo, i); };
    demo.play("0 key f1\n0 key 2\n0 drag left 0.5 0.5 0.7 0.3 0.1\n0 wheel -1");
    CHECK(share_changed(cell(3), cell(4), 8) < 0.001);
    // Only the outline and the shadow's edge differ.
    CHECK(share_changed(cell(4), cell(5), 16) < 0.02);
    CHECK(share_changed(cell(1), cell(4), 16) > 0.15);
    const Image marked = cell(2);
    CHECK(test::count(marked.pixels(), Rgba8{255, 0, 255}) > 300);
}

TEST_CASE("noise: faded octaves do not shimmer") {
    Rehearsal demo(noise_demo());
    demo.play("0 key f1\n0 key 3\n0.05 end");
    const auto shimmer = [&](int cell) {
        const Image before = cell_of<NoiseDemo>(demo, cell);
        demo.step();
        return share_changed(before, cell_of<NoiseDemo>(demo, cell), 6);
    };
    CHECK(shimmer(0) > 0.1);
    CHECK(shimmer(1) < shimmer(0) / 5);  // what is left is the nearest clouds, which really move
    demo.play("0 key f");
    CHECK(shimmer(1) > 0.1);
}

TEST_CASE("the gallery enlarges, pauses and resets, at any size") {
    Rehearsal demo(noise_demo());
    const Gallery& gallery = demo.demo<NoiseDemo>().gallery;
    demo.play(hold_still);
    const Image start = demo.image();
    demo.play("0 move 0.5 0.8\n0.1 key z\n0.2 wheel 5\n0.2 drag left 0.5 0.5 0.6 0.7 0.1");
    CHECK(gallery.enlarged == 4);
    CHECK(gallery.zoom == doctest::Approx(2));
    CHECK(gallery.rect(4, {160, 120}) == Rect{1, 1, 158, 118});
    CHECK_FALSE(gallery.rect(0, {160, 120}));
    demo.play("0 key z\n0 key r");
    CHECK(share_changed(demo.image(), start, 0) == 0);

    for (const auto& [width, height] : {std::pair{1, 1}, {7, 300}, {300, 5}}) {
        Frame frame(width, height);
        for (const std::string events : {"0 key 1\n0 wheel 99", "0 key 2\n0 wheel -99", "0 key 3"}) {
            demo.play(events);
            CHECK_NOTHROW(demo.demo().draw(frame));
        }
    }
}

TEST_CASE("a user's model is fitted to its cell, wherever it lies") {
    const test::CurrentFolder folder;
    std::ofstream("near.obj") << "v -1 -1 0\nv 1 -1 0\nv 0 1 0\nf 1 2 3\n";
    std::ofstream("far.obj") << "v 9000 -1000 7\nv 11000 -1000 7\nv 10000 1000 7\nf 1 2 3\n";
    const auto first_cell = [](const Arguments& arguments) {
        Rehearsal demo(noise_demo(), {.arguments = arguments});
        return cell_of<NoiseDemo>(demo, 0);
    };
    CHECK(share_changed(first_cell({{"MODEL", "near.obj"}}), first_cell({{"MODEL", "far.obj"}}), 2) < 0.002);
    CHECK(share_changed(first_cell({{"MODEL", "near.obj"}}), first_cell({}), 8) > 0.05);

    std::vector<Exhibit> room_for_one = {{"ball", sphere()}};
    CHECK_THROWS_WITH(replace_exhibits(room_for_one, {"near.obj", "far.obj"}),
                      "far.obj: too many models; the limit is 1");
}
