#pragma once

#include <string_view>

#include "file/source.hpp"

namespace multum::detail {

/// Throws, saying what the file is, if it is empty or its first bytes are those of a well-known kind of file.
/// Call it once the formats that you can read are ruled out. `wanted` is like "a PLY or OBJ model".
void refuse_known_kinds(const Source& source, std::string_view wanted);

}  // namespace multum::detail
