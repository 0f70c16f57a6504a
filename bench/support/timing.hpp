#pragma once

#include <algorithm>
#include <chrono>
#include <limits>

namespace multum::bench {

/// The quickest of the runs that it has timed. Other work on the machine only ever adds time, so the least is the
/// steadiest measure.
class BestTime {
public:
    template <class Work>
    void run(const Work& work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        ms_ =
            std::min(ms_, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }

    [[nodiscard]] double ms() const { return ms_; }

private:
    double ms_ = std::numeric_limits<double>::infinity();
};

}  // namespace multum::bench
