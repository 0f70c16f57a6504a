#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

namespace multum::detail {

/// Shares jobs between the calling thread and its helpers, which are started when first needed.
class ThreadPool {
public:
    /// `threads` counts the caller.
    explicit ThreadPool(int threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    [[nodiscard]] int size() const { return size_; }

    using Job = std::function<void(std::size_t job, int thread)>;

    /// Runs jobs 0 to `count - 1`, starting them in that order; `thread` is below `size()`. Returns, when all that
    /// were started have finished, how many those were. If a job throws, no more are started, and that is rethrown.
    std::size_t for_each(std::size_t count, const Job& job);

    /// From inside a job: start no more.
    void stop_early() { stopping_.store(true, std::memory_order_relaxed); }

    /// The seconds that each job of a call of `for_each` took.
    using Round = std::vector<double>;
    /// While this is set, the calling thread adds each round that it runs alone: all the work that threads could share.
    static inline thread_local std::vector<Round>* timed_rounds = nullptr;

private:
    class Crew;

    /// False if the system will not start that many.
    bool hire(std::size_t helpers);
    void abandon_inherited_crew();

    int size_;
    std::atomic<bool> stopping_ = false;
    std::unique_ptr<Crew> crew_;
};

}  // namespace multum::detail
