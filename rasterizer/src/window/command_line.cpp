#include "window/command_line.hpp"

#include <charconv>

#include "multum/error.hpp"

namespace multum::detail {
namespace {

std::optional<int> whole_number(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

void read_size(const std::string& text, WindowOptions& options) {
    const std::size_t x = text.find('x');
    const auto width = whole_number(text.substr(0, x));
    const auto height = whole_number(x == std::string::npos ? "" : text.substr(x + 1));
    if (!width || !height) throw Error("--size is '" + text + "': write it as 800x600");
    options.width = *width;
    options.height = *height;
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
            read_size(value(), options);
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

}  // namespace multum::detail
