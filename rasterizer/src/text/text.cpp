// Text is set in lines, its glyphs are gathered into one sheet of ink, and that is drawn as one rectangle.
#include "multum/text.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "file/utf8.hpp"
#include "math/finite.hpp"
#include "math/number_text.hpp"
#include "multum/error.hpp"
#include "multum/file.hpp"
#include "text/typeface.hpp"

namespace multum {
namespace {

using detail::Ink;
using detail::Typeface;

struct TextLine {
    struct Character {
        char32_t code = 0;
        float x = 0;
    };
    std::vector<Character> characters;
    float width = 0;
};

void check_text_options(const TextOptions& options) {
    if (!(options.size >= 1 && options.size <= 1024))
        throw Error("the text's size is " + detail::to_text(options.size) + ": it must be from 1 to 1024 pixels");
    if (!detail::is_finite(options.color)) throw Error("the text's color holds a NaN or an infinity");
    if (!detail::is_finite(options.anchor)) throw Error("the text's anchor holds a NaN or an infinity");
}

TextLine set_line(std::string_view utf8, const Typeface& typeface, float size) {
    std::u32string codes;
    while (!utf8.empty()) {
        const char32_t code = detail::take_character(utf8);
        if (code == '\t' || (code >= ' ' && (code < 0x7F || code >= 0xA0))) codes.push_back(code);
    }

    TextLine line;
    for (std::size_t i = 0; i < codes.size(); ++i) {
        if (codes[i] == '\t') {
            const float tab = std::max(4 * typeface.advance(' ', 0, size), 1.f);
            line.width = (std::floor(line.width / tab + 0.001f) + 1) * tab;  // four spaces may add up to a hair less
        } else {
            line.characters.push_back({codes[i], line.width});
            line.width += typeface.advance(codes[i], codes[i + 1] == '\t' ? 0 : codes[i + 1], size);
        }
    }
    return line;
}

std::vector<TextLine> set_lines(std::string_view text, const TextOptions& options) {
    check_text_options(options);
    std::vector<TextLine> lines;
    for (text = detail::without_byte_order_mark(text); !text.empty();) {
        const std::string_view line = text.substr(0, text.find('\n'));
        lines.push_back(set_line(line, Typeface::of(options.font), options.size));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return lines;
}

Rect shared_part(Rect a, Rect b) {
    const int x = std::max(a.x, b.x), y = std::max(a.y, b.y);
    const int right = std::min(a.x + a.width, b.x + b.width), bottom = std::min(a.y + a.height, b.y + b.height);
    return {x, y, std::max(right - x, 0), std::max(bottom - y, 0)};
}

/// Calls `use` with the ink of each glyph that may touch `page`.
template <class Use>
void for_each_glyph(std::string_view text, Vec2 place, const TextOptions& options, Rect page, const Use& use) {
    const std::vector<TextLine> lines = set_lines(text, options);
    const float size = options.size, reach = Typeface::reach * size;
    const auto within_reach = [&](float pen, int side) {
        return pen > -reach && pen < static_cast<float>(side) + reach;
    };

    const float top = place.y - options.anchor.y * size * static_cast<float>(lines.size());
    for (std::size_t row = 0; row < lines.size(); ++row) {
        const float left = std::floor(place.x - options.anchor.x * lines[row].width + 0.5f);
        const float y = std::floor(top + static_cast<float>(row) * size + 0.5f);
        for (const TextLine::Character& character : lines[row].characters) {
            const float whole = std::floor(character.x), x = left + whole;
            if (!within_reach(x, page.width) || !within_reach(y, page.height)) continue;
            Ink glyph = Typeface::of(options.font).glyph(character.code, size, character.x - whole);
            glyph.rect.x += static_cast<int>(x);
            glyph.rect.y += static_cast<int>(y);
            use(std::move(glyph));
        }
    }
}

/// The ink that `text` puts on a page whose corner is (0, 0), in a rectangle no larger than it needs.
Ink ink_of(std::string_view text, Vec2 place, const TextOptions& options, Rect page) {
    std::vector<Ink> glyphs;
    int left = page.width, top = page.height, right = 0, bottom = 0;
    for_each_glyph(text, place, options, page, [&](Ink glyph) {
        const Rect part = shared_part(glyph.rect, page);
        if (part.width == 0 || part.height == 0) return;
        left = std::min(left, part.x);
        top = std::min(top, part.y);
        right = std::max(right, part.x + part.width);
        bottom = std::max(bottom, part.y + part.height);
        glyphs.push_back(std::move(glyph));
    });
    if (glyphs.empty()) return Ink();

    // Letters that meet within a pixel each cover their own part of it, so their ink adds up.
    Ink sheet({left, top, right - left, bottom - top});
    for (const Ink& glyph : glyphs) {
        const Rect part = shared_part(glyph.rect, page);
        for (int y = part.y; y < part.y + part.height; ++y) {
            for (int x = part.x; x < part.x + part.width; ++x) {
                std::uint8_t& sum = sheet.coverage[sheet.index_of(x, y)];
                sum = static_cast<std::uint8_t>(std::min(sum + glyph.coverage[glyph.index_of(x, y)], 255));
            }
        }
    }
    return sheet;
}

Color inked(Color color, std::uint8_t coverage) {
    return with_alpha(color, color.a * (static_cast<float>(coverage) / 255));
}

}  // namespace

Font::Font() : typeface_(detail::built_in_typeface()) {}

Font::Font(std::string_view bytes, std::string_view name) : typeface_(detail::truetype_typeface({name, bytes})) {}

Font load_font(const Path& path) { return {load_bytes(path), path.utf8()}; }

void draw_text(Frame& frame, std::string_view text, Vec2 place, const TextOptions& options) {
    draw_text(frame.view(), text, place, options);
}

void draw_text(const View& view, std::string_view text, Vec2 place, const TextOptions& options) {
    if (!detail::is_finite(place)) throw Error("the text's place holds a NaN or an infinity");
    const Rect page = view.rect();
    const Ink ink = ink_of(text, place, options, {0, 0, page.width, page.height});
    if (ink.coverage.empty()) return;

    // The corners are in clip space already, so that the view's camera does not move them.
    const auto corner = [&](int x, int y) {
        return Vec3{2 * static_cast<float>(x) / static_cast<float>(page.width) - 1,
                    1 - 2 * static_cast<float>(y) / static_cast<float>(page.height), 0};
    };
    const int left = ink.rect.x, top = ink.rect.y, right = left + ink.rect.width, bottom = top + ink.rect.height;
    const Mesh sheet({.positions = {corner(left, bottom), corner(right, bottom), corner(right, top), corner(left, top)},
                      .indices = {0, 1, 2, 0, 2, 3}});
    const auto as_it_is = [](const Vertex& vertex) { return Vec4{vertex.position.x, vertex.position.y, 0, 1}; };

    const Shader letters = [&](const Fragment& f) -> std::optional<Color> {
        const int x = std::clamp(static_cast<int>(f.pixel().x) - page.x, left, right - 1);
        const int y = std::clamp(static_cast<int>(f.pixel().y) - page.y, top, bottom - 1);
        const std::uint8_t coverage = ink.coverage[ink.index_of(x, y)];
        if (coverage == 0) return std::nullopt;
        return inked(options.color, coverage);
    };
    view.draw(sheet, letters.with_vertex_shader(as_it_is),
              {.blend = Blend::over, .depth_test = Compare::always, .depth_write = false});
}

Vec2 measure_text(std::string_view text, const TextOptions& options) {
    const std::vector<TextLine> lines = set_lines(text, options);
    float width = 0;
    for (const TextLine& line : lines) width = std::max(width, line.width);
    return {width, options.size * static_cast<float>(lines.size())};
}

Image text_image(std::string_view text, const TextOptions& options) {
    const Vec2 box = measure_text(text, options);
    if (std::max(box.x, box.y) > max_image_side) {
        throw Error("the text is " + detail::to_text(box.x) + " by " + detail::to_text(box.y) +
                    " pixels: an image's sides are at most " + std::to_string(max_image_side));
    }
    const auto side = [](float length) { return std::max(static_cast<int>(std::ceil(length)), 1); };
    Image image(side(box.x), side(box.y), to_rgba8(inked(options.color, 0)));

    const Ink ink = ink_of(text, options.anchor * box, options, {0, 0, image.width(), image.height()});
    for (int y = ink.rect.y; y < ink.rect.y + ink.rect.height; ++y) {
        for (int x = ink.rect.x; x < ink.rect.x + ink.rect.width; ++x)
            image.at(x, y) = to_rgba8(inked(options.color, ink.coverage[ink.index_of(x, y)]));
    }
    return image;
}

}  // namespace multum
