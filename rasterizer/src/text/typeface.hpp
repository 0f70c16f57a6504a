#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "file/source.hpp"
#include "multum/text.hpp"

namespace multum::detail {

/// How much of each pixel of `rect` is covered by letters, from 0 to 255, row after row.
struct Ink {
    Rect rect;
    std::vector<std::uint8_t> coverage;

    explicit Ink(Rect area = {}) : rect(area), coverage(static_cast<std::size_t>(area.width) * area.height) {}

    [[nodiscard]] std::size_t index_of(int x, int y) const {
        return static_cast<std::size_t>(y - rect.y) * rect.width + (x - rect.x);
    }
};

/// What is behind a `Font`. `size` is the height of a line, and all lengths are in pixels.
class Typeface {
public:
    virtual ~Typeface() = default;

    /// No glyph reaches farther than this many times `size` from its pen.
    static constexpr float reach = 8;

    /// How far the pen moves from `character` to `next`, which is 0 if none follows.
    [[nodiscard]] virtual float advance(char32_t character, char32_t next, float size) const = 0;
    /// With the line's top at y = 0 and the pen at x = `shift`, which is from 0 to 1.
    [[nodiscard]] virtual Ink glyph(char32_t character, float size, float shift) const = 0;

    [[nodiscard]] static const Typeface& of(const Font& font) { return *font.typeface_; }
};

[[nodiscard]] std::shared_ptr<const Typeface> built_in_typeface();
[[nodiscard]] std::shared_ptr<const Typeface> truetype_typeface(const Source& source);

}  // namespace multum::detail
