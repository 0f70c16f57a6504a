#pragma once

#include <string>

#include "multum/window.hpp"

namespace multum::detail {

/// Throws unless each file that `pattern` names, for the frames from `first` to `last`, can be saved.
void check_output(const std::string& pattern, int first, int last);

/// Saves the frame as a window shows it: opaque, unless its background is not.
void save_frame(const Frame& frame, const Path& path);

/// Saves the frame in the current folder under the next free name from `number` on, which is left at that one.
/// Returns the name.
std::string save_screenshot(const Frame& frame, int& number);

}  // namespace multum::detail
