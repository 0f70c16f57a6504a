#pragma once

#include <optional>
#include <string_view>

#include "multum/path.hpp"

namespace multum::detail {

/// The regular file that `owner` means by `name`, as an OBJ names its MTL and that its images.
///
/// Names were often written on another machine. So a backslash separates folders, case need not match, and if the
/// whole path leads nowhere, ever shorter ends of it are tried beside `owner`: C:\cow\maps\hide.png finds
/// maps/hide.png.
[[nodiscard]] std::optional<Path> find_companion(const Path& owner, std::string_view name);

}  // namespace multum::detail
