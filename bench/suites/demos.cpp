// Each demo and lesson as it opens, at 1280x720 on two threads, with its panels.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <filesystem>

#include "framework/lesson.hpp"
#include "framework/rehearsal.hpp"
#include "support/timing.hpp"

namespace multum::bench {
namespace {

/// One frame is an update and a draw.
void demo_frame(benchmark::State& state, const demos::DemoInfo& info) {
    demos::Rehearsal rehearsal(info, {.width = 1280, .height = 720, .show_ui = true, .threads = 2});
    const auto frame = [&] {
        rehearsal.step();
        benchmark::DoNotOptimize(&rehearsal.image());
    };
    for (int i = 0; i < 3; ++i) frame();  // the panels find their size

    BestTime best;
    for ([[maybe_unused]] auto round : state) best.run(frame);
    state.counters["best_ms"] = best.ms();
}

/// Keeps the time of each frame that another app draws.
struct Stopwatch final : App {
    App& timed;
    std::vector<double>& milliseconds;

    Stopwatch(App& app, std::vector<double>& times) : timed(app), milliseconds(times) {}
    void update(float dt, const Input& input) override { timed.update(dt, input); }
    void draw(Frame& frame) const override { timed.draw(frame); }
    void finished(const Frame& /*frame*/, const FrameReport& report) override {
        milliseconds.push_back(report.milliseconds);
    }
};

/// A lesson has a loop of its own, so it runs first, and its times are handed in afterwards. Its work is all in `draw`.
void lesson_frame(benchmark::State& state, const demos::Lesson& lesson) {
    const std::filesystem::path last_frame = std::filesystem::temp_directory_path() / "multum-bench-lesson.ppm";
    const auto headless = [&](WindowOptions options) {
        options.frame.threads = 2;
        options.output = last_frame.string();
        options.frames = static_cast<int>(state.max_iterations);
        options.draw_every_frame = true;
        return options;
    };
    std::vector<double> milliseconds;
    const auto run = [&](App& app, Window& window) {
        Stopwatch stopwatch(app, milliseconds);
        window.run(stopwatch);
    };
    demos::run_lesson(lesson, {headless, run});
    std::filesystem::remove(last_frame);

    auto next = milliseconds.begin();
    for ([[maybe_unused]] auto round : state) state.SetIterationTime(*next++ / 1000);
    state.counters["best_ms"] = *std::min_element(milliseconds.begin(), milliseconds.end());
}

[[maybe_unused]] const bool demos_registered = [] {
    for (const demos::DemoInfo& info : demos::all_demos()) {
        benchmark::RegisterBenchmark(("demo/" + info.name).c_str(), demo_frame, info)
            ->Iterations(120)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
    }
    for (const demos::Lesson& lesson : demos::all_lessons()) {
        benchmark::RegisterBenchmark(("demo/" + lesson.name).c_str(), lesson_frame, lesson)
            ->Iterations(120)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

}  // namespace
}  // namespace multum::bench
