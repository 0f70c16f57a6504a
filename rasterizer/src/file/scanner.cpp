#include "file/scanner.hpp"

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

void Scanner::fail_expecting(std::string_view what, std::string_view kind) {
    const std::string_view found = word();
    if (found.empty() && at_end()) fail("the file is truncated: it ends before " + std::string(what));
    if (found.empty()) fail("the line ends before " + std::string(what));

    const bool has_comma = found.find(',') != std::string_view::npos;
    fail(std::string(what) + " must be " + std::string(kind) + ", not " + in_quotes(found) +
         (has_comma ? ": write a decimal point, not a decimal comma, and put only spaces between numbers" : ""));
}

}  // namespace multum::detail
