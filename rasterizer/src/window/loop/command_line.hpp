#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "multum/window.hpp"

namespace multum::detail {

/// Applies the options that every `Window` understands, and returns the other words.
[[nodiscard]] std::vector<std::string> read_command_line(std::span<const std::string> words, WindowOptions& options);

/// Throws if a size, a number of frames or the traced pixel is out of range.
void check_ranges(const WindowOptions& options);

/// Nothing, unless `word` looks like an option: then a message that it is none, which lists those that there are.
[[nodiscard]] std::optional<std::string> complaint_about(std::string_view word);

}  // namespace multum::detail
