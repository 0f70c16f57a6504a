#pragma once

#include <cerrno>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace multum::detail {

/// Windows takes a plain string to be in the local code page, so a name has to say that it is UTF-8.
inline std::filesystem::path native_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

/// Why the last system call failed.
inline std::error_code last_error() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

}  // namespace multum::detail
