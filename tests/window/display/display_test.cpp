#include "cube/cube.hpp"
#include "framework/rehearsal.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"
#include "window/display/desktop.hpp"

using namespace multum;
using test::eventually;

namespace {

/// What the cube demo draws headless after these events.
Image expected(int width, int height, const std::string& events) {
    demos::Rehearsal cube(demos::cube_demo(), {.width = width, .height = height});
    cube.play("0 key f1\n" + events);
    return cube.image();
}

}  // namespace

TEST_CASE("the real window shows what a headless run draws, through drags, keys and resizes") {
    const test::CurrentFolder folder;
    const test::Desktop desktop;
    test::Process cube({MULTUM_PROGRAM, "demo", "cube", "--size", "320x240", "--threads", "2"}, desktop.environment());
    const auto comes_to_show = [&](const Image& image) {
        const auto shows = [&] { return desktop.capture(image.width(), image.height()) == image; };
        return eventually([&] { return cube.exit_code() || shows(); }) && !cube.exit_code();
    };

    std::string window;
    REQUIRE(eventually([&] {
        window = desktop.xdotool("search --onlyvisible --name multum");
        return cube.exit_code() || (!window.empty() && window.find_first_not_of("0123456789") == std::string::npos);
    }));
    REQUIRE_MESSAGE(!cube.exit_code(), cube.read_line());
    // The program is ready once it has drawn its background, here beside the panel.
    const Rgba8 background = to_rgba8(demos::cube_demo().background);
    REQUIRE(eventually([&] { return desktop.capture(640, 480).at(475, 125) == background; }));
    desktop.xdotool("windowmove " + window + " 0 0 windowfocus " + window + " mousemove 300 200 key F1");
    Image before = expected(320, 240, "");
    REQUIRE(comes_to_show(before));

    std::string events;
    const std::pair<const char*, const char*> acts[] = {
        {"mousemove 100 150 mousedown 1 mousemove 190 110 mouseup 1", "1 drag left 100px 150px 190px 110px 0\n"},
        {"click 5", "2 wheel -1\n"},
        {"key t", "3 key t\n"}};
    for (const auto& act : acts) {
        INFO(std::string(act.first));
        desktop.xdotool(act.first);
        const Image after = expected(320, 240, events += act.second);
        CHECK(after != before);
        REQUIRE(comes_to_show(after));
        before = after;
    }

    // A control click turns nothing, prints the history and shows it. F2 eight times comes back to no debug view.
    desktop.xdotool("keydown ctrl mousemove 160 110 mousedown 1 mousemove 170 110 mouseup 1 keyup ctrl");
    REQUIRE(eventually([&] { return desktop.capture(320, 240).at(300, 220) != before.at(300, 220); }));
    CHECK(cube.read_line().starts_with("pixel (160, 110) begins as"));
    desktop.xdotool("mousemove 293 139 sleep 0.2 mousedown 1 sleep 0.1 mouseup 1 key F2");
    REQUIRE(eventually([&] { return desktop.xdotool("getwindowname " + window).ends_with("showing depth"); }));
    desktop.xdotool("key F2 F2 F2 F2 F2 F2 F2");
    REQUIRE(comes_to_show(before));

    // How far a drag turns depends on the frame's size, so go back to the start.
    desktop.xdotool("key r key t");
    const auto resize = [&](int width, int height) {
        return "windowsize " + window + ' ' + std::to_string(width) + ' ' + std::to_string(height) + ' ';
    };
    std::string flurry;
    for (int i = 0; i < 40; ++i) flurry += resize(1 + i * 149 % 600, 1 + i * 83 % 400) + "sleep 0.004 ";
    desktop.xdotool(flurry);
    for (const auto& size : {std::pair{1, 1}, {333, 217}, {3, 401}, {601, 2}, {127, 255}}) {
        const int width = size.first, height = size.second;
        INFO(width, "x", height);
        desktop.xdotool(resize(width, height));
        REQUIRE(comes_to_show(expected(width, height, "")));
    }

    desktop.xdotool("mousemove 50 50 key F12");
    REQUIRE(eventually([] { return std::filesystem::exists("screenshot-1.png"); }));
    CHECK(load_image("screenshot-1.png") == expected(127, 255, ""));

    desktop.xdotool("key Escape");
    REQUIRE(eventually([&] { return cube.exit_code(); }));
    CHECK(cube.exit_code() == 0);
}

TEST_CASE("in a Russian layout, the key in the place of T is still 't'") {
    const test::Desktop desktop;
    // The first key that xdotool sends resets the layout. X numbers the keys by place: 50 is shift, and 28 is T.
    desktop.xdotool("key 50");
    test::Process layout({MULTUM_SETXKBMAP, "ru"}, desktop.environment());
    REQUIRE(eventually([&] { return layout.exit_code(); }));
    REQUIRE_MESSAGE(layout.exit_code() == 0, layout.read_line());

    test::Process cube({MULTUM_PROGRAM, "demo", "cube", "--size", "640x480", "--no-ui", "--threads", "1"},
                       desktop.environment());
    const auto comes_to_show = [&](const Image& image) {
        return eventually([&] { return desktop.capture(640, 480) == image; });
    };
    REQUIRE(comes_to_show(expected(640, 480, "")));
    desktop.xdotool("search --onlyvisible --name multum windowfocus --sync key --window 0 28");
    CHECK(comes_to_show(expected(640, 480, "1 key t")));
}

TEST_CASE("with no display, the error points to the headless way") {
    for (const char* driver : {"SDL_VIDEODRIVER=x11", "SDL_VIDEODRIVER=offscreen", "SDL_VIDEODRIVER=dummy"}) {
        test::Process view({MULTUM_PROGRAM, "view"}, {driver, "ASAN_OPTIONS=detect_leaks=0"});
        REQUIRE(eventually([&] { return view.exit_code(); }));
        const std::string message = view.read_line();
        INFO(driver, message);
        CHECK(view.exit_code() == 2);
        CHECK(message.find("there is no display") != std::string::npos);
        CHECK(message.find("add -o FILE") != std::string::npos);
    }
}
