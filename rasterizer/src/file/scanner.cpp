#include "file/scanner.hpp"

#include <algorithm>
#include <limits>

namespace multum::detail {

bool Scanner::skip_blanks() {
    while (at_ != end_ && !is_line_end(*at_)) {
        if (is_continuation(at_)) {
            next_line();
        } else if (is_space(*at_)) {
            ++at_;
        } else {
            return *at_ != '#' || !syntax_.comments;
        }
    }
    return false;
}

std::string_view Scanner::name() {
    line_has_more();
    const char* start = at_;
    while (at_ != end_ && !is_line_end(*at_)) ++at_;
    std::string_view text(start, static_cast<std::size_t>(at_ - start));

    if (syntax_.comments) text = text.substr(0, text.find(" # "));
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    if (text.starts_with('"') && text.find('"', 1) == text.size() - 1) return text.substr(1, text.size() - 2);
    return text;
}

bool Scanner::try_odd_number(double& value) {
    // Microsoft's C library rounds its "1.#INF" and "1.#QNAN" as if they were digits, to "1.#J" and "1.#R".
    // Java prints U+FFFD for NaN, and both it and .NET print U+221E for infinity.
    constexpr std::string_view starts[] = {"1.#in", "1.#io", "1.#qn", "1.#qo", "1.#sn", "1.#so", "nan", "qnan", "snan"};
    constexpr std::string_view words[] = {"1.#j", "1.#r", "1.#t", "1.$", "\xef\xbf\xbd", "\xe2\x88\x9e"};

    const char* const first = at_ != end_ && (*at_ == '-' || *at_ == '+') ? at_ + 1 : at_;
    const char* const stop = std::find_if(first, end_, is_space);
    const std::string word = lower_case({first, static_cast<std::size_t>(stop - first)});
    // A longer word, or one with a dot, is a name such as "nano.png".
    const auto begins = [&](std::string_view start) {
        return word.starts_with(start) && word.size() < 24 && word.find('.', 2) == std::string::npos;
    };
    if (std::none_of(std::begin(starts), std::end(starts), begins) &&
        std::find(std::begin(words), std::end(words), word) == std::end(words)) {
        return false;
    }
    value = std::numeric_limits<double>::quiet_NaN();
    at_ = stop;
    return true;
}

void Scanner::fail_expecting(std::string_view what, std::string_view kind) {
    const std::string_view found = word();
    if (found.empty() && at_end()) fail("the file is truncated: it ends before " + std::string(what));
    if (found.empty()) fail("the line ends before " + std::string(what));

    const bool has_comma = found.find(',') != std::string_view::npos;
    fail(std::string(what) + " must be " + std::string(kind) + ", not " + in_quotes(found) +
         (has_comma ? ": write a decimal point, not a decimal comma, and put only spaces between numbers" : ""));
}

}  // namespace multum::detail
