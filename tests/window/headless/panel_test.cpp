#include <limits>
#include <stdexcept>

#include "multum/imgui.hpp"
#include "multum/multum.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"

using namespace multum;

// A panel's corner is at (10, 10). Under a title bar of 19 and a margin of 10, each control is 19 high with 4 between,
// so their middles are at y = 48, 71, 94 and so on. A slider runs from x = 20 to 180. A menu's first item has its
// middle 16 below the click, and the others follow 17 apart.
namespace {

constexpr Rgba8 scene = {0, 0, 255};

/// A student's program, which notes what reaches it.
struct Program {
    test::CurrentFolder folder;
    Window window;
    Panel panel{window};
    Vec2 dragged;
    int clicks = 0, steps = 0;
    std::string typed;

    explicit Program(const std::string& script, std::vector<const char*> words = {"program"})
        : window(static_cast<int>(words.size()), words.data(),
                 {.output = "last.ppm", .script = Script("multum-script 1\n" + script)}) {}

    Image run() {
        const auto update = [&](float /*dt*/, const Input& input) {
            ++steps;
            dragged += input.drag(Key::mouse_left) + input.drag(Key::mouse_right);
            if (input.pressed(Key::mouse_left)) ++clicks;
            if (input.pressed('k')) typed += 'k';
        };
        window.run(update, [](Frame& frame) {
            frame.view({.eye = {0, 0, 0.5f}, .projection = orthographic(-0.1f, 0.1f, -0.1f, 0.1f, 0, 1)})
                .draw(quad(), Unlit{to_color(scene)});
        });
        return load_image("last.ppm");
    }
};

std::ptrdiff_t covered(const Image& image) { return std::ssize(image.pixels()) - test::count(image.pixels(), scene); }

}  // namespace

TEST_CASE("a script works a panel's controls, shown or not, and the program does not see those clicks") {
    for (const bool shown : {true, false}) {
        Program program(R"(
            0.1 drag left 30px 48px 100px 48px 0.1
            0.4 drag left 100px 71px 0px 200px 0.1
            0.7 click left 28px 94px
            0.9 click left 28px 117px
            1.1 click left 60px 140px
            1.3 click left 60px 184px
            1.5 end)",
                        {"program", shown ? "word" : "--no-ui"});
        float level = 3;
        int count = 5, presses = 0;
        bool ticked = false;
        enum class Shape { cube, ball, ring } shape = Shape::cube;
        program.panel.slider("Same", level, 2, 10);
        program.panel.slider("Same", count, -4, 9);
        program.panel.check_box("Ticked", ticked);
        program.panel.button("Press", [&] { ++presses; });
        program.panel.choice("Shape", shape, {"Cube", "Ball", "Ring"});

        CHECK((covered(program.run()) > 0) == shown);
        CHECK(level == 6);
        CHECK(count == -4);
        CHECK(ticked);
        CHECK(presses == 1);
        CHECK(shape == Shape::ball);
        CHECK((program.clicks == 0 && program.dragged == Vec2{}));
        CHECK(program.window.arguments().size() == (shown ? 1 : 0));
    }
}

TEST_CASE("a drag that begins on the scene stays the program's, and a variable that no one touches is left alone") {
    Program program("0.1 drag left 400px 300px 100px 48px 0.1\n0.3 key k");
    float beyond = 12.3456f, nan = std::numeric_limits<float>::quiet_NaN();
    program.panel.slider("Beyond", beyond, 0, 1);
    program.panel.slider("NaN", nan, 0, 1);
    program.run();
    CHECK(test::distance(program.dragged, {-300, -252}) < 1e-3f);
    CHECK(program.typed == "k");
    CHECK((beyond == 12.3456f && std::isnan(nan)));
}

TEST_CASE("a right click opens the menu, and a right drag does not") {
    for (const bool is_click : {true, false}) {
        Program program(std::string(is_click ? "0.1 click right" : "0.1 drag right 300px 200px") + " 400px 200px" +
                        (is_click ? "" : " 0.1") + "\n0.4 click left 420px 233px\n0.6 end");
        bool first = false, second = false;
        program.panel.menu().check_box("First", first);
        program.panel.menu().check_box("Second", second);
        CHECK(covered(program.run()) == 0);  // with no controls of its own, the panel is not shown
        CHECK((!first && second == is_click));
        CHECK(program.clicks == (is_click ? 0 : 1));
    }
}

TEST_CASE("a panel folds up in a small window, a click opens it, and F1 hides it") {
    const auto picture = [](const char* script, const char* size) {
        Program program(script, {"program", "--size", size});
        float level = 0;
        program.panel.slider("Level", level, 0, 1);
        return program.run();
    };
    CHECK(picture("0 end", "800x500").at(14, 48) != scene);
    CHECK(picture("0 end", "800x499").at(14, 48) == scene);
    CHECK(covered(picture("0 end", "320x240")) < 100 * 19);
    CHECK(picture("0.1 click left 20px 19px\n0.3 end", "320x240").at(170, 48) != scene);
    CHECK(covered(picture("0.1 key f1", "800x500")) == 0);
}

TEST_CASE("while a panel is typed in, the keys do not reach the program, and Esc does not quit") {
    Program program(
        "0.1 click left 60px 48px\n0.3 key k\n0.4 key 7\n0.5 key backspace\n0.6 key enter\n"
        "1.2 click left 60px 48px\n1.4 key escape\n2 end");
    char name[8] = {};
    program.panel.imgui([&] { ImGui::InputText("Name", name, sizeof name); });
    program.run();
    CHECK(std::string(name) == "k");
    CHECK(program.typed.empty());
    CHECK(program.steps == 121);
}

TEST_CASE("on a dense display, a panel keeps its size in points, and its letters are not blocks") {
    Panel panel;
    panel.label("Wave", {0, 0}, {0, 0});
    const auto picture = [&](float scale) {
        Input input;
        input.advance({200, 100}, scale);
        panel.update(0.1f, input);
        Frame frame(200, 100, {.background = to_color(scene)});
        panel.draw(frame);
        return frame.image();
    };
    // Four letters of 7 by 13 points, with margins of 7 and 4.
    const Image dense = picture(2);
    CHECK((dense.at(83, 20) != scene && dense.at(85, 20) == scene));
    CHECK((dense.at(40, 41) != scene && dense.at(40, 43) == scene));

    const auto is_edge = [](Rgba8 pixel) { return pixel.r > 40 && pixel.r < 215; };
    CHECK(test::count_if(picture(1).pixels(), is_edge) == 0);
    CHECK(test::count_if(dense.pixels(), is_edge) > 20);
}

TEST_CASE("a panel refuses bad controls, and passes on what a button throws") {
    Program program("0.1 click left 28px 48px\n0.3 end");
    float level = 0;
    int index = 0;
    CHECK_ERROR(program.panel.slider("Level", level, 2, 1), "the slider 'Level' runs from 2 to 1");
    CHECK_ERROR(program.panel.slider("Level", level, 0, std::numeric_limits<float>::infinity()), "within a billion");
    CHECK_ERROR(program.panel.choice("Shape", index, {}), "the choice 'Shape' has no names");
    CHECK_ERROR(program.panel.button("Press", {}), "the button 'Press' was given an empty function");

    program.panel.button("Press", [] { throw std::domain_error("mine"); });
    CHECK_THROWS_AS(program.run(), std::domain_error);
}
