#pragma once

#include <cstddef>
#include <fstream>
#include <string>

#include "multum/path.hpp"

namespace multum::detail {

/// A file or a pipe, read once from its start. Everything here throws with the file's name if it fails.
class OpenFile {
public:
    explicit OpenFile(const Path& path);

    /// Appends up to `count` bytes. False if there were fewer, at the file's end.
    bool read(std::string& bytes, std::size_t count);

    /// Appends all that is left.
    void read_rest(std::string& bytes);

private:
    Path path_;
    std::ifstream file_;
};

}  // namespace multum::detail
