#pragma once

#include "multum/shader_outputs.hpp"

namespace multum::detail {

/// The innermost on this thread, or null.
inline thread_local PlainRun* plain_run = nullptr;

}  // namespace multum::detail
