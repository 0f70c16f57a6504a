#pragma once

#include <memory>
#include <vector>

#include "cli/command.hpp"
#include "framework/demo.hpp"

// What `render`, `view` and `demo` share: the options of a run, its progress and its figures.
namespace multum::cli {

/// The options of a `Window` but for --script, with --json and --stats.
[[nodiscard]] std::vector<Parameter> run_parameters();
/// Those, with --script, --tour and --no-ui.
[[nodiscard]] std::vector<Parameter> interactive_parameters();

/// `options`, changed by the arguments that were given. Throws if -o cannot be written.
[[nodiscard]] WindowOptions read_run_options(const Arguments& arguments, WindowOptions options);

/// Runs `app`, showing progress on a terminal, and prints its warnings, histories and figures.
void run_app(App& app, Window& window, const Arguments& arguments, const Console& console);

/// Runs a demo with its panel. `options` are from `read_run_options`.
void run_demo(const demos::DemoInfo& info, std::unique_ptr<demos::Demo> demo, WindowOptions options,
              const Arguments& arguments, const Console& console);

}  // namespace multum::cli
