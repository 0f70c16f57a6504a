#include "multum/guides.hpp"
#include "multum/materials.hpp"
#include "multum/shapes.hpp"
#include "multum/window.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"

using namespace multum;

namespace {

/// A square that fills the middle 4x4 of an 8x8 frame. Its red counts the steps, and `c` culls it.
struct Student : App {
    int steps = 0, clicks = 0;
    mutable int draws = 0;
    bool culled = false;
    std::vector<PixelHistory> histories;
    std::vector<std::string> warnings;
    std::vector<FrameReport> reports;

    void update(float /*dt*/, const Input& input) override {
        ++steps;
        if (input.pressed(Key::mouse_left)) ++clicks;
        if (input.pressed('c')) culled = !culled;
    }
    void draw(Frame& frame) const override {
        ++draws;
        frame.view({.orthographic_height = 4})
            .draw(quad(), Unlit{Color{static_cast<float>(steps) / 255, 1, 0}},
                  {.cull = culled ? Cull::front : Cull::none});
    }
    /// Blue, over the top half.
    void draw_overlay(Frame& frame) const override {
        frame.view({}, {.scissor = Rect{0, 0, 8, 4}}).fill(Unlit{Color{0, 0, 1}});
    }
    void finished(const Frame& /*frame*/, const FrameReport& report) override { reports.push_back(report); }
    void traced(const PixelHistory& history) override { histories.push_back(history); }
    void warn(const std::string& message) override { warnings.push_back(message); }

    Image run(const std::string& events, std::vector<const char*> words = {}) {
        const test::CurrentFolder folder;
        words.insert(words.begin(), {"student", "-o", "last.ppm", "--size", "8x8"});
        Window(static_cast<int>(words.size()), words.data(),
               {.script = Script("multum-script 1\n" + events), .draw_every_frame = true})
            .run(*this);
        return load_image("last.ppm");
    }
};

/// What a window has to say of a program that draws like this.
std::vector<std::string> warnings_for(void (*picture)(Frame&)) {
    struct Other final : Student {
        void (*draw_picture)(Frame&) = nullptr;
        void draw(Frame& frame) const override { draw_picture(frame); }
    } other;
    other.draw_picture = picture;
    other.run("0.1 end");
    return other.warnings;
}

}  // namespace

TEST_CASE("a control click gets the pixel's history with time frozen, and never reaches the program") {
    Student student;
    const Image last = student.run("0 click left 3px 2px\n0.1 key control 0.1\n0.1 click left 5px 2px\n0.5 end");
    CHECK(student.clicks == 1);
    CHECK(student.steps == 31);
    CHECK(student.draws == 32);
    CHECK(last == Student().run("0.5 end"));

    // The button goes down in frame 7, after eight updates. The overlay hides this pixel, but is not in its history.
    REQUIRE(student.histories.size() == 1);
    const PixelHistory& history = student.histories[0];
    CHECK((history.x == 5 && history.y == 2 && history.visits.size() == 1));
    CHECK(history.last_color == Rgba8{8, 255, 0});
    CHECK(last.at(5, 2) == Rgba8{0, 0, 255});
}

TEST_CASE("any program takes --trace, --msaa and --show") {
    Student student;
    const Image last = student.run("0.1 end", {"--trace", "2,5", "--msaa", "4"});
    REQUIRE(student.histories.size() == 1);
    CHECK(student.histories[0].visits.size() == 4);
    CHECK(student.histories[0].last_color == last.at(2, 5));
    CHECK(Student().run("", {"--show", "normals"}) == Student().run("0 key f2\n0.1 key f2"));

    CHECK_ERROR(student.run("", {"--trace", "8,0"}), "the traced pixel's x is 8");
    CHECK_ERROR(student.run("", {"--trace", "8"}), "--trace is '8'");
    CHECK_ERROR(student.run("", {"--show", "mips"}), "mip-level");
}

TEST_CASE("F2 goes round the debug views, and leaves the overlay alone") {
    // The normal is +z, so its color is (1/2, 1/2, 1).
    const Image normals = Student().run("0 key f2\n0.1 key f2");
    CHECK(normals.at(4, 5) == Rgba8{128, 128, 255});
    CHECK(normals.at(4, 2) == Rgba8{0, 0, 255});

    std::string events;
    for (int i = 0; i < 8; ++i) events += "0 key f2\n";
    CHECK(Student().run(events + "1 end") == Student().run("1 end"));
}

TEST_CASE("a window says once why its frames are empty, whatever its overlay draws") {
    Student student;
    student.run("0.1 key c\n0.2 key c\n0.3 key c\n0.5 end");
    REQUIRE(student.warnings.size() == 1);
    CHECK(student.warnings[0].starts_with("frame 6 is empty: all 2 triangles are culled"));
    CHECK(student.draws == 31 + 2);
    for (const FrameReport& report : student.reports) {
        CHECK(report.why_empty.empty() == (report.index < 6 || (report.index >= 12 && report.index < 18)));
    }
}

TEST_CASE("a frame of one color is empty unless it was painted so") {
    const auto says = [](void (*picture)(Frame&), const char* words) {
        const std::vector<std::string> warnings = warnings_for(picture);
        REQUIRE(warnings.size() == 1);
        CHECK_MESSAGE(warnings[0].find(words) != std::string::npos, warnings[0]);
    };
    says([](Frame& frame) { frame.clear(gray(1)); }, "nothing was drawn");
    says(
        [](Frame& frame) {
            frame.view().draw(quad(), Unlit{});
            frame.clear();
        },
        "a clear that comes after");
    says(
        [](Frame& frame) {
            frame.view().draw(quad(), Unlit{}, {.cull = Cull::front});
            frame.view().draw(quad(), Unlit{}, {.model = translate({0, 0, 9})});
        },
        "in draw 1, all 2 triangles are behind the camera");

    CHECK(warnings_for([](Frame& frame) { frame.view().fill(Unlit{}); }).empty());
    // A program that asks for the reports itself needs no telling, and must not be stopped.
    CHECK(warnings_for([](Frame& frame) {
              frame.start_reports();
              CHECK(frame.reports().empty());
          }).empty());
}

TEST_CASE("the axes point along x, y and z in red, green and blue, and the grid is even") {
    // From above, 20 pixels to a unit, with the origin at the center of pixel (30, 30).
    Frame frame(61, 61);
    const Camera above = {.eye = {0, 3, 0}, .up = {0, 0, -1}, .orthographic_height = 3.05f};
    frame.view(above).draw(grid_lines(4), Unlit{});
    std::string row;
    for (int x = 8; x < 53; ++x) row += frame.image().at(x, 15) == Rgba8{} ? '.' : '#';
    CHECK(row == "..#.........#.........#.........#.........#..");
    CHECK_ERROR(grid_lines(0), "0 cells");

    frame.clear();
    frame.view(above).draw(axis_lines(), Unlit{});
    frame.view({.orthographic_height = 3.05f}).draw(axis_lines(), Unlit{});
    CHECK(frame.image().at(45, 30) == Rgba8{255, 64, 64});
    CHECK(frame.image().at(30, 15) == Rgba8{64, 255, 64});
    CHECK(frame.image().at(30, 45) == Rgba8{64, 128, 255});
    CHECK(frame.image().at(15, 30) == Rgba8{});
}
