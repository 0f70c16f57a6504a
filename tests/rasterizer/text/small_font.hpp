#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <vector>

// A TrueType font, written out from the OpenType specification, whose glyphs can be measured on paper. A line is 8
// units high, with the baseline 6 from its top, so at size 8 a unit is a pixel.
//
//     glyph  character  advance  shape
//     0      missing    2        the square of side 1
//     1      space      1        none
//     2      A, euro    4        an L, 3 wide and 4 high
//     3      B          5        the triangle (0, 0), (0, 4), (4, 0). After A, it is kerned by -1
//     4      C          4        the parabola from (0, 0) to (4, 0), 4 high
//     5      D          5        glyph 2, moved by (1, -2)
namespace multum::test {

/// Each number as two bytes, the high one first.
inline std::string words(std::initializer_list<int> numbers) {
    std::string bytes;
    for (const int number : numbers) bytes += {static_cast<char>(number >> 8), static_cast<char>(number)};
    return bytes;
}

struct GlyphPoint {
    int x = 0, y = 0;
    bool on_curve = true;
};

/// One contour, within the box from (0, 0) to (4, 4).
inline std::string simple_glyph(const std::vector<GlyphPoint>& points) {
    std::string flags, across, up;
    GlyphPoint last;
    for (const GlyphPoint& point : points) {
        flags += point.on_curve ? '\1' : '\0';
        across += words({point.x - last.x});
        up += words({point.y - last.y});
        last = point;
    }
    const std::string padding(points.size() % 2, '\0');
    return words({1, 0, 0, 4, 4, static_cast<int>(points.size()) - 1, 0}) + flags + across + up + padding;
}

using FontTables = std::map<std::string, std::string>;

/// `part_of_d` is the glyph that D is made of.
inline FontTables small_font_tables(int part_of_d = 2) {
    FontTables tables;
    tables["loca"] = words({0});
    for (const std::string& glyph :
         {simple_glyph({{0, 0}, {0, 1}, {1, 1}, {1, 0}}), std::string(),
          simple_glyph({{0, 0}, {0, 4}, {1, 4}, {1, 1}, {3, 1}, {3, 0}}), simple_glyph({{0, 0}, {0, 4}, {4, 0}}),
          simple_glyph({{0, 0}, {2, 8, false}, {4, 0}}), words({-1, 1, -2, 4, 2, 3, part_of_d, 1, -2})}) {
        tables["glyf"] += glyph;
        tables["loca"] += words({static_cast<int>(tables["glyf"].size() / 2)});
    }
    tables["head"] = words({1, 0, 0, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 16}) + std::string(34, '\0');
    tables["hhea"] = words({1, 0, 6, -2, 0}) + std::string(24, '\0') + words({6});
    tables["hmtx"] = words({2, 0, 1, 0, 4, 0, 5, 0, 4, 0, 5, 1});
    tables["maxp"] = words({0, 0x5000, 6});
    tables["kern"] = words({0, 1, 0, 20, 1, 1, 6, 0, 0, 2, 3, -1});
    // Format 12, with three runs: a first character, a last one, and the first one's glyph.
    tables["cmap"] = words({0, 1, 3, 10, 0, 12, 12, 0, 0, 52, 0, 0, 0, 3}) + words({0, ' ', 0, ' ', 0, 1}) +
                     words({0, 'A', 0, 'D', 0, 2}) + words({0, 0x20AC, 0, 0x20AC, 0, 2});
    return tables;
}

/// The same font with PostScript outlines, in which every glyph is the cubic (0, 0), (0, 4), (4, 4), (4, 0).
inline FontTables cubic_font_tables() {
    const auto bytes = [](std::initializer_list<int> values) { return std::string(values.begin(), values.end()); };
    // A small number is stored plus 139. Operators follow their numbers: 21 moves, 8 curves, and 14 ends a glyph.
    constexpr int zero = 139;
    const std::string arch = bytes({zero, zero, 21, zero, zero + 4, zero + 4, zero, zero, zero - 4, 8, 14});

    FontTables tables = small_font_tables();
    tables.erase("glyf");
    tables.erase("loca");
    // A header, a name, a dictionary whose entry 17 says that the glyphs are at byte 21, and two empty lists.
    tables["CFF "] = bytes({1, 0, 4, 1}) + bytes({0, 1, 1, 1, 2, 'x'}) + bytes({0, 1, 1, 1, 3, zero + 21, 17}) +
                     words({0, 0}) + bytes({0, 6, 1, 1, 12, 23, 34, 45, 56, 67});
    for (int glyph = 0; glyph < 6; ++glyph) tables["CFF "] += arch;
    return tables;
}

/// The file, for a font that begins at byte `start` of it.
inline std::string font_file(const FontTables& tables = small_font_tables(), int start = 0) {
    const int count = static_cast<int>(tables.size());
    std::string directory = words({1, 0, count, 0, 0, 0}), contents;
    for (const auto& [name, bytes] : tables) {
        const int place = start + 12 + 16 * count + static_cast<int>(contents.size());
        directory += name + words({0, 0, 0, place, 0, static_cast<int>(bytes.size())});
        contents += bytes;
    }
    return directory + contents;
}

}  // namespace multum::test
