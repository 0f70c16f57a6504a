#include "inspect/html/markup.hpp"

#include <cstdint>

#include "math/number_text.hpp"

namespace multum {

std::string html_escaped(std::string_view text) {
    std::string safe;
    for (const char c : text) {
        const bool is_markup = std::string_view("&<>\"'").find(c) != std::string_view::npos;
        safe += is_markup ? "&#" + std::to_string(c) + ";" : std::string(1, c);
    }
    return safe;
}

std::string data_url(const Image& image) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const std::string bytes = png_bytes(image);
    std::string url = "data:image/png;base64,";
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const std::string_view group = std::string_view(bytes).substr(start, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < group.size(); ++i) bits |= static_cast<std::uint8_t>(group[i]) << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i) url += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
    }
    return url;
}

namespace detail::markup {
namespace {

float rounded_to(float steps, float number) {
    return exact::abs(number) < 1e6f ? exact::floor(number * steps + 0.5f) / steps : number;
}

/// A browser complains of NaN, and of numbers that are vast.
Vec2 drawable(Vec2 p) { return {exact::clamp(p.x, -1e5f, 1e5f), exact::clamp(p.y, -1e5f, 1e5f)}; }

}  // namespace

Word::Word(float number) : text(to_text(rounded_to(1000, number))) {}

Word::Word(Vec2 v) : text(Word(v.x).text + ", " + Word(v.y).text) {}

std::string written(std::string_view pattern, std::initializer_list<Word> words) {
    std::string text;
    for (const Word& word : words) {
        const std::size_t gap = pattern.find('$');
        text.append(pattern.substr(0, gap)).append(word.text);
        pattern.remove_prefix(gap + 1);
    }
    return text.append(pattern);
}

std::string percent(float share) { return to_text(rounded_to(1, 100 * share)) + "%"; }

Rgba8 on_screen(Color color, bool is_linear) { return to_rgba8(is_linear ? encode_srgb(color) : color); }

std::string css_color(Rgba8 p) { return written("rgb($ $ $/$)", {p.r, p.g, p.b, to_color(p).a}); }

std::string swatch(Rgba8 p) { return written("<i style='--color:$'></i>", {css_color(p)}); }

std::string pixel_text(Rgba8 p) { return written("$&nbsp;$&nbsp;$&nbsp;$", {swatch(p), p.r, p.g, p.b}); }

std::string polygon(std::span<const Vec2> corners, const char* kind) {
    std::string points;
    for (const Vec2 corner : corners) points += written("$ ", {drawable(corner)});
    return written("<polygon class='halo' points='$'/><polygon class='$' points='$'/>", {points, kind, points});
}

std::string line(Vec2 from, Vec2 to, const char* kind, float width) {
    return written("<path class='$' stroke-width='$' d='M$ L$'/>",
                   {kind, exact::clamp(width, 0, 20), drawable(from), drawable(to)});
}

std::string square(Vec2 center, float side, Rgba8 fill, const char* kind) {
    return written("<path class='$' fill='$' d='M$ h$ v$ h$ z'/>",
                   {kind, css_color(fill), drawable(center - Vec2{side, side} / 2), side, side, -side});
}

std::string label(Vec2 at, const std::string& text, float width) {
    const float half = 3.4f * static_cast<float>(text.size()) + 2;
    return written("<text x='$' y='$'>$</text>", {exact::clamp(at.x, half, width - half),
                                                  exact::clamp(at.y, 8, card_side - 8) + 4, html_escaped(text)});
}

std::string marker(Vec2 at) {
    const auto [x, y] = drawable(at);
    return written("<circle class='halo' cx='$' cy='$' r='4'/><circle class='pixel' cx='$' cy='$' r='4'/>",
                   {x, y, x, y});
}

std::string backdrop(const Image& image, bool ruled) {
    std::string shapes = written("<image width='$' height='$' preserveAspectRatio='none' href='$'/>",
                                 {card_side, card_side, data_url(image)});
    for (int i = 1; ruled && image.width() <= 32 && i < image.width(); ++i) {
        const float at = card_side * static_cast<float>(i) / static_cast<float>(image.width());
        shapes += line({at, 0}, {at, card_side}, "rule") + line({0, at}, {card_side, at}, "rule");
    }
    return shapes;
}

std::string svg(const std::string& shapes, float width) {
    return written("<svg viewBox='0 0 $ $' width='$' aria-hidden='true'>$</svg>", {width, card_side, width, shapes});
}

std::string card(const std::string& title, const std::string& body, const std::string& caption) {
    return written("<figure><b>$</b>$<figcaption>$</figcaption></figure>", {title, body, caption});
}

}  // namespace detail::markup
}  // namespace multum
