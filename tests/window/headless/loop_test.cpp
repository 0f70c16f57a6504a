#include "multum/file.hpp"
#include "multum/materials.hpp"
#include "multum/window.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"
#include "window/loop/utf8_arguments.hpp"

using namespace multum;

namespace {

/// Runs a student's program whose red counts its steps and whose green follows `t`. Returns how often it drew.
int run_counter(std::vector<const char*> words, int close_at = -1) {
    words.insert(words.begin(), "counter");
    Window window(static_cast<int>(words.size()), words.data(), {.width = 3, .height = 2});
    int steps = 0, draws = 0;
    bool green = false;
    window.run(
        [&](float dt, const Input& input) {
            CHECK(dt == 1.f / 60);
            if (input.pressed('t')) green = !green;
            if (steps++ == close_at) window.close();
            window.play(std::vector<float>(10, 0.5f));
        },
        [&](Frame& frame) {
            ++draws;
            frame.view({}, {.rect = Rect{0, 0, 1, 1}})
                .clear({static_cast<float>(steps) / 255, green ? 1.f : 0.f, 0, 0.5f});
        });
    return draws;
}

Rgba8 pixel_in(const char* file) { return load_image(file).at(0, 0); }

}  // namespace

TEST_CASE("any program on a Window runs headless from its command line") {
    const test::CurrentFolder folder;
    save_bytes("multum-script 1\n0.1 key t\n0.5 end\n", "script.txt");

    SUBCASE("to the script's end, drawing only the frame that is saved, which is opaque") {
        CHECK(run_counter({"-o", "last.png", "--script", "script.txt", "--size=5x4"}) == 1);
        CHECK(pixel_in("last.png") == Rgba8{31, 255, 0, 255});
        CHECK(load_image("last.png").pixels().size() == 5 * 4);
    }
    SUBCASE("a range of numbered frames") {
        CHECK(run_counter({"-o", "f%04d.ppm", "--script", "script.txt", "--first-frame", "5", "--frames", "2"}) == 2);
        CHECK(pixel_in("f0005.ppm") == Rgba8{6, 0, 0});
        CHECK(pixel_in("f0006.ppm") == Rgba8{7, 255, 0});
        CHECK(folder.file_count() == 3);
    }
    SUBCASE("until it closes itself") {
        run_counter({"-o", "last.ppm", "--frames", "100"}, 3);
        CHECK(pixel_in("last.ppm") == Rgba8{4, 0, 0});
        CHECK_ERROR(run_counter({"-o", "none.ppm", "--first-frame", "9"}, 3), "ended at frame 3");
    }
    SUBCASE("with screenshots that overwrite nothing") {
        save_bytes("mine", "screenshot-1.png");
        save_bytes("multum-script 1\n0.1 key f12\n0.2 key escape\n9 end\n", "script.txt");
        run_counter({"-o", "last.ppm", "--script", "script.txt"});
        CHECK(load_bytes("screenshot-1.png") == "mine");
        CHECK(pixel_in("screenshot-2.png") == Rgba8{7, 0, 0});
        CHECK(pixel_in("last.ppm") == Rgba8{13, 0, 0});
    }
}

TEST_CASE("a Window leaves a program its own arguments, and refuses bad ones") {
    const char* words[] = {"program", "a.ply", "--threads", "3", "--mine", "--reference", "b.ppm"};
    Window window(7, words);
    CHECK(window.arguments() == std::vector<std::string>{"a.ply", "--mine", "b.ppm"});
    CHECK(window.options().frame.threads == 3);
    CHECK(window.options().frame.pipeline == Pipeline::reference);
    CHECK_ERROR(window.argument(3, "a texture"), "argument 4 is missing: give a texture");
    CHECK_ERROR(window.play({}, 0), "samples a second is 0");

    CHECK_ERROR(run_counter({"-o"}), "-o needs a value");
    CHECK_ERROR(run_counter({"--size", "800"}), "--size is '800'");
    CHECK_ERROR(run_counter({"--size", "0x5"}), "the width is 0");
    CHECK_ERROR(run_counter({"--frames", "1.5"}), "--frames is '1.5'");
    CHECK_ERROR(run_counter({"--first-frame", "-1"}), "the first frame is -1");
    CHECK_ERROR(run_counter({"--frames", "1e10"}), "--frames is '1e10': that is far too large");
    CHECK_ERROR(run_counter({"--msaa", "2"}), "--msaa is '2': it must be 1 or 4");
    CHECK_ERROR(Window({.trace = PixelPlace{800, 0}}).options(), "the traced pixel's x is 800");
}

