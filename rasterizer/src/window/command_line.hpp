#pragma once

#include <span>
#include <string>
#include <vector>

#include "multum/window.hpp"

namespace multum::detail {

/// Applies the options that every `Window` understands, and returns the other words.
[[nodiscard]] std::vector<std::string> read_command_line(std::span<const char* const> words, WindowOptions& options);

}  // namespace multum::detail
