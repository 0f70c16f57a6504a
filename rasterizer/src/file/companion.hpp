#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "multum/path.hpp"

namespace multum::detail {

/// Finds and reads the files that other files name, as an OBJ names its MTL and that its images.
class Companions {
public:
    /// Bytes by name.
    using Files = std::map<std::string, std::string_view>;

    /// On the disk.
    Companions() = default;
    /// Among `files` alone.
    explicit Companions(const Files& files);

    /// The regular file that `owner` means by `name`.
    ///
    /// Names were often written on another machine. So a backslash separates folders, case need not match, and if the
    /// whole path leads nowhere, ever shorter ends of it are tried beside `owner`: C:\cow\maps\hide.png finds
    /// maps/hide.png.
    [[nodiscard]] std::optional<Path> find(const Path& owner, std::string_view name) const;

    /// The bytes of a file that `find` gave.
    [[nodiscard]] std::string read(const Path& path) const;

private:
    std::optional<Files> in_memory_;
};

}  // namespace multum::detail
