#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "multum/window.hpp"

namespace multum::detail {

/// Applies the options that every `Window` understands, and returns the other words.
[[nodiscard]] std::vector<std::string> read_command_line(std::span<const char* const> words, WindowOptions& options);

/// Nothing, unless `word` looks like an option: then a message that it is none, which lists those that there are.
[[nodiscard]] std::optional<std::string> complaint_about(std::string_view word);

}  // namespace multum::detail
