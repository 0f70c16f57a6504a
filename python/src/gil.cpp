#include "gil.hpp"

#include <atomic>
#include <chrono>
#include <thread>

#include "multum/error.hpp"

namespace multum::python {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

std::atomic<bool> is_exiting = false;
std::atomic<int> threads_inside = 0;
thread_local bool is_the_exiting_thread = false;
thread_local int nesting = 0;

void park_if_exiting() {
    if (!is_exiting || is_the_exiting_thread) return;
    --threads_inside;
    for (;;) std::this_thread::sleep_for(1h);
}

/// Lets Python's signal handlers run, at most 20 times a second, and throws what they raise.
void answer_signals() {
    thread_local Clock::time_point next;
    if (Clock::now() < next) return;
    next = Clock::now() + 50ms;
    park_if_exiting();
    const nanobind::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() != 0) throw nanobind::python_error();
}

}  // namespace

GilReleased::GilReleased() : heartbeat_(answer_signals) {
    // Each takes far more of the stack than Python's own limit on recursion allows for.
    if (nesting == 8) throw Error("draws are nested 8 deep: does a shader draw with itself?");
    if (nesting++ == 0) ++threads_inside;
    state_ = PyEval_SaveThread();
}

GilReleased::~GilReleased() {
    park_if_exiting();
    PyEval_RestoreThread(state_);
    if (--nesting == 0) --threads_inside;
}

void park_other_threads() {
    is_exiting = is_the_exiting_thread = true;
    const nanobind::gil_scoped_release released;
    // A forked child counts threads that it does not have.
    const Clock::time_point patience = Clock::now() + 1s;
    while (threads_inside > 0 && Clock::now() < patience) std::this_thread::sleep_for(1ms);
}

}  // namespace multum::python
