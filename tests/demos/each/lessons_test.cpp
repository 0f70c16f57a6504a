// The lessons as the program runs them, and the functions at their hearts, each against another route to its answer.

#include <algorithm>
#include <set>

#include "demos/cli/program.hpp"
#include "framework/lesson.hpp"
#include "multum/deform.hpp"
#include "multum/multum.hpp"
#include "multum/tone_mapping.hpp"
#include "multum/ui.hpp"
#include "multum/volume_texture.hpp"
#include "support/folder.hpp"
#include "support/golden.hpp"

namespace mirror {
#include "lessons/mirror.cpp"
}
namespace shadow_volumes {
#include "lessons/shadow-volumes.cpp"
}
namespace bloom {
#include "lessons/bloom.cpp"
}
namespace deferred {
#include "lessons/deferred.cpp"
}
namespace peeling {
#include "lessons/peeling.cpp"
}
namespace skinning {
#include "lessons/skinning.cpp"
}
namespace volume {
#include "lessons/volume.cpp"
}

using namespace multum;

TEST_CASE("golden: the lessons") {
    const test::CurrentFolder folder;
    for (const demos::Lesson& lesson : demos::all_lessons()) {
        test::check_golden("lesson_" + lesson.name,
                           test::picture_from("demo " + lesson.name + " --size 160x90 --frames 60 --no-ui"));
    }
}

TEST_CASE("every lesson moves, and runs in a frame of one pixel") {
    const test::CurrentFolder folder;
    for (const demos::Lesson& lesson : demos::all_lessons()) {
        CAPTURE(lesson.name);
        const std::string command = "demo " + lesson.name;
        REQUIRE(test::run_multum(command + " --size 48x27 --frames 2 --no-ui -o %d.ppm").code == 0);
        CHECK(load_bytes("0.ppm") != load_bytes("1.ppm"));
        CHECK(test::picture_from(command + " --size 1x1 --frames 1").width() == 1);
    }
}

TEST_CASE("a lesson takes the options of any demo") {
    const test::CurrentFolder folder;
    const std::string command = "demo bloom --size 64x96 ";
    const std::string stats = test::run_multum(command + "--frames 3 --threads 3 --stats -o a.ppm").out;
    CHECK(stats.find("\"frames\": 3") != std::string::npos);
    CHECK(stats.find("\"threads\": 3") != std::string::npos);

    save_bytes("multum-script 1\n2 end\n", "still.txt");
    const Image untouched = test::picture_from(command + "--no-ui --script still.txt");
    CHECK(untouched == test::picture_from(command + "--no-ui --script still.txt --reference"));
    CHECK(untouched != test::picture_from(command + "--script still.txt"));
    CHECK(untouched != test::picture_from(command + "--no-ui --frames 121"));  // the tour has turned it
    test::check_refusal(command + "--threads 0 -o a.ppm", "--threads is '0'");
    CHECK(test::run_multum("demo").out.find("\nshadow-volumes  Depth") != std::string::npos);
}

TEST_CASE("mirror: the reflected camera sees a point where the real one would see its image") {
    // The mirror is the plane x = 2, so the image of (0.5, 1, -3) is (3.5, 1, -3).
    const Camera camera = {.eye = {-1, 2, 4}, .target = {2, 0.5f, 0}, .up = {0.2f, 1, 0}};
    const Camera behind = mirror::reflected(camera, translate({2, 7, 1}) * rotate(degrees(-90), {0, 1, 0}), 1.5f);
    const Vec4 seen = behind.clip_from_view(1.5f) * behind.view_from_world() * Vec4{0.5f, 1, -3, 1};
    const Vec4 image = camera.clip_from_view(1.5f) * camera.view_from_world() * Vec4{3.5f, 1, -3, 1};
    CHECK(dot(seen - image, seen - image) < 1e-8f);
}

TEST_CASE("shadow volumes: the count marks the floor from which a ray to the sun hits a ball, wherever the eye is") {
    const Vec3 center = {0.3f, 2, 0}, to_sun = normalize({1, 2, 0.5f});
    const Mesh shadow = shadow_volumes::shadow_volume(transformed(sphere(32, 16), translate(center)), to_sun);
    for (const Vec3 eye : {Vec3{0, 5, 4}, center - to_sun * 1.2f}) {  // the second is in the shadow
        Frame frame(48, 48, {.floats = true, .stencil = true});
        const View view = frame.view({.eye = eye, .target = {-0.7f, 0, -1}, .fov = degrees(eye.y > 2 ? 40 : 110)});
        const auto miss_distance = [&](const Fragment& f) {
            return gray(length(cross(center - f.position(), to_sun)));
        };
        view.draw(quad(), miss_distance, {.model = rotate(degrees(-90), {1, 0, 0}) * scale(50)});
        shadow_volumes::count_crossings(view, shadow);

        const RgbaFloatImage misses = frame.layer().float_image();
        int dark = 0, lit = 0, wrong = 0;
        for (int y = 0; y < 48; ++y) {
            for (int x = 0; x < 48; ++x) {
                const float miss = misses.at(x, y).r;
                if (frame.depth(x, y) == 1 || abs(miss - 1) < 0.02f) continue;  // the ball has facets
                ++(miss < 1 ? dark : lit);
                wrong += frame.stencil(x, y) != (miss < 1 ? 1 : 0) ? 1 : 0;
            }
        }
        CHECK((dark > 100 && lit > 100));
        CHECK(wrong == 0);
    }
}

