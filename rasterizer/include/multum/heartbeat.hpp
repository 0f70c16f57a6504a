#pragma once

#include <utility>

// multum.hpp does not include this header.
namespace multum {

/// A way to stop long work. While one lives, its thread calls `function` between the small steps of drawing and of
/// measuring a filter: up to millions of times a second, so it should mostly just read a flag or a clock.
///
/// What it throws reaches the caller, as a shader's exception does. The frame is left partly drawn, and can be cleared
/// and used again.
class Heartbeat {
public:
    using Function = void (*)();

    explicit Heartbeat(Function function) : before_(std::exchange(present, function)) {}
    Heartbeat(const Heartbeat&) = delete;
    Heartbeat& operator=(const Heartbeat&) = delete;
    ~Heartbeat() { present = before_; }

    /// Calls this thread's function, if it has one. A long loop of your own may do so too.
    static void beat() {
        if (present != nullptr) present();
    }

private:
    static inline thread_local Function present = nullptr;
    Function before_;
};

}  // namespace multum
