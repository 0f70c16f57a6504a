#include "multum/arcball.hpp"
#include "multum/script.hpp"
#include "support/checks.hpp"
#include "window/loop/mixer.hpp"

using namespace multum;

namespace {

/// A ball that reaches this frame's corners has a radius of 500.
constexpr Vec2 size = {800, 600};

Script script_of(const std::string& events) { return Script("multum-script 1\n" + events); }

/// The input of each step of a script.
std::vector<Input> steps_of(const Script& script) {
    std::vector<Input> steps;
    Input input;
    for (int step = 0; step <= script.last_step(); ++step) {
        script.feed(step, size, input);
        input.advance(size);
        steps.push_back(input);
    }
    return steps;
}

Camera steered(const std::string& events, const Camera& home = {.eye = {0, 0, 5}},
               const Bounds& scene = {{-1, -1, -1}, {1, 1, 1}}) {
    Arcball arcball(home, scene);
    for (const Input& input : steps_of(script_of(events))) arcball.update(input);
    return arcball.camera();
}

Vec2 pixel_of(Vec3 p, const Camera& camera) {
    const Vec4 clip = camera.clip_from_view(size.x / size.y) * camera.view_from_world() * Vec4{p.x, p.y, p.z, 1};
    return Vec2{1 + clip.x / clip.w, 1 - clip.y / clip.w} * size / 2;
}

}  // namespace

TEST_CASE("a slow step loses no key press, and no part of a drag") {
    using Kind = Event::Kind;
    Input input;
    for (int i = 0; i < 2; ++i) {
        input.push({Kind::press, key('t')});
        input.push({Kind::release, key('t')});
    }
    input.push({.position = {10, 20}});
    input.push({Kind::press, Key::mouse_left});
    input.push({.position = {15, 18}});
    input.push({Kind::release, Key::mouse_left});
    input.push({.position = {99, 99}});

    input.advance(size);
    CHECK((input.pressed('t') && input.released('T') && !input.held('t')));
    input.advance(size);
    CHECK((input.pressed('t') && input.pressed(Key::mouse_left)));
    CHECK(input.mouse() == Vec2{10, 20});
    CHECK(input.drag(Key::mouse_left) == Vec2{});
    input.advance(size);
    CHECK(!input.pressed('t'));
    CHECK(input.drag(Key::mouse_left) == Vec2{5, -2});
    CHECK(input.drag(Key::mouse_right) == Vec2{});
    input.advance(size);
    CHECK(input.motion() == Vec2{84, 81});
    CHECK(input.drag(Key::mouse_left) == Vec2{});
}

TEST_CASE("a script's events fall on their steps, however the file was saved") {
    const std::string plain =
        "# a comment\nmultum-script 1\n\n0.1 key W 0.2  # held\n0.5 drag right 0.25 30px 0.5 90px 1\n"
        "2 wheel -3 0.1\n2.5 click left +0.5 1\n3 press page_up\n4 end";
    std::string windows = "\xEF\xBB\xBF";
    for (const char c : plain) windows += c == '\n' ? "\r\n" : c == ' ' ? "\t" : std::string(1, c);

    std::string old_mac = plain;
    std::replace(old_mac.begin(), old_mac.end(), '\n', '\r');

    for (const std::string& text : {plain, windows, old_mac}) {
        const std::vector<Input> steps = steps_of(Script(text));
        REQUIRE(steps.size() == 241);
        CHECK((!steps[5].held('w') && steps[6].pressed('w') && steps[17].held('w') && steps[18].released('w')));
        CHECK(steps[30].pressed(Key::mouse_right));
        CHECK(steps[30].mouse() == Vec2{200, 30});
        CHECK(steps[60].mouse() == Vec2{300, 60});
        CHECK(steps[90].mouse() == Vec2{400, 90});
        CHECK(steps[90].released(Key::mouse_right));
        CHECK((steps[120].wheel() == -0.5f && steps[125].wheel() == -0.5f && steps[126].wheel() == 0));
        CHECK((steps[151].pressed(Key::mouse_left) && steps[152].released(Key::mouse_left)));
        CHECK(steps[151].mouse() == Vec2{400, 600});
        CHECK(steps[240].held(Key::page_up));
    }
}

