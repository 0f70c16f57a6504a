// The options of a run. Every program on a `Window` takes them, and so does the `multum` command.

#include "window/loop/command_line.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <limits>
#include <tuple>
#include <utility>

#include "file/source.hpp"
#include "window/loop/range.hpp"

namespace multum::detail {
namespace {

/// Written in any way: 1000, +1000, 1000.0 or 1e3. Otherwise the error is `rule`.
int whole_number(std::string_view text, const std::string& rule = "it must be a whole number") {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);

    double number = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number != std::floor(number)) throw Error(rule);
    if (std::abs(number) > std::numeric_limits<int>::max()) throw Error("that is far too large");
    return static_cast<int>(number);
}

/// The two numbers of a value that is written like `example`, with `separator` between them.
std::pair<int, int> two_numbers(std::string_view text, char separator, const std::string& example) {
    const std::string rule = "write it as " + example;
    const std::size_t cut = text.find(separator);
    if (cut == std::string_view::npos) throw Error(rule);
    return {whole_number(text.substr(0, cut), rule), whole_number(text.substr(cut + 1), rule)};
}

constexpr int most_frames = 100'000'000, most_threads = 1024;

void check_size(const WindowOptions& options) {
    in_range("the width", options.width, 1, max_image_side);
    in_range("the height", options.height, 1, max_image_side);
}

int frame_count(int value) { return in_range("the number of frames", value, 1, most_frames); }

int first_frame(int value) { return in_range("the first frame", value, 0, most_frames); }

void check_trace(const WindowOptions& options) {
    if (!options.trace) return;
    in_range("the traced pixel's x", options.trace->x, 0, options.width - 1);
    in_range("the traced pixel's y", options.trace->y, 0, options.height - 1);
}

struct Rule {
    Window::Option option;
    void (*apply)(const std::string& value, WindowOptions& options) = nullptr;
};

/// They are applied in this order, so --trace sees the size.
constexpr Rule rules[] = {
    {{"-o", "FILE", "Save a .ppm, .png, .pfm or .hdr, and open no window. With %04d in it, save every frame",
      "--output"},
     [](const std::string& value, WindowOptions& options) { options.output = value; }},
    {{"--script", "FILE", "Follow these timed key and mouse events"},
     [](const std::string& value, WindowOptions& options) { options.script = load_script(value); }},
    {{"--size", "WxH", "The frame's size"},
     [](const std::string& value, WindowOptions& options) {
         std::tie(options.width, options.height) = two_numbers(value, 'x', "800x600");
         check_size(options);
     }},
    {{"--frames", "N", "How many frames to run"},
     [](const std::string& value, WindowOptions& options) { options.frames = frame_count(whole_number(value)); }},
    {{"--first-frame", "I", "Begin at frame I of the same animation [0]"},
     [](const std::string& value, WindowOptions& options) { options.first_frame = first_frame(whole_number(value)); }},
    {{"--threads", "N", "How many threads draw, counting the calling one [every core]"},
     [](const std::string& value, WindowOptions& options) {
         options.frame.threads = in_range("the number of threads", whole_number(value), 0, most_threads);
     }},
    {{"--reference", "", "Use the reference pipeline"},
     [](const std::string& /*value*/, WindowOptions& options) { options.frame.pipeline = Pipeline::reference; }},
    {{"--msaa", "1|4", "Samples in each pixel [1]"},
     [](const std::string& value, WindowOptions& options) {
         options.frame.samples = whole_number(value);
         if (options.frame.samples != 1 && options.frame.samples != 4) throw Error("it must be 1 or 4");
     }},
    {{"--show", "VIEW", "A debug view: depth, normals, uv, mip-level, overdraw, wireframe or nan [none]"},
     [](const std::string& value, WindowOptions& options) { options.debug_view = debug_view_named(value); }},
    {{"--trace", "x,y", "Print that pixel's history"},
     [](const std::string& value, WindowOptions& options) {
         const auto [x, y] = two_numbers(value, ',', "400,300, counted from the top left");
         options.trace = {x, y};
         check_trace(options);
     }},
};

/// Whether `word` is the option's name, with or without "=VALUE" if it takes one.
bool names(std::string_view word, const Window::Option& option) {
    if (!option.value.empty()) word = word.substr(0, word.find('='));
    return !word.empty() && (word == option.name || word == option.other_name);
}

void apply(const Rule& rule, const std::string& value, WindowOptions& options) {
    try {
        rule.apply(value, options);
    } catch (const Error& error) {
        if (rule.option.value == "FILE") throw;  // an error in a file begins with its name already
        throw Error(std::string(rule.option.name) + " is '" + value + "': " + error.what());
    }
}

}  // namespace

std::vector<std::string> read_command_line(std::span<const std::string> words, WindowOptions& options) {
    std::vector<std::string> others;
    std::array<std::optional<std::string>, std::size(rules)> last_values;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        const Rule* rule =
            std::find_if(std::begin(rules), std::end(rules), [&](const Rule& r) { return names(word, r.option); });
        if (rule == std::end(rules)) {
            others.push_back(word);
            continue;
        }
        std::string& value = last_values[rule - std::begin(rules)].emplace();
        if (const std::size_t equals = word.find('='); equals != std::string::npos) {
            value = word.substr(equals + 1);
        } else if (!rule->option.value.empty()) {
            if (++i == words.size()) throw Error(word + " needs a value after it");
            value = words[i];
        }
    }
    for (std::size_t i = 0; i < last_values.size(); ++i) {
        if (const auto& value = last_values[i]) apply(rules[i], *value, options);
    }
    return others;
}

void check_ranges(const WindowOptions& options) {
    check_size(options);
    first_frame(options.first_frame);
    frame_count(options.frames.value_or(1));
    check_trace(options);
}

std::optional<std::string> complaint_about(std::string_view word) {
    if (!word.starts_with("--")) return std::nullopt;
    std::string text = in_quotes(word) + " is none of the options: ";
    for (const Rule& rule : rules) {
        text.append(&rule == std::begin(rules) ? "" : ", ").append(rule.option.name);
        if (!rule.option.value.empty()) text.append(" ").append(rule.option.value);
    }
    return text;
}

}  // namespace multum::detail

std::vector<multum::Window::Option> multum::Window::command_line_options() {
    std::vector<Option> options;
    for (const detail::Rule& rule : detail::rules) options.push_back(rule.option);
    return options;
}
