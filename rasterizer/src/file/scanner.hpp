#pragma once

#include <fast_float/fast_float.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "file/source.hpp"

namespace multum::detail {

inline bool is_line_end(char c) { return c == '\n' || c == '\r'; }
inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Control characters count as space, which covers tabs, line ends and the Ctrl-Z that ends a DOS file.
inline bool is_space(char c) { return static_cast<unsigned char>(c) <= ' '; }

/// The ways in which the text formats differ.
struct Syntax {
    /// '#' ends a word, and the rest of its line is a comment.
    bool comments = false;
    /// A backslash at the end of a line joins it to the next.
    bool continuations = false;
};

/// Walks through text by words and lines. Lines may end in LF, CRLF or CR. Only `next_line` and `skip_space` move on
/// to another line.
class Scanner {
public:
    Scanner(const Source& source, Syntax syntax)
        : source_(source),
          syntax_(syntax),
          line_(source.first_line),
          at_(without_byte_order_mark(source.bytes).data()),
          end_(source.bytes.data() + source.bytes.size()) {}

    [[nodiscard]] const char* place() const { return at_; }
    [[nodiscard]] std::size_t line() const { return line_; }
    [[nodiscard]] std::string_view rest() const { return {at_, static_cast<std::size_t>(end_ - at_)}; }
    [[nodiscard]] bool at_end() const { return at_ == end_; }
    [[nodiscard]] bool at_word_end() const { return ends_word(at_); }

    /// Skips blanks, and says whether there is anything else on this line.
    bool line_has_more() { return reaches_plain_word() || skip_blanks(); }

    void next_line() {
        while (at_ != end_ && !is_line_end(*at_)) ++at_;
        take('\r');
        take('\n');
        ++line_;
    }

    /// Moves to the next word on any line, and says whether there is one.
    bool skip_space() {
        while (!line_has_more()) {
            if (at_end()) return false;
            next_line();
        }
        return true;
    }

    /// Steps over `c` if it is next.
    bool take(char c) {
        if (at_ == end_ || *at_ != c) return false;
        ++at_;
        return true;
    }

    /// Empty at the end of a line.
    std::string_view word() {
        line_has_more();
        const char* start = at_;
        while (!ends_word(at_)) ++at_;
        return {start, static_cast<std::size_t>(at_ - start)};
    }

    /// For names, which may hold spaces and '#': the rest of the line, without the blanks or quotation marks around it.
    std::string_view name();

    /// Reads the digits that come next, with any sign. If there are none, or over 18, it does not move.
    std::optional<std::int64_t> digits() {
        const bool negative = at_ != end_ && *at_ == '-';
        const char* const first = negative ? at_ + 1 : past_plus();
        const char* p = first;
        std::uint64_t value = 0;
        for (; p != end_ && is_digit(*p); ++p) value = value * 10 + (*p - '0');
        if (p == first || p - first > 18) return {};
        at_ = p;
        return negative ? -static_cast<std::int64_t>(value) : static_cast<std::int64_t>(value);
    }

    /// Reads the next word if all of it is a whole number.
    std::optional<std::int64_t> try_integer() {
        line_has_more();
        const char* start = at_;
        if (const auto value = digits(); value && at_word_end()) return value;
        at_ = start;
        return {};
    }

    /// Reads the next word into `value` if all of it is a number, which may be NaN or infinite in any spelling.
    bool try_number(double& value) {
        line_has_more();
        const auto [stop, error] = fast_float::from_chars(past_plus(), end_, value);
        const bool is_number = error != std::errc::invalid_argument && ends_word(stop);
        if ((!is_number || (stop != end_ && *stop == '#')) && try_odd_number(value)) return true;
        if (!is_number) return false;
        at_ = stop;
        return true;
    }

    /// These throw if the next word is something else. `what` is like "the width".
    std::int64_t integer(std::string_view what) {
        if (const auto value = try_integer()) return *value;
        fail_expecting(what, "a whole number");
    }
    double number(std::string_view what) {
        if (double value = 0; try_number(value)) return value;
        fail_expecting(what, "a number");
    }

    [[noreturn]] void fail(const std::string& cause) const { source_.fail_on_line(at_, cause); }

private:
    [[noreturn]] void fail_expecting(std::string_view what, std::string_view kind);

    /// NaN or infinity as some C library or language prints it, such as -1.#IND00. Either gives NaN.
    bool try_odd_number(double& value);

    /// The usual case, kept short enough to inline: at most one space, and then an ordinary character.
    bool reaches_plain_word() {
        take(' ');
        return at_ != end_ && *at_ > '#' && *at_ != '\\';
    }

    /// `line_has_more` for any other case.
    bool skip_blanks();

    [[nodiscard]] bool is_continuation(const char* p) const {
        if (*p != '\\' || !syntax_.continuations) return false;
        ++p;
        while (p != end_ && (*p == ' ' || *p == '\t')) ++p;
        return p == end_ || is_line_end(*p);
    }

    [[nodiscard]] bool ends_word(const char* p) const {
        return p == end_ || is_space(*p) || (*p == '#' && syntax_.comments) || is_continuation(p);
    }

    /// fast_float takes no plus sign.
    [[nodiscard]] const char* past_plus() const {
        return end_ - at_ > 1 && at_[0] == '+' && at_[1] != '-' ? at_ + 1 : at_;
    }

    Source source_;
    Syntax syntax_;
    std::size_t line_;
    const char* at_;
    const char* end_;
};

}  // namespace multum::detail
