#pragma once

#include <atomic>
#include <mutex>

#include "multum/error.hpp"
#include "shading/recorder.hpp"

namespace multum::detail {

/// Who may use a frame: any number of readers, or one call that changes it. Two that collide get an error and no wait,
/// since one may be a shader that the other is waiting for.
class Turns {
    enum class State { finished, unfinished, taken };

public:
    /// Holds the frame for one call.
    class Turn {
    public:
        enum Kind { drawing, looking };

        Turn(Turns& turns, Kind kind) : state_(turns.state_), after_(state_.exchange(State::taken)) {
            if (after_ == State::taken) {
                throw Error(
                    "the frame is being drawn into: a shader may not read or draw into the frame that it is shading "
                    "(copy the image first), and nor may another thread until that draw has returned");
            }
            if (kind == drawing) after_ = State::unfinished;
        }
        Turn(const Turn&) = delete;
        Turn& operator=(const Turn&) = delete;
        ~Turn() { state_.store(after_, std::memory_order_release); }

    private:
        friend class Turns;
        std::atomic<State>& state_;
        State after_;
        /// This may be inside another frame's watched shader, and what it draws is none of that pixel's history.
        Recorder::Scope unheard_{nullptr};
    };

    /// Before reading. The first reader since the last draw calls `finish`, and any others wait for it. Queued draws
    /// run no user's code, so that wait cannot be circular.
    template <class Finish>
    void read(const Finish& finish) {
        if (state_.load(std::memory_order_acquire) == State::finished) return;
        const std::lock_guard lock(finishing_);
        if (state_.load(std::memory_order_acquire) == State::finished) return;
        Turn turn(*this, Turn::looking);
        finish();
        turn.after_ = State::finished;
    }

private:
    std::atomic<State> state_ = State::unfinished;
    std::mutex finishing_;
};

using Turn = Turns::Turn;

}  // namespace multum::detail
