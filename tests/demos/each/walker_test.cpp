#include "walker/walker.hpp"

#include "framework/rehearsal.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"
#include "support/golden.hpp"
#include "walker/plot.hpp"

using namespace multum;
using namespace multum::demos;

namespace {

constexpr int steps_per_cycle = 72;

Vec3 place_of(const WalkerDemo& demo, const std::string& joint, Vec3 point = {}) {
    return transform_point(demo.pose()[demo.figure().skeleton().index_of(joint)], point);
}

/// The largest change in the velocity of a hand or a foot from one step to the next, in meters a second, as the walk
/// creeps across `phase`. Where the velocity is continuous, it shrinks with the step; a jump does not.
float jolt_at(Rehearsal& walk, float phase) {
    auto& demo = walk.demo<WalkerDemo>();
    demo.seconds_per_cycle = 24;
    demo.phase = phase - 3.f / (24 * 60);
    std::vector<std::vector<Mat4>> poses;
    for (int step = 0; step < 6; ++step) {
        walk.step();
        poses.push_back(demo.pose());
    }
    float largest = 0;
    for (std::size_t step = 2; step < poses.size(); ++step) {
        for (std::size_t joint = 0; joint < poses[0].size(); ++joint) {
            const auto at = [&](std::size_t ago) { return transform_point(poses[step - ago][joint], walker::toe); };
            largest = std::max(largest, length(at(0) - at(1) * 2 + at(2)) * 24 * 60);
        }
    }
    return largest;
}

}  // namespace

TEST_CASE("golden: the walker") {
    Rehearsal walk(walker_demo(), {.width = 224, .height = 126});
    test::check_golden("walker", walk.image());
    walk.play("0 key f1\n0 key m\n0.1 key m\n0.1 key b\n0.1 drag left 0.5 0.5 0.35 0.5 0.2");
    test::check_golden("walker_bones", walk.image());
}

TEST_CASE("the walk loops with no jump in speed, unless its keys are joined in a flawed way") {
    Rehearsal walk(walker_demo());
    const auto& demo = walk.demo<WalkerDemo>();
    const Vec3 start = place_of(demo, "left ankle");
    walk.step(steps_per_cycle / 2);
    CHECK(test::distance(place_of(demo, "right ankle"), start * Vec3{-1, 1, 1}) < 1e-4f);
    CHECK(test::distance(place_of(demo, "left ankle"), start) > 0.3f);
    walk.step(steps_per_cycle / 2);
    CHECK(test::distance(place_of(demo, "left ankle"), start) < 1e-4f);

    // A step is 1/1440 of a cycle, and no limb speeds up by 150 m a cycle in a cycle.
    constexpr float smooth = 150.f / 1440, seam = 1, a_key = 0.72f;
    CHECK(jolt_at(walk, seam) < smooth);
    CHECK(jolt_at(walk, a_key) < smooth);
    walk.play("0 key m");
    CHECK(jolt_at(walk, seam) > 3 * smooth);
    CHECK(jolt_at(walk, a_key) < smooth);
    walk.play("0 key m");
    CHECK(jolt_at(walk, a_key) > 3 * smooth);
}

TEST_CASE("a foot that is down moves with the floor, and neither sinks nor hovers") {
    Rehearsal walk(walker_demo());
    const auto& demo = walk.demo<WalkerDemo>();
    const float struck_at = place_of(demo, "left ankle", walker::heel).z;
    for (int step = 0; step < steps_per_cycle; ++step, walk.step()) {
        const Vec3 heel = place_of(demo, "left ankle", walker::heel), toe = place_of(demo, "left ankle", walker::toe);
        CHECK(std::min(heel.y, toe.y) > -0.005f);
        if (demo.phase > 0.6f) continue;
        CHECK(std::min(heel.y, toe.y) < 0.005f);
        const float heel_print = struck_at - demo.phase * walker::stride;
        const float slip =
            demo.phase < 0.2f ? heel.z - heel_print : toe.z - heel_print - (walker::toe - walker::heel).z;
        CHECK(std::abs(slip) < 0.012f);
    }
}

TEST_CASE("the shadow only darkens, space stops everything, and the plots follow the walk") {
    Rehearsal walk(walker_demo());
    walk.play("0 key space");
    const Image shadowed = walk.image();
    walk.play("0.2 key s");
    const Image bare = walk.image();
    int darker = 0, lighter = 0;
    for (std::size_t i = 0; i < bare.pixels().size(); ++i) {
        darker += shadowed.pixels()[i].g < bare.pixels()[i].g - 20;
        lighter += shadowed.pixels()[i].g > bare.pixels()[i].g;
    }
    CHECK(darker > 100);
    CHECK(lighter == 0);

    walk.play("0 key right 1");
    CHECK(walk.demo<WalkerDemo>().phase == doctest::Approx(0.2 / 1.2).epsilon(1e-4));
    const Image later = walk.image();
    int replotted = 0;
    for (int y = 0; y < later.height(); ++y) {
        for (int x = walker::plot_area(walk.frame()).x; x < later.width(); ++x)
            replotted += later.at(x, y) != bare.at(x, y);
    }
    CHECK(replotted > 20);
}

TEST_CASE("the walker wears the user's pictures and parts") {
    const test::CurrentFolder folder;
    save_image(Image(3, 5, {0, 255, 0}), "green.ppm");
    save_image(Image(1, 1, {255, 0, 255}), "pink.png");
    save_bytes("v 90 0 0 0 0 1\nv 100 0 0 0 0 1\nv 95 9 0 0 0 1\nf 1 2 3\n", "blue.obj");
    Rehearsal walk(walker_demo(),
                   {.arguments = {{"TEXTURE", "green.ppm"}, {"--floor", "pink.png"}, {"--part", "chest=blue.obj"}}});
    const Image image = walk.image();
    CHECK(test::count_if(image.pixels(), [](Rgba8 p) { return p.g > 100 + p.r + p.b; }) > 200);
    CHECK(test::count_if(image.pixels(), [](Rgba8 p) { return p.r > 100 + p.g && p.b > 100 + p.g; }) > 1000);
    CHECK(test::count_if(image.pixels(), [](Rgba8 p) { return p.b > 100 + p.r + p.g; }) > 40);

    CHECK_ERROR(WalkerDemo({{"--part", "tail=blue.obj"}}), "--part is 'tail=blue.obj': it must be NAME=MODEL");
    CHECK_ERROR(WalkerDemo({{"--part", "head=missing.obj"}}), "missing.obj");
}
