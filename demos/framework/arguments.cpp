#include "framework/arguments.hpp"

#include <fast_float/fast_float.h>

#include <cmath>
#include <limits>
#include <sstream>

#include "multum/error.hpp"

namespace multum::demos {

std::vector<double> read_numbers(std::string_view text, char separator) {
    std::vector<double> numbers;
    for (;;) {
        const std::size_t cut = text.find(separator);
        std::string_view word = text.substr(0, cut);
        while (word.starts_with(' ')) word.remove_prefix(1);
        while (word.ends_with(' ')) word.remove_suffix(1);
        if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);

        double number = 0;
        const auto read = fast_float::from_chars(word.data(), word.data() + word.size(), number);
        const bool fits = std::abs(number) <= std::numeric_limits<float>::max();
        if (read.ec != std::errc{} || read.ptr != word.data() + word.size() || !fits) return {};
        numbers.push_back(number);
        if (cut == std::string_view::npos) return numbers;
        text.remove_prefix(cut + 1);
    }
}

std::vector<std::string> Arguments::all(std::string_view name) const {
    std::vector<std::string> found;
    for (const auto& [given_name, value] : values_) {
        if (given_name == name) found.push_back(value);
    }
    return found;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
    const std::vector<std::string> found = all(name);
    return found.empty() ? std::nullopt : std::optional(found.back());
}

std::optional<int> Arguments::integer(std::string_view name, int low, int high) const {
    const auto given = text(name);
    if (!given) return std::nullopt;
    const std::vector<double> read = read_numbers(*given);
    if (read.size() != 1 || read[0] != std::floor(read[0]) || read[0] < low || read[0] > high) {
        refuse(name, "it must be a whole number from " + std::to_string(low) + " to " + std::to_string(high));
    }
    return static_cast<int>(read[0]);
}

std::optional<double> Arguments::number(std::string_view name) const {
    const auto given = text(name);
    if (!given) return std::nullopt;
    const std::vector<double> read = read_numbers(*given);
    if (read.size() != 1) refuse(name, "it must be a finite number, such as 2.5");
    return read[0];
}

std::optional<float> Arguments::number(std::string_view name, float low, float high) const {
    const auto read = number(name);
    if (!read) return std::nullopt;
    const auto value = static_cast<float>(*read);
    if (value >= low && value <= high) return value;
    std::ostringstream rule;
    rule << "it must be from " << low << " to " << high;
    refuse(name, rule.str());
}

std::optional<Vec3> Arguments::vec3(std::string_view name) const {
    const auto given = text(name);
    if (!given) return std::nullopt;
    const std::vector<double> read = read_numbers(*given);
    if (read.size() != 3) refuse(name, "it must be three finite numbers with commas between them, such as 0,0.5,1");
    return Vec3{static_cast<float>(read[0]), static_cast<float>(read[1]), static_cast<float>(read[2])};
}

void Arguments::refuse(std::string_view name, const std::string& rule) const {
    throw Error(std::string(name) + " is '" + text(name).value_or("") + "': " + rule);
}

}  // namespace multum::demos