TEST_CASE("bloom: the pyramid spreads a lamp's light, and keeps its sum") {
    Frame scene(256, 256, {.floats = true});
    scene.view({}, {.scissor = Rect{130, 121, 1, 1}}).clear(gray(1600));
    std::vector<Frame> levels;
    for (const int side : {64, 32, 16}) levels.emplace_back(side, side, FrameOptions{.floats = true});
    const RgbaFloatImage glow = bloom::glow_of(scene, levels, 0.6f).float_image();
    float sum = 0;
    for (const Color pixel : glow.pixels()) sum += pixel.r;
    CHECK(sum == doctest::Approx(1600 / 16.).epsilon(1e-4));  // a pixel of the glow covers 16
    CHECK(glow.at(32, 30).r > glow.at(34, 30).r);
    CHECK(glow.at(38, 30).r > 0);
}

TEST_CASE("deferred: depth gives back the position that was drawn, and a corner is less open than a floor") {
    Frame frame(512, 384, {.floats = true, .layers = 2});  // the lesson allows for pixels of about this size
    const View view = frame.view({.eye = {1, 3, 4}, .near_plane = 1, .far_plane = 20});
    const auto keep = [](const Fragment& f) {
        return std::array{to_color(f.position()), to_color(f.normal() * 0.5f + 0.5f)};
    };
    view.draw(cube(), keep, {.model = translate({0, -1, 0}) * scale({9, 1, 9})});
    view.draw(cube(), keep, {.model = translate({0, 0, -1}) * scale({9, 3, 1})});
    const deferred::Surfaces seen(frame, view);

    const Vec2 low = {160.5f, 320.5f}, corner = {256.5f, 196.5f};
    for (const Vec2 pixel : {low, corner})
        CHECK(length(seen.position(pixel)[0] - rgb(frame.layer().at(pixel))) < 1e-4f);
    CHECK(deferred::openness(seen, low, 48)[0] == 1);
    float sum = 0;  // each of a square of four pixels looks in other directions
    for (const Vec2 step : {Vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) sum += deferred::openness(seen, corner + step, 48)[0];
    CHECK(sum / 4 < 0.8f);
}

TEST_CASE("peeling: panes in any order give what sorting them gives") {
    const auto pane = [](float x, float z, Color color) {
        return painted(transformed(quad(), translate({x, x / 2, z}) * scale(0.6f)), color);
    };
    const Mesh back = pane(-0.3f, -1, {1, 0, 0.2f, 0.7f}), middle = pane(0.1f, 0, {0, 1, 0, 0.3f}),
               front = pane(0.3f, 0.5f, {0.1f, 0.4f, 1, 0.5f});
    const Shader premultiplied = [](const Fragment& f) { return f.color() * f.color().a; };
    const auto worst_error = [&](const Mesh& shuffled, int layers) {
        Frame sorted(24, 24), peeled(24, 24, {.background = {0, 0, 0, 0}});
        sorted.view().draw(joined({back, middle, front}), Unlit{}, {.blend = Blend::over});
        peeling::peel(peeled, {}, shuffled, premultiplied, layers);
        float worst = 0;
        for (std::size_t i = 0; i < sorted.image().pixels().size(); ++i) {
            const Color a = to_color(sorted.image().pixels()[i]), b = to_color(peeled.image().pixels()[i]);
            worst = max(worst, 255 * test::distance(a, with_alpha(b, 1)));
        }
        return worst;
    };
    // Each route rounds to bytes three times.
    CHECK(worst_error(joined({middle, front, back}), 3) < 3);
    CHECK(worst_error(joined({front, back, middle}), 5) < 3);
    CHECK(worst_error(joined({front, back, middle}), 2) > 30);
}

TEST_CASE("skinning: a vertex beside a joint takes its share of that joint's turn") {
    using skinning::bone;
    const Mesh points({.positions = {{1.4f * bone, 0, 0}, {2.25f * bone, 0, 0}, {4 * bone, 0, 0}}});
    const Skeleton chain = skinning::chain_of_joints();
    const std::vector<Mat4> pose = chain.pose({{"2", rotate(degrees(90), {0, 0, 1})}});
    const Mesh bent = deformed(points, skinning::skin_for(points, chain, 1).posed(pose));

    // In bones. The second point is 3/4 at (2, 0.25), where the turn takes it, and 1/4 at (2.25, 0), where it was.
    const Vec3 expected[] = {{1.4f, 0, 0}, {2.0625f, 0.1875f, 0}, {2, 2, 0}};
    for (int i = 0; i < 3; ++i) CHECK(length(bent.positions()[i] / bone - expected[i]) < 1e-5f);
}

TEST_CASE("volume: an even fog follows Beer's law, in any number of steps") {
    const VolumeTexture fog(2, 2, 2, [](Vec3 /*uvw*/) { return Color{1, 0.2f, 0, 1}; });
    for (const int steps : {1, 7}) {
        // A ray that passes 0.6 from the center is in the ball for 2 * 0.8. One from the center is in it for 1.
        const Color through = volume::march(fog, {0.6f, 0, 5}, Vec3{0, 0, -1}, 0.5f, steps)[0];
        CHECK(through.a == doctest::Approx(1 - std::exp(-0.5 * 1.6)).epsilon(1e-4));
        CHECK(through.g == doctest::Approx(0.2 * through.a).epsilon(1e-3));
        CHECK(volume::march(fog, {}, Vec3{0, 1, 0}, 0.5f, steps)[0].a ==
              doctest::Approx(1 - std::exp(-0.5)).epsilon(1e-4));
    }
}
