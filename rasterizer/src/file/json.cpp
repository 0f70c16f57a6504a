#include "multum/json.hpp"

#include <charconv>
#include <cmath>
#include <iterator>

#include "file/utf8.hpp"
#include "math/number_text.hpp"
#include "multum/error.hpp"

namespace multum {

Json::Json(float value) {
    if (std::isfinite(value)) text_ = detail::to_text(value);
}

Json::Json(double value) {
    char digits[32];
    if (std::isfinite(value)) text_.assign(digits, std::to_chars(std::begin(digits), std::end(digits), value).ptr);
}

Json Json::rounded(double value) {
    char digits[32];
    char* end = std::to_chars(std::begin(digits), std::end(digits), value, std::chars_format::general, 6).ptr;
    return std::isfinite(value) ? verbatim({digits, end}) : Json();
}

Json::Json(std::string_view utf8) : text_("\"") {
    constexpr std::string_view hex = "0123456789abcdef";
    while (!utf8.empty()) {
        const std::string_view before = utf8;
        const char32_t c = detail::take_character(utf8);
        if (c < ' ' || c == '"' || c == '\\' || c == detail::replacement_character) {
            text_ += {'\\', 'u', hex[c >> 12], hex[(c >> 8) & 15], hex[(c >> 4) & 15], hex[c & 15]};
        } else {
            text_ += before.substr(0, before.size() - utf8.size());
        }
    }
    text_ += '"';
}

Json::Json(const std::vector<Json>& items) : text_("[") {
    for (const Json& item : items) text_.append(text_.size() > 1 ? ", " : "").append(item.text_);
    text_ += ']';
}

Json Json::lines(const std::vector<Json>& items) {
    std::string text = "[";
    for (const Json& item : items) {
        text += text.size() > 1 ? ",\n  " : "\n  ";
        // A string's own line breaks are escaped, so any that is left is an inner array's, and moves in with it.
        for (const char c : item.text_) text.append(1, c).append(c == '\n' ? "  " : "");
    }
    return verbatim(text + ']');
}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
    std::string text = "{";
    for (const auto& [key, value] : members) {
        text.append(text.size() > 1 ? ", " : "").append(Json(key).text_).append(": ").append(value.text_);
    }
    return verbatim(text + '}');
}

Json Json::merged(const Json& first, const Json& second) {
    const auto members_of = [](std::string_view text) {
        if (!text.starts_with('{') || !text.ends_with('}')) throw Error("only JSON objects can be merged");
        return text.substr(1, text.size() - 2);
    };
    const std::string_view a = members_of(first.text_), b = members_of(second.text_);
    return verbatim(std::string("{").append(a).append(a.empty() || b.empty() ? "" : ", ").append(b).append("}"));
}

Json Json::verbatim(std::string text) {
    Json json;
    json.text_ = std::move(text);
    return json;
}

}  // namespace multum
