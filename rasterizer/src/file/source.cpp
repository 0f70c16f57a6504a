#include "file/source.hpp"

#include "multum/error.hpp"

namespace multum::detail {

std::string Source::message(const std::string& cause) const { return printable(name) + ": " + cause; }

std::string Source::message_on_line(const char* place, const std::string& cause) const {
    std::size_t line = first_line;
    char previous = 0;
    for (const char c : bytes.substr(0, static_cast<std::size_t>(place - bytes.data()))) {
        if (c == '\r' || (c == '\n' && previous != '\r')) ++line;
        previous = c;
    }
    return message("line " + std::to_string(line) + ": " + cause);
}

void Source::fail(const std::string& cause) const { throw Error(message(cause)); }

void Source::fail_on_line(const char* place, const std::string& cause) const {
    throw Error(message_on_line(place, cause));
}

void Source::fail_at_byte(const char* place, const std::string& cause) const {
    fail("byte " + std::to_string(place - bytes.data()) + ": " + cause);
}

std::string printable(std::string_view text) {
    constexpr char digits[] = "0123456789abcdef";
    std::string result;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        // Terminals also obey U+0080 to U+009F, which UTF-8 writes as C2 80 to C2 9F.
        const bool high_control = byte >= 0x80 && byte < 0xa0 && result.ends_with('\xc2');
        if (high_control) result.pop_back();
        if (byte < 0x20 || byte == 0x7f || high_control) {
            result += {'\\', 'x', digits[byte >> 4], digits[byte & 15]};
        } else {
            result += c;
        }
    }
    return result;
}

std::string in_quotes(std::string_view text) {
    std::size_t length = 200;
    if (text.size() <= length) return '"' + printable(text) + '"';
    while (length > 0 && (text[length] & 0xc0) == 0x80) --length;  // not in the middle of a UTF-8 character
    return '"' + printable(text.substr(0, length)) + "...\"";
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return result;
}

std::string_view without_byte_order_mark(std::string_view bytes) {
    return bytes.starts_with("\xef\xbb\xbf") ? bytes.substr(3) : bytes;
}

bool has_only_crlf(std::string_view bytes) {
    std::size_t at = bytes.find('\n');
    if (at == std::string_view::npos) return false;
    for (; at != std::string_view::npos; at = bytes.find('\n', at + 1)) {
        if (at == 0 || bytes[at - 1] != '\r') return false;
    }
    return true;
}

}  // namespace multum::detail
