#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace multum::detail {

/// Shares jobs between the calling thread and its helpers, which are started when first needed.
class ThreadPool {
public:
    /// `threads` counts the caller.
    explicit ThreadPool(int threads) : size_(threads) {}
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

private:
    void help(int thread);
    void work(const Job& job, int thread);

    int size_;
    std::vector<std::thread> helpers_;

    std::mutex mutex_;
    std::condition_variable wake_;
    /// Null between rounds, so that a helper that wakes late stays out, and the caller never waits for one to wake.
    const Job* job_ = nullptr;
    std::size_t count_ = 0;
    std::exception_ptr failure_;
    bool closing_ = false;

    std::atomic<unsigned> round_ = 0;
    std::atomic<int> working_ = 0;
    std::atomic<bool> stopping_ = false;
    std::atomic<std::size_t> next_ = 0;
};

}  // namespace multum::detail
