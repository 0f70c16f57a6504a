#include "window/loop/command_line.hpp"

#include <charconv>
#include <tuple>
#include <utility>

#include "file/source.hpp"
#include "multum/error.hpp"

namespace multum::detail {
namespace {

std::optional<int> whole_number(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// The two numbers of a value that is written like `example`, with `separator` between them.
std::pair<int, int> read_pair(const std::string& name, const std::string& text, char separator, const char* example) {
    const std::size_t cut = text.find(separator);
    const auto first = whole_number(text.substr(0, cut));
    const auto second = whole_number(cut == std::string::npos ? "" : text.substr(cut + 1));
    if (!first || !second) throw Error(name + " is '" + text + "': write it as " + example);
    return {*first, *second};
}

}  // namespace

std::vector<std::string> read_command_line(std::span<const char* const> words, WindowOptions& options) {
    std::vector<std::string> others;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string word = words[i];
        const std::size_t equals = word.find('=');
        const std::string name = word.substr(0, equals);
        const auto value = [&]() -> std::string {
            if (equals != std::string::npos) return word.substr(equals + 1);
            if (++i == words.size()) throw Error(name + " needs a value after it");
            return words[i];
        };
        const auto number = [&] {
            const std::string text = value();
            if (const auto read = whole_number(text)) return *read;
            throw Error(std::string(name).append(" is '").append(text).append("': it must be a whole number"));
        };

        if (name == "-o" || name == "--output") {
            options.output = value();
        } else if (name == "--script") {
            options.script = load_script(value());
        } else if (name == "--size") {
            std::tie(options.width, options.height) = read_pair(name, value(), 'x', "800x600");
        } else if (name == "--trace") {
            const auto [x, y] = read_pair(name, value(), ',', "400,300");
            options.trace = {x, y};
        } else if (name == "--show") {
            options.debug_view = debug_view_named(value());
        } else if (name == "--msaa") {
            options.frame.samples = number();
        } else if (name == "--frames") {
            options.frames = number();
        } else if (name == "--first-frame") {
            options.first_frame = number();
        } else if (name == "--threads") {
            options.frame.threads = number();
        } else if (word == "--reference") {
            options.frame.pipeline = Pipeline::reference;
        } else {
            others.push_back(word);
        }
    }
    return others;
}

std::optional<std::string> complaint_about(std::string_view word) {
    if (!word.starts_with("--")) return std::nullopt;
    return in_quotes(word) +
           " is none of the options: -o FILE, --script FILE, --size WxH, --frames N, --first-frame I, "
           "--threads N, --reference, --msaa N, --show VIEW and --trace x,y";
}

}  // namespace multum::detail
