#pragma once

#include <nanobind/nanobind.h>

#include "multum/heartbeat.hpp"

namespace multum::python {

/// While this lives, other Python threads run, and the library's long work answers Ctrl-C.
class GilReleased {
public:
    /// Throws if too many are nested, as when a shader draws with itself.
    GilReleased();
    GilReleased(const GilReleased&) = delete;
    GilReleased& operator=(const GilReleased&) = delete;
    ~GilReleased();

private:
    Heartbeat heartbeat_;
    PyThreadState* state_ = nullptr;
};

/// `work` must take the GIL again to touch a Python object.
template <class Work>
auto without_gil(const Work& work) {
    const GilReleased released;
    return work();
}

/// For `atexit`. Python ends a daemon thread that asks for the GIL too late by unwinding its stack, which aborts the
/// process. So each one that is in the library is left asleep there instead.
void park_other_threads();

}  // namespace multum::python
