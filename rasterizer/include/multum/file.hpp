#pragma once

#include <string>
#include <string_view>

#include "multum/path.hpp"

namespace multum {

/// All the bytes of a file or a pipe, unchanged. Throws if they cannot be read.
[[nodiscard]] std::string load_bytes(const Path& path);

/// Makes `bytes` the whole content of a file. If that fails or the program is interrupted, no partial file is left and
/// an existing one is kept. A symbolic link is followed, and a device or a pipe, such as /dev/stdout, is written to.
void save_bytes(std::string_view bytes, const Path& path);

}  // namespace multum
