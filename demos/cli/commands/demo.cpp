#include <iomanip>

#include "cli/run/run.hpp"
#include "framework/lesson.hpp"

namespace multum::cli {
namespace {

void refuse_second_name(const Arguments& arguments) {
    if (arguments.has("NAME")) arguments.refuse("NAME", "name just one demo, and put its files after it");
}

Command command_for(const demos::DemoInfo& info) {
    const auto run = [info](const Arguments& arguments, const Console& console) {
        refuse_second_name(arguments);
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

Command command_for(const demos::Lesson& lesson) {
    const auto run = [lesson](const Arguments& arguments, const Console& console) {
        refuse_second_name(arguments);
        const auto read_options = [&](WindowOptions defaults) {
            WindowOptions options = read_run_options(arguments, std::move(defaults));
            if (arguments.has("--tour") || (options.output && !options.script)) options.script = demos::lesson_tour();
            options.show_ui = !arguments.has("--no-ui");
            return options;
        };
        demos::run_lesson(lesson,
                          {read_options, [&](App& app, Window& window) { run_app(app, window, arguments, console); }});
        return 0;
    };
    return {lesson.name, lesson.summary, interactive_parameters(), run};
}

std::vector<Command> demo_commands() {
    std::vector<Command> commands;
    for (const demos::DemoInfo& info : demos::all_demos()) commands.push_back(command_for(info));
    for (const demos::Lesson& lesson : demos::all_lessons()) commands.push_back(command_for(lesson));
    return commands;
}

int list_demos(const Arguments& arguments, const Console& console) {
    const std::vector<Command> commands = demo_commands();
    std::string names;
    for (const Command& command : commands) names += (names.empty() ? "" : ", ") + command.name;
    if (arguments.has("NAME")) arguments.refuse("NAME", "the demos are " + names);
    for (const Parameter& parameter : interactive_parameters()) {
        if (arguments.has(parameter.name)) throw Error(parameter.name + " needs a demo to run: name one of " + names);
    }
    for (const Command& command : commands)
        console.out << std::left << std::setw(16) << command.name << command.summary << '\n';
    return 0;
}

}  // namespace

Command demo_command() {
    const std::vector<Parameter> name = {{"NAME", "", "One of the demos below"}};
    return {"demo", "Run a demo; with no name, list them", name + interactive_parameters(), list_demos,
            demo_commands()};
}

}  // namespace multum::cli
