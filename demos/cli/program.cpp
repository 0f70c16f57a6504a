// The only file that includes CLI11, which is slow to compile. It sorts words into parameters; `Arguments` reads them.

#include <CLI/CLI.hpp>

#include <new>

#include "cli/command.hpp"
#include "multum/error.hpp"
#include "multum/version.hpp"

namespace multum::cli {
namespace {

std::vector<Command> all_commands() {
    return {render_command(), view_command(), demo_command(), compare_command(), filters_command()};
}

void declare(const Parameter& parameter, CLI::App& parser) {
    const std::string name = parameter.name == "-o" ? "-o,--output" : parameter.name;
    const bool is_option = name.starts_with('-');
    if (is_option && parameter.value.empty()) {
        parser.add_flag(name)->description(parameter.help)->disable_flag_override();
        return;
    }
    CLI::Option& option = *parser.add_option(name)->description(parameter.help)->type_name(parameter.value);
    if (is_option) option.take_all();
    if (parameter.many) option.expected(0, -1)->allow_extra_args();
}

void declare(const Command& command, CLI::App& parser) {
    parser.allow_windows_style_options(false)->require_subcommand(0, 1);
    for (const Parameter& parameter : command.parameters) declare(parameter, parser);
    for (const Command& subcommand : command.subcommands) {
        declare(subcommand, *parser.add_subcommand(subcommand.name, subcommand.summary));
    }
}

int dispatch(const Command& command, const CLI::App& parser, Arguments arguments, const Console& console) {
    for (const Parameter& parameter : command.parameters) {
        for (const std::string& value : parser.get_option(parameter.name)->results()) {
            arguments.add(parameter.name, value);
        }
    }
    for (const Command& subcommand : command.subcommands) {
        const CLI::App& subparser = *parser.get_subcommand(subcommand.name);
        if (subparser.parsed()) return dispatch(subcommand, subparser, std::move(arguments), console);
    }
    return command.run(arguments, console);
}

int ask_for_a_command(const Arguments& /*arguments*/, const Console& /*console*/) {
    std::string names;
    for (const Command& command : all_commands()) names += (names.empty() ? "" : ", ") + command.name;
    throw Error("name a command (" + names + "), or see multum --help");
}

int parse_and_run(const std::vector<std::string>& words, const Console& console) {
    const Command program = {.run = ask_for_a_command, .subcommands = all_commands()};
    CLI::App parser("A legible, fast and exact software rasterizer", "multum");
    parser.set_version_flag("--version", "multum " MULTUM_VERSION_STRING);
    parser.get_formatter()->column_width(34);
    declare(program, parser);
    try {
        parser.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::Success& help_or_version) {
        return parser.exit(help_or_version, console.out, console.err);
    } catch (const CLI::ParseError& error) {
        throw Error(std::string(error.what()) + " (see --help)");
    }
    return dispatch(program, parser, {}, console);
}

}  // namespace

int run_program(const std::vector<std::string>& words, const Console& console) {
    try {
        const int code = parse_and_run(words, console);
        if (!console.out.flush()) throw Error("cannot write to standard output");
        return code;
    } catch (const std::bad_alloc&) {
        console.error("out of memory: try a smaller --size, model or texture");
    } catch (const std::exception& error) {
        console.error(error.what());
    }
    return 2;
}

}  // namespace multum::cli
