#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "multum/path.hpp"

namespace multum::detail {

/// Finds and reads the files that other files name, as an OBJ names its MTL and that its images. For one thread.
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
    /// Of all that `read` has given, each once.
    [[nodiscard]] std::vector<std::string> names_read() const { return {names_read_.begin(), names_read_.end()}; }

private:
    /// Names by their lower case. Of several that differ only in case, the first in alphabetical order.
    using Listing = std::map<std::string, std::string>;

    [[nodiscard]] const Listing& listing_of(const std::string& folder) const;
    [[nodiscard]] std::optional<Path> search_disk(const std::string& folder, std::string_view name) const;
    [[nodiscard]] std::optional<Path> search_memory(const std::string& folder, std::string_view name) const;

    std::optional<Files> in_memory_;
    Listing memory_listing_;
    /// Each folder is listed once, however many names are looked for in it.
    mutable std::map<std::string, Listing> listings_;
    mutable std::set<std::string> names_read_;
};

}  // namespace multum::detail
