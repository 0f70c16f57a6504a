#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace multum {

/// A file's name in UTF-8. Pass a string or a `std::filesystem::path` wherever one is asked for.
class Path {
public:
    Path(const char* utf8) : utf8_(utf8) {}
    Path(std::string utf8) : utf8_(std::move(utf8)) {}
    Path(std::string_view utf8) : utf8_(utf8) {}

    /// A template, so that only those who use <filesystem> pay for compiling it.
    template <class FilesystemPath>
    requires requires(const FilesystemPath& path) { path.u8string(); }
    Path(const FilesystemPath& path) {
        const auto name = path.u8string();
        utf8_.assign(name.begin(), name.end());
    }

    [[nodiscard]] const std::string& utf8() const { return utf8_; }

private:
    std::string utf8_;
};

}  // namespace multum
