#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Writing JSON, for programs that report figures or marks. multum.hpp does not include this header.
namespace multum {

/// A JSON value, held as its text. That is valid whatever it was made from, and the same in every locale.
///
///     Json::object({{"name", "floor"}, {"ms", 1.5}, {"size", std::vector{800, 600}}}).text()
class Json {
public:
    /// null
    Json() = default;

    Json(std::same_as<bool> auto value) : text_(value ? "true" : "false") {}
    template <std::integral Whole>
    requires(!std::same_as<Whole, bool>) Json(Whole value) : text_(std::to_string(value)) {}
    /// The fewest digits that read back as `value`. JSON has no infinity and no NaN, so those are null.
    Json(float value);
    Json(double value);
    /// The same to six significant digits, which is as much as a measurement means.
    [[nodiscard]] static Json rounded(double value);

    /// A string. Each byte that is not part of a UTF-8 character becomes U+FFFD, the replacement character.
    Json(std::string_view utf8);
    Json(const std::string& utf8) : Json(std::string_view(utf8)) {}
    Json(const char* utf8) : Json(std::string_view(utf8)) {}

    /// The value, or null.
    template <class Value>
    Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}

    /// An array.
    Json(const std::vector<Json>& items);
    template <class Value>
    Json(const std::vector<Value>& items) : Json(std::vector<Json>(items.begin(), items.end())) {}
    /// An array with each item on a line of its own, for people to read.
    [[nodiscard]] static Json lines(const std::vector<Json>& items);

    /// The members keep their order.
    [[nodiscard]] static Json object(std::initializer_list<std::pair<std::string_view, Json>> members);
    /// One object, with the members of `first` and then those of `second`. Throws unless both are objects.
    [[nodiscard]] static Json merged(const Json& first, const Json& second);

    /// Text that is JSON already, such as what `to_json` returns. It is not checked.
    [[nodiscard]] static Json verbatim(std::string text);

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_ = "null";
};

}  // namespace multum
