#include <limits>

#include "multum/billboard.hpp"
#include "multum/skeleton.hpp"
#include "multum/spline.hpp"
#include "support/checks.hpp"
#include "support/random.hpp"

using namespace multum;
using test::distance;

namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

/// How far `m` is from a rotation and a translation.
float distortion(const Mat4& m) {
    const Vec3 x = m.column[0].xyz(), y = m.column[1].xyz(), z = m.column[2].xyz();
    return distance(cross(x, y), z) + distance(cross(y, z), x) + distance(cross(z, x), y) + std::abs(length(x) - 1);
}

}  // namespace

TEST_CASE("a billboard is the inverse of a camera that stands there and looks away from the viewer") {
    test::Random random(1);
    for (int i = 0; i < 100; ++i) {
        const Vec3 position = random.vec3(5), viewer = random.vec3(5), up = random.vec3(2), point = random.vec3(1);
        const Mat4 there_and_back = look_at(position, position * 2 - viewer, up) * billboard(position, viewer, up);
        CHECK(distance(transform_point(there_and_back, point), point) < 1e-4f);
    }
}

TEST_CASE("an axial billboard turns by the viewer's bearing, however high the viewer is") {
    const Vec3 position = {1, 2, 3}, corner = {1, 2, 0.5f};
    for (int bearing = 0; bearing < 360; bearing += 25) {
        const Angle turn = degrees(bearing);
        const Vec3 viewer = position + Vec3{4 * sin(turn), static_cast<float>(bearing - 100), 4 * cos(turn)};
        CHECK(distance(transform_point(axial_billboard(position, viewer), corner),
                       transform_point(translate(position) * rotate(turn, {0, 1, 0}), corner)) < 1e-4f);
    }
    // Along x, with the viewer toward (0, 3, 4) of it: the front is (0, 3, 4) / 5, and the right is top x front.
    const Mat4 beam = axial_billboard({}, {7, 3, 4}, {2, 0, 0});
    CHECK(distance(transform_point(beam, Vec3{5, 1, 10}), Vec3{0, -4, 3} + Vec3{1, 0, 0} + Vec3{0, 6, 8}) < 1e-5f);
}

TEST_CASE("a billboard keeps its shape where the viewer gives it no direction, or is very near or far") {
    CHECK(billboard({1, 2, 3}, {1, 2, 3}) == translate({1, 2, 3}));
    CHECK(axial_billboard({1, 2, 3}, {1, 9, 3}) == translate({1, 2, 3}));
    for (const Vec3 up : {Vec3{0, 1, 0}, Vec3{0, 0, -1}, Vec3{0.3f, 0.7f, -0.2f}}) {
        for (const Vec3 viewer : {up * 3, -up, Vec3{}, Vec3{1e30f, 2e30f, 0}, Vec3{1e-30f, 0, 2e-30f}}) {
            CHECK(distortion(billboard({}, viewer, up)) < 1e-5f);
            CHECK(distortion(axial_billboard({}, viewer, up)) < 1e-5f);
        }
    }
    CHECK_ERROR(billboard({}, {infinity, 0, 0}), "must be finite");
    CHECK_ERROR(axial_billboard({}, {1, 0, 0}, {}), "axis is (0, 0, 0)");
}

TEST_CASE("with even keys, a spline is Catmull and Rom's, across the seam too") {
    const Spline<float> loop({{0, 16}, {2, 32}, {4, 80}, {6, 0}}, {.period = 8});
    // Midway, the four nearest keys weigh (-1, 9, 9, -1) / 16.
    CHECK(loop.value(3) == -1 + 9 * 2 + 9 * 5 - 0);
    CHECK(loop.value(7) == -5 + 9 * 0 + 9 * 1 - 2);
    CHECK(loop.value(-1) == loop.value(7));
    CHECK(loop.value(8003) == loop.value(3));
    // At a key, the speed is the slope from one neighbor to the other.
    CHECK(loop.velocity(0) == (32 - 0) / 4);
}

TEST_CASE("with uneven keys, a spline follows a parabola exactly") {
    const auto parabola = [](float t) { return Vec3{3 * t * t - t, 2 - t * t, 5 * t}; };
    std::vector<Keyframe<Vec3>> keys;
    for (const float t : {-1.f, -0.2f, 0.1f, 1.5f, 1.7f, 3.f}) keys.push_back({t, parabola(t)});
    const Spline<Vec3> curve(keys);
    for (int tenths = -2; tenths <= 17; ++tenths) {
        const float t = static_cast<float>(tenths) / 10;
        CHECK(distance(curve.value(t), parabola(t)) < 1e-5f);
        CHECK(distance(curve.velocity(t), {6 * t - 1, -2 * t, 5}) < 1e-4f);
    }
}

