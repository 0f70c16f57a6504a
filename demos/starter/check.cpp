// check STEP: runs the tests of one step of the course, or of all if STEP is `course`.
// check [NAME]: runs the exercises' tests whose names begin with NAME. All run on this thread, for a debugger's sake.
// check NAME SECONDS FILE: the way `grade` runs one test. It gives up after SECONDS, and saves its verdict in FILE.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <multum/multum.hpp>
#include <sstream>
#include <thread>

#include "course.hpp"
#include "exercises.hpp"
#include "tests.hpp"

namespace {

std::string text_of(Vec3 v) {
    std::ostringstream text;
    text << '(' << v.x << ", " << v.y << ", " << v.z << ')';
    return text.str();
}

/// Compares `phong` with the library's material at one pixel.
std::optional<CheckFailure> check_pixel(const Fragment& f, Vec3 light) {
    constexpr Color surface = {0.7f, 0.4f, 0.15f};
    // The highlight ends abruptly where N.L is 0, and rounding may put a pixel on either side.
    if (std::abs(dot(f.normal(), normalize(light - f.position()))) < 1e-3f) return std::nullopt;

    const Vec3 theirs = rgb(phong(surface, f.position(), f.normal(), f.eye(), light));
    const Vec3 right = rgb(Phong{surface}(f.packet())[f.lane()]);
    if (length(theirs - right) <= 1 / 255.f) return std::nullopt;
    return CheckFailure{"surface " + text_of(rgb(surface)) + ", position " + text_of(f.position()) + ", normal " +
                            text_of(f.normal()) + ", eye " + text_of(f.eye()) + " and light " + text_of(light),
                        "it answers " + text_of(theirs) + ", but Phong's model gives " + text_of(right)};
}

std::optional<CheckFailure> check_phong() {
    std::optional<CheckFailure> failure;
    // The last two lights are behind the ball, where a highlight can leak onto its dark side.
    for (const Vec3 light : {Vec3{0, 0, 5}, Vec3{-2, 3, 2}, Vec3{3, 0, -6}, Vec3{-1, -2, -4}}) {
        // The reference pipeline shades one pixel at a time on this thread, so this shader may keep what it finds.
        Frame frame(48, 48, {.threads = 1, .pipeline = Pipeline::reference});
        const View view = frame.view({.eye = {0.3f, 0.2f, 3}}, {.lights = {point_light(light)}});
        const auto shader = [&](const Fragment& f) {
            if (!failure) failure = check_pixel(f, light);
            return Color{};
        };
        view.draw(sphere(), shader, {.cull = Cull::back});
    }
    return failure;
}

std::optional<CheckFailure> run(std::string_view test) {
    if (test == "coverage") return check_coverage(covers);  // check_top_left_rule would insist on that one
    if (test == "perspective") return check_interpolation(perspective_weights);
    if (test == "pyramid") return check_downsampling(next_level);
    if (test == "pyramid-odd") return check_downsampling(next_level, ImageSides::any);
    if (test == "trilinear-level") return check_level(mip_level);
    if (test == "trilinear-filter") return check_trilinear(trilinear);
    if (test == "phong") return check_phong();
    return textbook::course::check(test, textbook::course::yours());
}

std::vector<const char*> tests_named(std::string_view word) {
    std::vector<const char*> names;
    for (const Test& test : course_tests) {
        const std::string_view name = test.name;
        if (word == "course" || word == name || word == name.substr(0, name.find('-'))) names.push_back(test.name);
    }
    for (const Test& test : tests) {
        if (std::string_view(test.name).starts_with(word)) names.push_back(test.name);
    }
    return names;
}

/// "passed", or what went wrong.
std::string verdict_on(std::string_view test) try {
    const std::optional<CheckFailure> failure = run(test);
    return failure ? describe(*failure) : "passed";
} catch (const std::exception& error) {
    return std::string("It throws: ") + error.what();
} catch (...) {
    return "It throws something that is not a std::exception.";
}

void run_for_grader(const char* test, int seconds, const char* file) {
    std::thread([=] {
        std::this_thread::sleep_for(std::chrono::seconds(seconds));
        save_bytes("It gave no answer within " + std::to_string(seconds) + " s. Is there an endless loop?", file);
        std::_Exit(1);
    }).detach();
    save_bytes(verdict_on(test), file);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc == 4) {
        run_for_grader(argv[1], std::stoi(argv[2]), argv[3]);
        return 0;
    }

    int ran = 0, failed = 0;
    for (const char* name : tests_named(argc == 2 ? argv[1] : "")) {
        if (argc > 2) break;
        std::printf("%s: ", name);
        std::fflush(stdout);
        const std::string verdict = verdict_on(name);
        std::puts(verdict.c_str());
        ++ran;
        if (verdict != "passed") ++failed;
    }
    if (ran > 0) return failed > 0 ? 1 : 0;

    std::fputs("name a step of the course by its number, or one of its tests, or `course` for them all:\n", stderr);
    for (const Test& test : course_tests) std::fprintf(stderr, "  %s\n", test.name);
    std::fputs("or name one of the exercises' tests, or none to run them all:\n", stderr);
    for (const Test& test : tests) std::fprintf(stderr, "  %s\n", test.name);
    return 2;
}
