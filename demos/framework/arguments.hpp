#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "framework/names.hpp"
#include "multum/vector.hpp"

namespace multum::demos {

/// Something that a command or a demo takes on the command line.
struct Parameter {
    /// "--name" for an option, or a name in capitals for a file.
    std::string name = {};
    /// What --help calls an option's value, such as "x,y,z". An option without one is a flag.
    std::string value = {};
    std::string help = {};
    /// Of a file: it takes all the names that are left. Any option may be given more than once.
    bool many = false;
};

/// What was given for each parameter. Where one value is asked for, it is the last that was given.
/// A value that is not of the kind asked for throws an `Error` that names the parameter.
class Arguments {
public:
    Arguments() = default;
    Arguments(std::initializer_list<std::pair<std::string, std::string>> values) : values_(values) {}

    void add(std::string name, std::string value) { values_.emplace_back(std::move(name), std::move(value)); }

    [[nodiscard]] bool has(std::string_view name) const { return text(name).has_value(); }
    [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> all(std::string_view name) const;

    [[nodiscard]] std::optional<int> integer(std::string_view name, int low, int high) const;
    /// Finite, and read in the same way in every locale.
    [[nodiscard]] std::optional<double> number(std::string_view name) const;
    [[nodiscard]] std::optional<float> number(std::string_view name, float low, float high) const;
    [[nodiscard]] std::optional<Vec3> vec3(std::string_view name) const;

    template <class T, std::size_t Count>
    [[nodiscard]] std::optional<T> choice(std::string_view name, const Named<T> (&choices)[Count]) const {
        const auto given = text(name);
        if (!given) return std::nullopt;
        for (const Named<T>& choice : choices) {
            if (*given == choice.name) return choice.value;
        }
        refuse(name, "it must be one of " + list_of(choices, ", "));
    }

    /// Throws "NAME is 'VALUE': RULE".
    [[noreturn]] void refuse(std::string_view name, const std::string& rule) const;

private:
    std::vector<std::pair<std::string, std::string>> values_;
};

/// The numbers in "1,-2.5,3". Empty unless each is a number that a float can hold.
[[nodiscard]] std::vector<double> read_numbers(std::string_view text, char separator = ',');

}  // namespace multum::demos