TEST_CASE("a Window warns of an option that nothing has read") {
    struct Listener final : App {
        std::vector<std::string> warnings;
        void update(float /*dt*/, const Input& /*input*/) override {}
        void draw(Frame& frame) const override { frame.view().fill(Unlit{}); }
        void warn(const std::string& message) override { warnings.push_back(message); }
    };
    const test::CurrentFolder folder;
    const char* words[] = {"program", "a.ply", "--thread", "1", "-o", "a.ppm"};
    Window window(6, words, {.width = 3, .height = 2});
    CHECK(window.argument(0, "a model") == "a.ply");
    Listener unread, read;
    window.run(unread);
    REQUIRE(unread.warnings.size() == 1);
    CHECK(unread.warnings[0].starts_with("\"--thread\" is none of the options: -o FILE"));
    CHECK_ERROR(window.argument(1, "a texture"), "argument 2 must be a texture, and \"--thread\" is none");

    CHECK(window.arguments().size() == 3);
    window.run(read);
    CHECK(read.warnings.empty());
}

TEST_CASE("only a frame's number is put into an output pattern") {
    CHECK(Window::numbered_name("a%04d.png", 7) == "a0007.png");
    CHECK(Window::numbered_name("%d/%02d", 123) == "123/123");
    CHECK(Window::numbered_name("%s%n 100%-%03d%", 7) == "%s%n 100%-007%");
    CHECK(Window::numbered_name("50%.png%0", 7) == std::nullopt);
}

TEST_CASE("an output that cannot be saved is refused before the first step") {
    const test::CurrentFolder folder;
    for (const char* name : {"0", "1", "folder.png", "f2.png"}) std::filesystem::create_directory(name);
    const std::pair<const char*, const char*> cases[] = {{"a.jpg", "a.jpg: cannot tell which format"},
                                                         {"a%02d", "a00: cannot tell which format"},
                                                         {"absent/a.png", "the folder \"absent\" does not exist"},
                                                         {"folder.png", "folder.png: this is a folder"},
                                                         {"f%d.png", "f2.png: this is a folder"},
                                                         {"%d/a.png", "the folder \"2\" does not exist"}};
    int steps = 0;
    const auto run = [&](Window& window) {
        window.run([&](float, const Input&) { ++steps; }, [](Frame& frame) { frame.view().fill(Unlit{}); });
    };
    for (const auto& bad : cases) {
        Window window({.width = 1, .height = 1, .output = bad.first, .frames = 3});
        CHECK_ERROR(run(window), bad.second);
    }
    CHECK(steps == 0);
    CHECK(folder.file_count() == 4);

    // A program may make the folder between reading its command line and running.
    Window window({.width = 1, .height = 1, .output = "%d/a.png", .frames = 3});
    std::filesystem::create_directory("2");
    run(window);
    CHECK(pixel_in("2/a.png") == Rgba8{255, 255, 255});
}

TEST_CASE("a script's screenshots are numbered in turn, round those that are there") {
    const test::CurrentFolder folder;
    save_bytes("mine", "screenshot-2.png");
    save_bytes("multum-script 1\n0 key f12\n0.1 key f12\n0.2 key f12\n", "script.txt");
    run_counter({"-o", "last.ppm", "--script", "script.txt"});
    CHECK((pixel_in("screenshot-1.png").r == 1 && pixel_in("screenshot-3.png").r == 7 &&
           pixel_in("screenshot-4.png").r == 13));
    CHECK(load_bytes("screenshot-2.png") == "mine");
}

TEST_CASE("words in Windows' code page become UTF-8, and a program's own are left alone") {
    // Code page 1252 has an e with an acute, but no Cyrillic letters.
    const std::string cafe = "caf\xC3\xA9", zhe = "\xD0\x96.png", ya = "\xD0\xAF.png";
    const detail::Spellings line[] = {{"caf\xE9", cafe}, {"?.png", zhe}, {"-o", "-o"}, {"?.png", ya}};
    std::vector<std::string> words = {"caf\xE9", "--added", "?.png", "-o", "?.png"};
    const std::vector<std::string> expected = {cafe, "--added", zhe, "-o", ya};
    detail::respell(words, line);
    CHECK(words == expected);
    detail::respell(words, line);
    CHECK(words == expected);
}
