#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "multum/html.hpp"

// What the pictures of a history are written with. Each is SVG, on a card with a title and a caption.
namespace multum::detail::markup {

/// A picture's width and height, in its own units.
inline constexpr float card_side = 200;

/// Markup, or a number to three decimals.
struct Word {
    Word(std::string markup) : text(std::move(markup)) {}
    Word(const char* markup) : text(markup) {}
    Word(int whole) : text(std::to_string(whole)) {}
    Word(std::size_t whole) : text(std::to_string(whole)) {}
    Word(float number);
    /// "1, 2"
    Word(Vec2 v);
    Word(Vec3 v) : Word(Word(Vec2{v.x, v.y}).text + ", " + Word(v.z).text) {}

    std::string text;
};

/// `pattern`, with the next of `words` in place of each `$`.
[[nodiscard]] std::string written(std::string_view pattern, std::initializer_list<Word> words);

[[nodiscard]] std::string percent(float share);

/// The pixel that shows `color` on a screen.
[[nodiscard]] Rgba8 on_screen(Color color, bool is_linear);
[[nodiscard]] std::string css_color(Rgba8 pixel);
[[nodiscard]] std::string swatch(Rgba8 pixel);
/// A swatch and its three bytes.
[[nodiscard]] std::string pixel_text(Rgba8 pixel);

// Shapes. `kind` is a class of the style in history_html.cpp.
[[nodiscard]] std::string polygon(std::span<const Vec2> corners, const char* kind);
[[nodiscard]] std::string line(Vec2 from, Vec2 to, const char* kind, float width = 1);
[[nodiscard]] std::string square(Vec2 center, float side, Rgba8 fill, const char* kind);
/// Centered on `at`, or as near to that as keeps it in a picture of that `width`.
[[nodiscard]] std::string label(Vec2 at, const std::string& text, float width = card_side);
/// The ring that stands for the pixel's center.
[[nodiscard]] std::string marker(Vec2 at);
/// Fills the picture with sharp squares, and rules them if they are large.
[[nodiscard]] std::string backdrop(const Image& image, bool ruled);

[[nodiscard]] std::string svg(const std::string& shapes, float width = card_side);
[[nodiscard]] std::string card(const std::string& title, const std::string& body, const std::string& caption);

// The cards of one visit, in the pipeline's order. `is_linear` is `PixelHistory::srgb`, and `image` may be null.
[[nodiscard]] std::string triangle_card(const Visit& visit, Vec2 pixel_center, const Image* image);
[[nodiscard]] std::string texture_cards(const Lookup& lookup, const Visit& visit);
[[nodiscard]] std::string lerp_card(const Lookup& lookup, bool is_linear);
[[nodiscard]] std::string light_cards(const Lighting& lighting, bool is_linear);
[[nodiscard]] std::string blend_card(const Visit& visit, bool is_linear);

}  // namespace multum::detail::markup
