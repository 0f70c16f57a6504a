#include "pipeline/threads/thread_pool.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#ifndef _WIN32
#include <pthread.h>
#endif

#include "file/signals_held.hpp"
#include "multum/heartbeat.hpp"

namespace multum::detail {
namespace {

/// How many forks lie between this process and the one that first asked.
unsigned generation() {
    static unsigned forks = 0;
#ifndef _WIN32
    [[maybe_unused]] static const int counting = pthread_atfork(nullptr, nullptr, [] { ++forks; });
#endif
    return forks;
}

}  // namespace

/// The helpers, and all that they share with the caller.
class ThreadPool::Crew {
public:
    explicit Crew(std::atomic<bool>& stopping) : stopping_(stopping) {}
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;

    ~Crew() {
        {
            const std::lock_guard lock(mutex_);
            closing_ = true;
            ++round_;
        }
        wake_.notify_all();
        for (std::thread& helper : helpers_) helper.join();
    }

    [[nodiscard]] bool is_inherited() const { return generation_ != generation(); }

    void grow_to(std::size_t helpers) {
        while (helpers_.size() < helpers) {
            // An idle helper must not take a Ctrl-C that is being held back until a file is saved.
            [[maybe_unused]] const SignalsHeld held;
            helpers_.emplace_back(&Crew::help, this, static_cast<int>(helpers_.size()) + 1);
        }
    }

    std::size_t run(std::size_t count, const Job& job) {
        {
            const std::lock_guard lock(mutex_);
            job_ = &job;
            count_ = count;
            next_ = 0;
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

private:
    void work(const Job& job, int thread) {
        try {
            while (!stopping_.load(std::memory_order_relaxed)) {
                Heartbeat::beat();
                const std::size_t index = next_++;
                if (index >= count_) return;
                job(index, thread);
            }
        } catch (...) {
            const std::lock_guard lock(mutex_);
            if (!failure_) failure_ = std::current_exception();
            stopping_ = true;
        }
    }

    void help(int thread) {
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

    const unsigned generation_ = generation();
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
    std::atomic<bool>& stopping_;
    std::atomic<std::size_t> next_ = 0;
};

ThreadPool::ThreadPool(int threads) : size_(threads) {}

ThreadPool::~ThreadPool() { abandon_inherited_crew(); }

// A forked child has none of the helpers, and one of them may have held the lock. Nothing of theirs is safe to touch.
void ThreadPool::abandon_inherited_crew() {
    if (crew_ && crew_->is_inherited()) [[maybe_unused]]
        const Crew* abandoned = crew_.release();
}

bool ThreadPool::hire(std::size_t helpers) try {
    abandon_inherited_crew();
    if (!crew_) crew_ = std::make_unique<Crew>(stopping_);
    crew_->grow_to(helpers);
    return true;
} catch (const std::system_error&) {
    // The stacks of those that did start may have taken the memory that drawing needs, so all of them go.
    crew_.reset();
    size_ = 1;
    return false;
}

std::size_t ThreadPool::for_each(std::size_t count, const Job& job) {
    stopping_.store(false, std::memory_order_relaxed);
    const std::size_t threads = std::min(static_cast<std::size_t>(size_), count);
    if (threads > 1 && hire(threads - 1)) return crew_->run(count, job);

    std::size_t started = 0;
    Round* const round = timed_rounds != nullptr ? &timed_rounds->emplace_back() : nullptr;
    while (started < count && !stopping_.load(std::memory_order_relaxed)) {
        Heartbeat::beat();
        using Clock = std::chrono::steady_clock;
        const Clock::time_point start = round != nullptr ? Clock::now() : Clock::time_point();
        job(started++, 0);
        if (round != nullptr) round->push_back(std::chrono::duration<double>(Clock::now() - start).count());
    }
    return started;
}

}  // namespace multum::detail
