#pragma once

#include "multum/path.hpp"

namespace multum::detail {

/// Whether `path` leads to a device, a pipe or one of the process's open descriptors, and not to a file with a name.
[[nodiscard]] bool is_stream(const Path& path);

}  // namespace multum::detail
