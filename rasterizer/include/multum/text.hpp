#pragma once

#include <string_view>

#include "multum/frame.hpp"

// Text on a frame, the same on every machine. multum.hpp leaves this header out, so its names never meet yours unasked.
//
//     draw_text(frame, "Score: 12", {10, 10}, {.size = 36, .color = {1, 0.8f, 0}});
//
// Text is UTF-8, set from left to right with one glyph for each character. A line feed ends a line, a tab moves on to a
// multiple of four spaces, and other control characters are left out.
namespace multum {

namespace detail {
class Typeface;
}

/// The shapes of letters, at any size. A font never changes, so copies share their data and threads may share a font.
class Font {
public:
    /// The built-in one, stb_easy_font. It has ASCII alone, and shows any other character as a question mark.
    /// It is sharp at sizes that are multiples of 12.
    Font();

    /// From the bytes of a TrueType or OpenType file, which are copied. Of a collection, it takes the first font.
    /// Throws if they are no such font, or are cut short, and calls them `name`. If just one glyph is damaged, that is
    /// thrown when the glyph is used.
    Font(std::string_view bytes, std::string_view name);

private:
    friend class detail::Typeface;
    detail::Handle<detail::Typeface> typeface_;
};

/// Reads a .ttf, .otf or .ttc file.
[[nodiscard]] Font load_font(const Path& path);

/// All that takes these throws if `size` is out of range, or a number is not finite.
struct TextOptions {
    /// The height of a line in pixels, from 1 to 1024.
    float size = 24;
    Color color = gray(1);
    /// The point of the text's box that is put at its place, from (0, 0) at the top left to (1, 1) at the bottom right.
    /// Its x also aligns the lines with each other: 0 to the left, 0.5 to the center and 1 to the right.
    Vec2 anchor = {0, 0};
    Font font = {};
};

/// Blends `text` over the frame, with no regard to depth. `place` is in pixels from the frame's top left, and each line
/// starts on a whole pixel.
void draw_text(Frame& frame, std::string_view text, Vec2 place, const TextOptions& options = {});
/// The same from the view's top left, and cut off at its edges. Its camera, lights and fog play no part.
void draw_text(const View& view, std::string_view text, Vec2 place, const TextOptions& options = {});

/// The text's box, in pixels: the width of its longest line, and `size` for each line.
[[nodiscard]] Vec2 measure_text(std::string_view text, const TextOptions& options = {});

/// That box as an image, of `color` throughout and with the letters in its alpha: a texture for a sign in the scene.
/// It has at least one pixel.
[[nodiscard]] Image text_image(std::string_view text, const TextOptions& options = {});

}  // namespace multum
