// What takes a process of its own to test: sound, and Ctrl-C.

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstring>
#include <thread>

#include "multum/file.hpp"
#include "multum/multum.hpp"
#include "multum/window.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"
#include "window/display/desktop.hpp"

using namespace multum;
using test::eventually;

namespace {

/// How many samples of this value SDL's disk driver has written.
long samples_written(float value) {
    std::error_code absent;
    if (std::filesystem::file_size("sound.raw", absent) == 0 || absent) return 0;
    const std::string bytes = load_bytes("sound.raw");
    std::vector<float> samples(bytes.size() / sizeof(float));
    std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
    return test::count(samples, value);
}

}  // namespace

// The next test runs this one, in the environment that it needs.
TEST_CASE("beeper" * doctest::skip()) {
    Window window({.width = 8, .height = 8, .frames = 1000});
    int steps = 0;
    window.run(
        [&](float /*dt*/, const Input& /*input*/) {
            if (steps++ == 0) window.play(std::vector<float>(2205, 0.25f), 22050);
            if (std::filesystem::exists("sound.raw") ? samples_written(0.25f) >= 4410 : steps > 3) window.close();
        },
        [](Frame& /*frame*/) {});
    CHECK(steps < 1000);
}

TEST_CASE("a sound reaches SDL whole, and having no device is no error") {
    const test::CurrentFolder folder;
    const test::Desktop desktop;
    const auto beep = [&](const char* driver, const char* file) {
        std::vector<std::string> environment = desktop.environment();
        environment.insert(environment.end(), {driver, file});
        test::Process beeper({"/proc/self/exe", "--test-case=beeper", "--no-skip"}, environment);
        REQUIRE(eventually([&] { return beeper.exit_code(); }));
        CHECK(beeper.exit_code() == 0);
    };
    beep("SDL_AUDIODRIVER=absent", "SDL_DISKAUDIOFILE=sound.raw");
    beep("SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=absent/sound.raw");
    CHECK(folder.file_count() == 0);
    beep("SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=sound.raw");
    CHECK(samples_written(0.25f) == 4410);  // a tenth of a second
}

TEST_CASE("Ctrl-C goes to the program's own threads, and never to a frame's helpers") {
    const auto takes_interrupts = [] {
        sigset_t held;
        pthread_sigmask(SIG_BLOCK, nullptr, &held);
        return sigismember(&held, SIGINT) == 0;
    };
    const bool took_them_before = takes_interrupts();
    const std::thread::id caller = std::this_thread::get_id();
    std::atomic<int> on_helpers = 0;
    std::atomic<int> open_to_interrupts = 0;

    Frame frame(256, 256, {.threads = 3});
    REQUIRE(eventually([&] {
        frame.view(Camera{}).fill([&](const Fragment&) {
            if (std::this_thread::get_id() != caller) {
                ++on_helpers;
                open_to_interrupts += static_cast<int>(takes_interrupts());
            }
            return gray(1);
        });
        return on_helpers > 0;
    }));
    CHECK(open_to_interrupts == 0);
    CHECK(takes_interrupts() == took_them_before);
}

TEST_CASE("Ctrl-C during a long render leaves whole frames and nothing else") {
    for (int attempt = 0; attempt < 8; ++attempt) {
        const test::CurrentFolder folder;
        save_bytes("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "a.obj");
        test::Process render({MULTUM_PROGRAM, "render", "a.obj", "--size", "200x200", "--threads", "2", "--frames",
                              "9999", "-o", "f%04d.ppm"});
        REQUIRE(eventually([] { return std::filesystem::exists("f0001.ppm"); }));
        render.interrupt();
        REQUIRE(eventually([&] { return render.exit_code(); }));
        CHECK(render.exit_code() == 130);

        std::filesystem::remove("a.obj");
        for (const auto& file : std::filesystem::directory_iterator(".")) {
            CHECK(file.path().extension() == ".ppm");
            CHECK(file.file_size() == std::strlen("P6\n200 200\n255\n") + 200 * 200 * 3);
        }
    }
}
