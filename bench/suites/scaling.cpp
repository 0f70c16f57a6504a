// What share of a frame only one thread can do, and so how many cores a scene could use.
//
// A frame is drawn on one thread, with each of its jobs timed. The rest of its time is serial. The jobs are then dealt
// out on paper, each to the core that is free first, as the pool would. Cores that share memory do somewhat worse.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <limits>

#include "pipeline/threads/thread_pool.hpp"
#include "support/scenes.hpp"

namespace multum::bench {
namespace {

using detail::ThreadPool;

double seconds_on(std::size_t cores, const std::vector<ThreadPool::Round>& rounds) {
    double total = 0;
    for (const ThreadPool::Round& round : rounds) {
        std::vector<double> busy_until(cores);
        for (const double job : round) *std::min_element(busy_until.begin(), busy_until.end()) += job;
        total += *std::max_element(busy_until.begin(), busy_until.end());
    }
    return total;
}

void scaling(benchmark::State& state, Scene (*make)()) {
    Player player(make(), 1);
    double best = std::numeric_limits<double>::infinity();
    for ([[maybe_unused]] auto round : state) {
        std::vector<ThreadPool::Round> rounds;
        ThreadPool::timed_rounds = &rounds;
        const auto start = std::chrono::steady_clock::now();
        player.draw();
        const double whole = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        ThreadPool::timed_rounds = nullptr;
        if (whole >= best) continue;

        best = whole;
        const double serial = whole - seconds_on(1, rounds);
        state.counters["serial_percent"] = 100 * serial / whole;
        for (const std::size_t cores : {2, 8, 16})
            state.counters["on_" + std::to_string(cores)] = whole / (serial + seconds_on(cores, rounds));
    }
}

[[maybe_unused]] const bool registered = [] {
    for (const NamedScene& scene : all_scenes())
        benchmark::RegisterBenchmark(("scaling/" + scene.name).c_str(), scaling, scene.make)
            ->Iterations(8)
            ->Unit(benchmark::kMillisecond);
    return true;
}();

}  // namespace
}  // namespace multum::bench
