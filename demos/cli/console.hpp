#pragma once

#include <ostream>
#include <string>
#include <string_view>

namespace multum::cli {

/// Where a command's words go.
struct Console {
    std::ostream& out;
    std::ostream& err;
    /// Whether a person is watching `err`, and so wants to see progress.
    bool is_terminal = false;

    /// Each writes one line to `err`.
    void error(std::string_view message) const;
    void warn(std::string_view message) const;
};

/// `text` with each control character spelled out as \xNN, so that a file or an argument cannot command the terminal.
[[nodiscard]] std::string printable(std::string_view text);

}  // namespace multum::cli
