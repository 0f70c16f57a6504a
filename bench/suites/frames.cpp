// Whole frames of each scene, on one thread and on two.

#include <benchmark/benchmark.h>

#include "support/scenes.hpp"

namespace multum::bench {
namespace {

void whole_frame(benchmark::State& state, Scene (*make)()) {
    const Scene scene = make();
    Player player(scene, static_cast<int>(state.range(0)));
    player.draw();
    for ([[maybe_unused]] auto round : state) player.draw();

    constexpr auto rate = benchmark::Counter::kIsIterationInvariantRate;
    state.counters["pixels"] = {static_cast<double>(scene.width) * scene.height, rate};
    state.counters["triangles"] = {static_cast<double>(scene.mesh.triangle_count()), rate};
}

[[maybe_unused]] const bool registered = [] {
    for (const NamedScene& scene : all_scenes()) {
        benchmark::RegisterBenchmark(("frame/" + scene.name).c_str(), whole_frame, scene.make)
            ->ArgName("threads")
            ->Arg(1)
            ->Arg(2)
            ->UseRealTime()
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

}  // namespace
}  // namespace multum::bench
