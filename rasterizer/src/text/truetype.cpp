// A user's font, through stb_truetype: its outlines, unhinted, with its kerning.
#include <cmath>
#include <string>

#include "text/font_file.hpp"
#include "text/guarded_stb.hpp"
#include "text/typeface.hpp"

#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

namespace multum::detail {
namespace {

class TrueType final : public Typeface {
public:
    explicit TrueType(const Source& source) : name_(source.name), padded_(source.bytes) {
        const auto start = static_cast<int>(find_whole_font(source));
        padded_.append(Guard::padding, '\0');

        const Guard guard(font());
        if (stbtt_InitFont(&info_, reinterpret_cast<const unsigned char*>(padded_.data()), start) == 0) {
            source.fail(info_.glyf == 0 && info_.charstrings.size == 0
                            ? "the font is damaged: its outlines cannot be read"
                            : "the font has no map from Unicode to its glyphs");
        }
        int ascent = 0, descent = 0, gap = 0;
        stbtt_GetFontVMetrics(&info_, &ascent, &descent, &gap);
        line_height_ = static_cast<float>(ascent - descent + gap);
        baseline_ = static_cast<float>(ascent) + static_cast<float>(gap) / 2;
        if (baseline_ <= 0 || baseline_ > line_height_ * 2)
            source.fail("the font is damaged: its lines have no height");
    }

    [[nodiscard]] float advance(char32_t character, char32_t next, float size) const override {
        const Guard guard(font());
        int units = 0;
        stbtt_GetGlyphHMetrics(&info_, index_of(character), &units, nullptr);
        if (next != 0) units += stbtt_GetGlyphKernAdvance(&info_, index_of(character), index_of(next));
        return static_cast<float>(units) * (size / line_height_);
    }

    [[nodiscard]] Ink glyph(char32_t character, float size, float shift) const override {
        const Guard guard(font());
        const float scale = size / line_height_;
        const int index = index_of(character);

        // From the pen, on the baseline.
        int left = 0, top = 0, right = 0, bottom = 0;
        stbtt_GetGlyphBitmapBoxSubpixel(&info_, index, scale, scale, shift, 0, &left, &top, &right, &bottom);
        if (right <= left || bottom <= top) return Ink();
        if (static_cast<float>(std::max({-left, -top, right, bottom})) > (reach - 2) * size)
            font().fail("the font is damaged: glyph " + std::to_string(index) + " is far larger than a line");

        // A baseline between two rows of pixels would blur the foot of every letter.
        Ink ink({left, top + static_cast<int>(std::round(baseline_ * scale)), right - left, bottom - top});
        stbtt_MakeGlyphBitmapSubpixel(&info_, ink.coverage.data(), ink.rect.width, ink.rect.height, ink.rect.width,
                                      scale, scale, shift, 0, index);
        return ink;
    }

private:
    [[nodiscard]] Source font() const { return {name_, {padded_.data(), padded_.size() - Guard::padding}}; }

    /// 0, the font's sign for a missing glyph, if it has none for `character`.
    [[nodiscard]] int index_of(char32_t character) const {
        const int index = stbtt_FindGlyphIndex(&info_, static_cast<int>(character));
        return index > 0 && index < info_.numGlyphs ? index : 0;
    }

    std::string name_, padded_;
    stbtt_fontinfo info_ = {};
    /// In the font's units. The baseline is measured down from the line's top.
    float line_height_ = 1, baseline_ = 0;
};

}  // namespace

std::shared_ptr<const Typeface> truetype_typeface(const Source& source) { return std::make_shared<TrueType>(source); }

}  // namespace multum::detail
