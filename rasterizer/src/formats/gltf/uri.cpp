#include <array>
#include <cstdint>

#include "formats/gltf/document.hpp"

namespace multum::detail::gltf {
namespace {

int hex_value(char c) {
    if (c >= '0' && c <= '9') return c - '0';
    if (c >= 'a' && c <= 'f') return c - 'a' + 10;
    return c >= 'A' && c <= 'F' ? c - 'A' + 10 : -1;
}

/// Either of the alphabets of RFC 4648, with or without padding and line breaks.
std::string base64_decoded(std::string_view text) {
    static constexpr std::uint8_t skipped = 64, bad = 65;
    static constexpr auto values = [] {
        constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<std::uint8_t, 256> table = {};
        table.fill(bad);
        for (std::uint8_t i = 0; i < 64; ++i) table[digits[i]] = i;
        table['-'] = 62;
        table['_'] = 63;
        table['='] = table[' '] = table['\t'] = table['\r'] = table['\n'] = skipped;
        return table;
    }();

    std::string bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    std::uint32_t bits = 0;
    int count = 0;
    for (const char& c : text) {
        const std::uint8_t value = values[static_cast<unsigned char>(c)];
        if (value == bad) throw Error("a data URI holds " + in_quotes({&c, 1}) + ", which is not base64");
        if (value == skipped) continue;
        bits = bits << 6 | value;
        count += 6;
        if (count < 8) continue;
        count -= 8;
        bytes += static_cast<char>(bits >> count);
    }
    return bytes;
}

}  // namespace

std::string percent_decoded(std::string_view text) {
    std::string result;
    for (std::size_t at = text.find('%'); at != std::string_view::npos; at = text.find('%')) {
        const bool is_code = at + 2 < text.size() && hex_value(text[at + 1]) >= 0 && hex_value(text[at + 2]) >= 0;
        result += text.substr(0, at);
        result += is_code ? static_cast<char>(16 * hex_value(text[at + 1]) + hex_value(text[at + 2])) : '%';
        text.remove_prefix(at + (is_code ? 3 : 1));
    }
    result += text;
    return result;
}

std::optional<std::string> bytes_in_data_uri(std::string_view uri) {
    if (lower_case(uri.substr(0, 5)) != "data:") return {};
    const std::size_t comma = uri.find(',');
    if (comma == std::string_view::npos) throw Error("a data URI has no comma before its data");
    std::string data = percent_decoded(uri.substr(comma + 1));
    if (lower_case(uri.substr(0, comma)).ends_with(";base64")) return base64_decoded(data);
    return data;
}

}  // namespace multum::detail::gltf
