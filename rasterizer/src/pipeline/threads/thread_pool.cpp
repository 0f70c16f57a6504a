#include "pipeline/threads/thread_pool.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "file/signals_held.hpp"

namespace multum::detail {

ThreadPool::~ThreadPool() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
        ++round_;
    }
    wake_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
}

std::size_t ThreadPool::for_each(std::size_t count, const Job& job) {
    if (size_ == 1 || count <= 1) {
        stopping_.store(false, std::memory_order_relaxed);
        std::size_t started = 0;
        while (started < count && !stopping_.load(std::memory_order_relaxed)) job(started++, 0);
        return started;
    }
    while (helpers_.size() + 1 < std::min(static_cast<std::size_t>(size_), count)) {
        // An idle helper must not take a Ctrl-C that is being held back until a file is saved.
        [[maybe_unused]] const SignalsHeld held;
        helpers_.emplace_back(&ThreadPool::help, this, static_cast<int>(helpers_.size()) + 1);
    }
    {
        const std::lock_guard lock(mutex_);
        job_ = &job;
        count_ = count;
        next_ = 0;
        stopping_ = false;
        ++round_;
    }
    wake_.notify_all();
    work(job, 0);
    {
        const std::lock_guard lock(mutex_);
        job_ = nullptr;
    }
    while (working_ > 0) std::this_thread::yield();

    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    return std::min(next_.load(), count);
}

void ThreadPool::work(const Job& job, int thread) {
    try {
        while (!stopping_.load(std::memory_order_relaxed)) {
            const std::size_t index = next_++;
            if (index >= count_) return;
            job(index, thread);
        }
    } catch (...) {
        const std::lock_guard lock(mutex_);
        if (!failure_) failure_ = std::current_exception();
        stop_early();
    }
}

void ThreadPool::help(int thread) {
    for (unsigned seen = 0;;) {
        // Within a frame, rounds follow one another sooner than a sleeping thread would wake.
        const auto patience = std::chrono::steady_clock::now() + std::chrono::microseconds(500);
        while (round_ == seen && std::chrono::steady_clock::now() < patience) std::this_thread::yield();

        std::unique_lock lock(mutex_);
        wake_.wait(lock, [&] { return round_ != seen; });
        seen = round_;
        if (closing_) return;
        if (job_ == nullptr) continue;
        const Job& job = *job_;
        ++working_;
        lock.unlock();

        work(job, thread);
        --working_;
    }
}

}  // namespace multum::detail
