#pragma once

#include <memory>

#include "cli/run/options.hpp"
#include "framework/demo.hpp"

// What `render`, `view` and `demo` share: a run, with its progress and its figures.
namespace multum::cli {

/// Runs `app`, showing progress on a terminal, and prints its warnings, histories and figures.
void run_app(App& app, Window& window, const Arguments& arguments, const Console& console);

/// Runs a demo with its panel. `options` are from `read_run_options`.
void run_demo(const demos::DemoInfo& info, std::unique_ptr<demos::Demo> demo, WindowOptions options,
              const Arguments& arguments, const Console& console);

}  // namespace multum::cli
