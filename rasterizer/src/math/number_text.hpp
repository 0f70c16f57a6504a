#pragma once

#include <string>

#include "multum/vector.hpp"

namespace multum::detail {

/// For error messages: the shortest text that reads back as `value`, whatever the locale.
[[nodiscard]] std::string to_text(float value);
/// "(1, 2.5, -3)"
[[nodiscard]] std::string to_text(Vec2 value);
[[nodiscard]] std::string to_text(Vec3 value);
[[nodiscard]] std::string to_text(Vec4 value);

}  // namespace multum::detail
