#include "cli/run/options.hpp"

#include <algorithm>

#include "multum/error.hpp"

namespace multum::cli {
namespace {

/// Those that every `Window` takes.
std::vector<Parameter> window_parameters() {
    std::vector<Parameter> parameters;
    for (const Window::Option& option : Window::command_line_options()) {
        parameters.push_back({std::string(option.name), std::string(option.value), std::string(option.help)});
    }
    return parameters;
}

std::vector<Parameter> figure_parameters() {
    return {{"--json", "", "Print the history as JSON"}, {"--stats", "", "Print the frames' times as JSON"}};
}

}  // namespace

std::vector<Parameter> run_parameters() {
    std::vector<Parameter> parameters = window_parameters() + figure_parameters();
    std::erase_if(parameters, [](const Parameter& parameter) { return parameter.name == "--script"; });
    return parameters;
}

std::vector<Parameter> interactive_parameters() {
    return window_parameters() + figure_parameters() +
           std::vector<Parameter>{{"--tour", "", "Follow the built-in tour"},
                                  {"--no-ui", "", "Leave out the panel and the labels"}};
}

WindowOptions read_run_options(const Arguments& arguments, WindowOptions options) {
    static_cast<void>(instruction_set());  // so that a bad MULTUM_ISA is refused before any work is done
    if (arguments.has("--json") && !arguments.has("--trace") && !arguments.has("--stats"))
        throw Error("--json needs --trace x,y");
    if (arguments.has("--script") && arguments.has("--tour"))
        throw Error("--script and --tour were both given: choose one");
    options.draw_every_frame = arguments.has("--stats");

    std::vector<std::string> words = {"multum"};
    for (const Parameter& parameter : window_parameters()) {
        const auto value = arguments.text(parameter.name);
        if (value) words.push_back(parameter.value.empty() ? parameter.name : parameter.name + '=' + *value);
    }
    std::vector<const char*> argv(words.size());
    std::transform(words.begin(), words.end(), argv.begin(), [](const std::string& word) { return word.c_str(); });
    const Window reader(static_cast<int>(argv.size()), argv.data(), std::move(options));

    if (arguments.has("--threads") && reader.options().frame.threads == 0)
        arguments.refuse("--threads", "give 1 or more, or leave the option out for every core");
    reader.check_output();
    return reader.options();
}

}  // namespace multum::cli
