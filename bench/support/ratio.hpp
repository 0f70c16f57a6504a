#pragma once

#include <benchmark/benchmark.h>

#include "support/timing.hpp"

namespace multum::bench {

/// Times two pieces of work in turns, and reports the best time of each, and the first over the second.
template <class Work, class Baseline>
void report_ratio(benchmark::State& state, const Work& work, const Baseline& baseline) {
    BestTime of_work, of_baseline;
    for ([[maybe_unused]] auto round : state) {
        of_work.run(work);
        of_baseline.run(baseline);
    }
    state.counters["ms"] = of_work.ms();
    state.counters["baseline_ms"] = of_baseline.ms();
    state.counters["ratio"] = of_work.ms() / of_baseline.ms();
}

}  // namespace multum::bench
