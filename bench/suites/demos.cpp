// Each demo as it opens, at 1280x720 on two threads, with its panels.

#include <benchmark/benchmark.h>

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

[[maybe_unused]] const bool demos_registered = [] {
    for (const demos::DemoInfo& info : demos::all_demos()) {
        benchmark::RegisterBenchmark(("demo/" + info.name).c_str(), demo_frame, info)
            ->Iterations(120)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

}  // namespace
}  // namespace multum::bench
