#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/run/console.hpp"
#include "framework/arguments.hpp"

namespace multum::cli {

using demos::Arguments;
using demos::Parameter;

/// A command of the program. Each has its own file, and a place in the list in program.cpp.
struct Command {
    std::string name = {};
    std::string summary = {};
    std::vector<Parameter> parameters = {};
    /// Returns the exit code. Whatever it throws is printed, and gives exit code 2.
    std::function<int(const Arguments&, const Console&)> run = {};
    /// If one of these is named, it runs instead, and sees this command's arguments too.
    std::vector<Command> subcommands = {};
};

[[nodiscard]] Command render_command();
[[nodiscard]] Command view_command();
[[nodiscard]] Command demo_command();
[[nodiscard]] Command compare_command();
[[nodiscard]] Command filters_command();

[[nodiscard]] inline std::vector<Parameter> operator+(std::vector<Parameter> first,
                                                      const std::vector<Parameter>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// The whole program. `words` are its arguments in UTF-8, without its name. Returns the exit code.
[[nodiscard]] int run_program(const std::vector<std::string>& words, const Console& console);

}  // namespace multum::cli
