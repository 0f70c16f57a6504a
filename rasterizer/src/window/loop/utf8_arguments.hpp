#pragma once

#include <span>
#include <string>
#include <vector>

namespace multum::detail {

/// `main`'s arguments after the program's name, in UTF-8.
///
/// Windows gives `main` its arguments in the local code page, with '?' for each character that the page lacks. Those
/// are taken afresh from the process's own command line. Words that the program made or converted are left as they are.
[[nodiscard]] std::vector<std::string> utf8_arguments(int argc, const char* const* argv);

/// One word of the process's command line.
struct Spellings {
    std::string in_code_page, in_utf8;
};

/// Respells each of `words` that is in `command_line`. Two that the code page spells alike are told apart by order.
void respell(std::vector<std::string>& words, std::span<const Spellings> command_line);

}  // namespace multum::detail