TEST_CASE("a bad script's error names the line and the cause") {
    CHECK_ERROR(Script("", "a.txt"), "a.txt: the script is empty");
    CHECK_ERROR(Script("0 key t", "a.txt"), "a.txt: line 1: a script must be UTF-8 text that begins");
    CHECK_ERROR(Script("\nmultum-script 2"), "line 2: the script is of version '2'");
    CHECK_ERROR(script_of("0 key t\n1 jump"), "line 3: 'jump' is no event");
    CHECK_ERROR(script_of("0 key tee"), "line 2: 'tee' is no key");
    CHECK_ERROR(script_of("0 click top 0 0"), "'top' is no button");
    CHECK_ERROR(script_of("0 move 0.5"), "y is missing");
    CHECK_ERROR(script_of("0 move 400 300"), "for pixels, add 'px'");
    CHECK_ERROR(script_of("0,5 key t"), "the time is '0,5': write a decimal point");
    CHECK_ERROR(script_of("nan key t"), "the time is 'nan'");
    CHECK_ERROR(script_of("0 key t -1"), "the duration is negative");
    CHECK_ERROR(script_of("2 key t\n1 key t"), "line 3: the time is earlier");
    CHECK_ERROR(script_of("0 press t t"), "'t' is one word too many");
    CHECK_ERROR(script_of("1 end\n2 key t"), "line 3: nothing may follow 'end'");
}

TEST_CASE("the arcball turns the scene by twice the arc that is dragged") {
    // 250 pixels of 500 is an arc of asin(1/2) = 30 degrees. The scene turns by 60, so the eye goes 60 the other way.
    const float far_side = 5 * std::sqrt(0.75f);
    CHECK(test::distance(steered("0 drag left 400px 300px 650px 300px 1").eye, {-far_side, 0, 2.5f}) < 1e-4f);
    const Camera from_above = steered("0 drag left 400px 300px 400px 550px 0");
    CHECK(test::distance(from_above.eye, {0, far_side, 2.5f}) < 1e-4f);
    CHECK(test::distance(from_above.up, {0, 0.5f, -far_side / 5}) < 1e-4f);

    const Camera round_trip = steered(
        "0 move 0.2 0.3\n0 press mouse_left\n1 move 0.2 0.3 0.9 0.1 1\n3 move 0.9 0.1 0.6 0.95 1\n"
        "5 move 0.6 0.95 0.2 0.3 1");
    CHECK(test::distance(round_trip.eye, {0, 0, 5}) < 1e-3f);
    CHECK(test::distance(round_trip.up, {0, 1, 0}) < 1e-3f);
    CHECK(steered("0 move 0.1 0.1 0.9 0.9 1").eye == Vec3{0, 0, 5});
}

TEST_CASE("the arcball pans with the mouse and zooms within bounds") {
    for (const char* how : {"0 drag right", "0 drag middle", "0 press shift\n0 drag left"}) {
        const Camera panned = steered(how + std::string(" 400px 300px 520px 250px 1"));
        CHECK(test::distance(pixel_of({}, panned), {520, 250}) < 0.01f);
    }
    CHECK(steered("0 wheel 5").eye == Vec3{0, 0, 2.5f});
    CHECK(steered("0 wheel -5", {.orthographic_height = 3}).orthographic_height == 6);
    CHECK(steered("0 wheel -9999").eye == Vec3{0, 0, 5000});

    // Here floats are 1/16 apart, so a thousandth of the distance would put the eye on its target.
    const Bounds remote = {{1e6f, 1e6f, 1e6f}, {1e6f + 2, 1e6f + 2, 1e6f + 2}};
    const Camera close = steered("0 wheel 9999\n1 drag left 0 0 2 1 1", Camera::framing(remote), remote);
    CHECK(close.eye != close.target);
    CHECK_NOTHROW(static_cast<void>(close.clip_from_view(1) * close.view_from_world()));
}

TEST_CASE("sounds are resampled, summed and clamped") {
    detail::Mixer mixer;
    const float slow[] = {0, 0.5f}, loud[] = {0.25f, NAN, 0.75f};
    mixer.add(slow, 22050);  // becomes 0, 0.25, 0.5, 0.5
    std::vector<float> heard(1);
    mixer.take(heard);
    mixer.add({loud, 1}, 44100);
    mixer.take(heard);
    CHECK(heard[0] == 0.5f);
    mixer.add({loud + 2, 1}, 44100);
    mixer.add({loud + 1, 1}, 44100);
    heard.resize(3);
    mixer.take(heard);
    CHECK(heard == std::vector<float>{1, 0.5f, 0});
}

TEST_CASE("each step of a long script finds its own events among the rest") {
    // Were each step to look at each line, or to move up all that waits, this would take billions of operations.
    constexpr int count = 60'000;
    std::string events = "0 wheel 60000 1000\n";
    for (int i = 0; i < count; ++i) events += "0 key a\n";
    for (int second = 0; second < count / steps_per_second; ++second) {
        for (int i = 0; i < 10; ++i) events.append(std::to_string(second)).append(" key b 0.5\n");
    }
    const Script script = script_of(events + "1000 end");

    Input input;
    int taps = 0, holds = 0;
    float notches = 0;
    for (int step = 0; step < 2 * count; ++step) {
        script.feed(step, size, input);
        input.advance(size);
        taps += input.pressed('a') ? 1 : 0;
        holds += input.released('b') ? 1 : 0;
        notches += input.wheel();
    }
    CHECK(taps == count);
    CHECK(holds == count / steps_per_second);
    CHECK(notches == count);
}
