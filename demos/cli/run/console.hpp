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

/// One line on a terminal, which says what is going on and is wiped at the end. Anywhere else it prints nothing.
class Progress {
public:
    explicit Progress(const Console& console) : console_(console) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { wipe(); }

    void show(std::string text);
    /// Call this before printing anything else.
    void wipe();

private:
    const Console& console_;
    bool shown_ = false;
};

/// `text` with each control character spelled out as \xNN, so that a file or an argument cannot command the terminal.
[[nodiscard]] std::string printable(std::string_view text);

}  // namespace multum::cli
