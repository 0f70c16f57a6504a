#pragma once

#include <vector>

#include "cli/command.hpp"
#include "multum/window.hpp"

// The options of a run, which `render`, `view` and `demo` share.
namespace multum::cli {

/// The options of a `Window` but for --script, with --json and --stats.
[[nodiscard]] std::vector<Parameter> run_parameters();
/// Those, with --script, --tour and --no-ui.
[[nodiscard]] std::vector<Parameter> interactive_parameters();

/// `options`, changed by the arguments that were given. Throws if -o cannot be written.
[[nodiscard]] WindowOptions read_run_options(const Arguments& arguments, WindowOptions options);

}  // namespace multum::cli
