#include <iomanip>

#include "cli/run/run.hpp"

namespace multum::cli {
namespace {

int list_demos(const Arguments& arguments, const Console& console) {
    std::string names;
    for (const demos::DemoInfo& info : demos::all_demos()) names += (names.empty() ? "" : ", ") + info.name;
    if (arguments.has("NAME")) arguments.refuse("NAME", "the demos are " + names);
    for (const Parameter& parameter : interactive_parameters()) {
        if (arguments.has(parameter.name)) throw Error(parameter.name + " needs a demo to run: name one of " + names);
    }
    for (const demos::DemoInfo& info : demos::all_demos()) {
        console.out << std::left << std::setw(10) << info.name << info.summary << '\n';
    }
    return 0;
}

Command command_for(const demos::DemoInfo& info) {
    const auto run = [info](const Arguments& arguments, const Console& console) {
        if (arguments.has("NAME")) arguments.refuse("NAME", "name just one demo, and put its files after it");
        WindowOptions options = read_run_options(arguments, {.title = "multum demo " + info.name,
                                                             .width = 1280,
                                                             .height = 720,
                                                             .frame = {.background = info.background}});
        if (options.output && !options.script) options.script = Script(info.tour, "the tour");
        run_demo(info, info.make(arguments), std::move(options), arguments, console);
        return 0;
    };
    return {info.name, info.summary, info.parameters + interactive_parameters(), run};
}

}  // namespace

Command demo_command() {
    const std::vector<Parameter> name = {{"NAME", "", "One of the demos below"}};
    Command command = {"demo", "Run a demo; with no name, list them", name + interactive_parameters(), list_demos};
    for (const demos::DemoInfo& info : demos::all_demos()) command.subcommands.push_back(command_for(info));
    return command;
}

}  // namespace multum::cli
