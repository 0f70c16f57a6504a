// The built-in font. stb_easy_font draws each letter as bars on a grid, whose cells are then scaled to any size.
#include <algorithm>
#include <array>
#include <cmath>

#include "text/typeface.hpp"

#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-function"
#endif
#include <stb_easy_font.h>

namespace multum::detail {
namespace {

/// In cells. stb's letters begin at the very top of a line, so they are moved down to stand in its middle.
constexpr int cells_in_line = 12, cells_across = 8, cells_above = 2;

struct Letter {
    float advance = 0;
    bool inked[cells_in_line][cells_across] = {};
};

Letter letter_for(char character) {
    struct Corner {
        float x, y, z;
        stb_easy_font_color color;
    };
    Corner bars[32][4];
    char text[] = {character, '\0'};
    const int count = stb_easy_font_print(0, cells_above, text, nullptr, bars, sizeof bars);

    Letter letter = {.advance = static_cast<float>(stb_easy_font_width(text))};
    for (const auto& bar : std::span(bars, count)) {
        for (int y = static_cast<int>(bar[0].y); y < static_cast<int>(bar[2].y); ++y) {
            for (int x = static_cast<int>(bar[0].x); x < static_cast<int>(bar[2].x); ++x) letter.inked[y][x] = true;
        }
    }
    return letter;
}

/// The length that the pixel from `pixel` to `pixel + 1` shares with the stretch from `low` to `high`.
float overlap(int pixel, float low, float high) {
    return std::min(static_cast<float>(pixel + 1), high) - std::max(static_cast<float>(pixel), low);
}

class BuiltIn final : public Typeface {
public:
    BuiltIn() {
        for (char character = ' '; character <= '~'; ++character) letters_[character - ' '] = letter_for(character);
    }

    [[nodiscard]] float advance(char32_t character, char32_t /*next*/, float size) const override {
        return letter(character).advance * (size / cells_in_line);
    }

    [[nodiscard]] Ink glyph(char32_t character, float size, float shift) const override {
        const float cell = size / cells_in_line;
        Ink ink({0, 0, static_cast<int>(cells_across * cell) + 3, static_cast<int>(size) + 2});

        // Each cell gives a pixel the area that the two share.
        std::vector<float> areas(ink.coverage.size());
        const auto fill = [&](Vec2 low, Vec2 high) {
            for (int y = static_cast<int>(low.y); static_cast<float>(y) < high.y; ++y) {
                for (int x = static_cast<int>(low.x); static_cast<float>(x) < high.x; ++x)
                    areas[ink.index_of(x, y)] += overlap(x, low.x, high.x) * overlap(y, low.y, high.y);
            }
        };
        const auto corner = [&](int x, int y) {
            return Vec2{static_cast<float>(x) * cell + shift, static_cast<float>(y) * cell};
        };
        for (int y = 0; y < cells_in_line; ++y) {
            for (int x = 0; x < cells_across; ++x) {
                if (letter(character).inked[y][x]) fill(corner(x, y), corner(x + 1, y + 1));
            }
        }
        std::transform(areas.begin(), areas.end(), ink.coverage.begin(),
                       [](float area) { return static_cast<std::uint8_t>(std::round(std::min(area, 1.f) * 255)); });
        return ink;
    }

private:
    [[nodiscard]] const Letter& letter(char32_t character) const {
        return letters_[(character >= ' ' && character <= '~' ? character : '?') - ' '];
    }

    std::array<Letter, '~' - ' ' + 1> letters_;
};

}  // namespace

std::shared_ptr<const Typeface> built_in_typeface() {
    static const auto typeface = std::make_shared<const BuiltIn>();
    return typeface;
}

}  // namespace multum::detail
