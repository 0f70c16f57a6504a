// The outside of a font file: a header, and a directory that says where each table is (OpenType, "The font file").
#include "text/font_file.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace multum::detail {

std::size_t find_whole_font(const Source& source) {
    using namespace std::string_view_literals;
    const auto bytes_at = [&](std::uint64_t place, std::uint64_t count, const std::string& what) {
        if (place + count > source.bytes.size()) {
            source.fail("the font is cut short: " + what + " ends at byte " + std::to_string(place + count) +
                        ", but the file has " + std::to_string(source.bytes.size()));
        }
        return source.bytes.substr(static_cast<std::size_t>(place), static_cast<std::size_t>(count));
    };
    const auto number = [](std::string_view big_endian) {
        std::size_t value = 0;
        for (const char byte : big_endian) value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    };

    if (source.bytes.empty()) source.fail("the file is empty");
    if (source.bytes.starts_with("wOF"))
        source.fail("it is a compressed web font (WOFF): use its .ttf or .otf instead");
    const std::size_t start = source.bytes.starts_with("ttcf") ? number(bytes_at(12, 4, "its header")) : 0;
    const std::string_view version = start == 0 ? source.bytes.substr(0, 4) : bytes_at(start, 4, "its header");
    if (version != "\0\1\0\0"sv && version != "OTTO" && version != "true")
        source.fail("it is no TrueType or OpenType font: it begins with " + in_quotes(source.bytes.substr(0, 8)));

    // A table's entry is four words: its name, a checksum, its place and its length.
    constexpr std::size_t header_size = 12, entry_size = 16;
    const std::size_t count = number(bytes_at(start, header_size, "its header").substr(4, 2));
    const std::string_view directory = bytes_at(start + header_size, count * entry_size, "its list of tables");
    std::vector<std::string_view> names;
    for (std::size_t i = 0; i < count; ++i) {
        const std::string_view entry = directory.substr(i * entry_size, entry_size);
        names.push_back(entry.substr(0, 4));
        bytes_at(number(entry.substr(8, 4)), number(entry.substr(12, 4)), "its table " + in_quotes(names.back()));
    }

    const auto has = [&](std::string_view name) { return std::find(names.begin(), names.end(), name) != names.end(); };
    for (const std::string_view name : {"cmap", "head", "hhea", "hmtx"}) {
        if (!has(name)) source.fail("the font has no table " + in_quotes(name));
    }
    if (!(has("glyf") && has("loca")) && !has("CFF "))
        source.fail(R"(the font has no outlines that can be read: it needs the tables "glyf" and "loca", or "CFF ")");
    return start;
}

}  // namespace multum::detail