TEST_CASE("a loop meets each key, with the same speed on both sides") {
    test::Random random(2);
    for (int count = 1; count <= 6; ++count) {
        std::vector<Keyframe<Vec2>> keys;
        float time = -2;
        for (int i = 0; i < count; ++i, time += random.between(0.5f, 2)) keys.push_back({time, random.vec2(1)});
        const Spline<Vec2> loop(keys, {.period = time + 2});
        for (const auto& [t, value] : keys) {
            // Differences over h are off by h / 2 times the acceleration, which these keys keep under 80.
            constexpr float h = 1 / 1024.f;
            CHECK(distance(loop.value(t), value) < 1e-5f);
            CHECK(distance((loop.value(t + h) - value) / h, loop.velocity(t)) < 0.04f);
            CHECK(distance((value - loop.value(t - h)) / h, loop.velocity(t)) < 0.04f);
        }
    }
}

TEST_CASE("an open spline stands still beyond its ends, and a linear one is made of chords") {
    const std::vector<Keyframe<float>> keys = {{1, 10}, {2, 14}, {6, 2}};
    const Spline<float> open(keys), chords(keys, {.period = 7, .linear = true}), lone(std::vector{keys[0]});
    CHECK(Vec2{open.value(0), open.velocity(0)} == Vec2{10, 0});
    CHECK(Vec2{open.value(1), open.velocity(1)} == Vec2{10, 4});
    CHECK(distance(Vec2{open.value(6), open.velocity(6)}, {2, -3}) < 1e-5f);
    CHECK(Vec2{open.value(9), open.velocity(9)} == Vec2{2, 0});
    CHECK(Vec2{lone.value(1), lone.velocity(1)} == Vec2{10, 0});
    CHECK(Vec2{chords.value(3), chords.velocity(3)} == Vec2{11, -3});
    CHECK(Vec2{chords.value(0), chords.velocity(0)} == Vec2{6, 4});

    CHECK_ERROR(Spline<float>({}, {}), "at least one key");
    CHECK_ERROR(Spline<float>({{1, 0}, {1, 5}}, {}), "key 1 is at time 1: it must be later");
    CHECK_ERROR(Spline<float>({{1, infinity}}, {}), "key 0 is NaN or infinite");
    CHECK_ERROR(Spline<float>(keys, {.period = 5}), "longer than the 5 that its keys span");
    CHECK_ERROR(open.value(infinity), "the time must be finite");
}

TEST_CASE("a joint turns about itself, and takes along its children alone") {
    const Skeleton arm({{"shoulder", "", translate({0, 5, 0})},
                        {"elbow", "shoulder", translate({3, 0, 0})},
                        {"badge", "shoulder", translate({1, 0, 0})},
                        {"wrist", "elbow", translate({2, 0, 0})}});
    const auto place = [&](const std::vector<Mat4>& pose, const char* joint) {
        return transform_point(pose[arm.index_of(joint)], Vec3{});
    };
    CHECK(place(arm.pose(), "wrist") == Vec3{5, 5, 0});

    // The upper arm goes up. The forearm then turns a further quarter, to -x, and is stretched along itself.
    const Mat4 quarter = rotate(degrees(90), {0, 0, 1});
    const auto pose =
        arm.pose({{"elbow", quarter}, {"shoulder", quarter}, {"elbow", scale({2, 1, 1})}}, translate({10, 0, 7}));
    CHECK(place(pose, "elbow") == Vec3{10, 8, 7});
    CHECK(place(pose, "wrist") == Vec3{6, 8, 7});
    CHECK(place(pose, "badge") == Vec3{10, 6, 7});

    CHECK_ERROR(arm.pose({{"knee"}}), "no joint named 'knee'");
    CHECK_ERROR(Skeleton({Joint{"a", "b"}, Joint{"b"}}), "'a' hangs from 'b', which must come earlier");
    CHECK_ERROR(Skeleton({Joint{"a"}, Joint{"a"}}), "two joints are named 'a'");
    CHECK_ERROR(Skeleton({Joint{"a"}, Joint{}}), "joint 1 has no name");
}
