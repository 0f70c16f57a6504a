#pragma once

#include <cstddef>
#include <string_view>

namespace multum::detail {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Removes the first character from `utf8`, which must not be empty, and returns its code point.
/// If the first byte begins no valid character, it alone is removed, and the result is `replacement_character`.
constexpr char32_t take_character(std::string_view& utf8) {
    const auto first = static_cast<unsigned char>(utf8.front());
    utf8.remove_prefix(1);
    if (first < 0x80) return first;

    // 110xxxxx, 1110xxxx or 11110xxx says that one, two or three bytes 10xxxxxx follow.
    const std::size_t more = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : 1;
    if (first < 0xC0 || first >= 0xF8 || more > utf8.size()) return replacement_character;
    char32_t code = first & (0x3FU >> more);
    for (const char next : utf8.substr(0, more)) {
        const auto byte = static_cast<unsigned char>(next);
        if ((byte & 0xC0) != 0x80) return replacement_character;
        code = code << 6 | (byte & 0x3FU);
    }

    // Only a code point's shortest form is valid, and UTF-16 keeps D800 to DFFF for itself.
    const char32_t least = more == 1 ? 0x80 : more == 2 ? 0x800 : 0x10000;
    if (code < least || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return replacement_character;
    utf8.remove_prefix(more);
    return code;
}

}  // namespace multum::detail
