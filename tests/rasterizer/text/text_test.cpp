#include "multum/text.hpp"

#include <limits>

#include "multum/file.hpp"
#include "small_font.hpp"
#include "support/canvas.hpp"
#include "support/everywhere.hpp"
#include "support/folder.hpp"
#include "support/golden.hpp"

using namespace multum;
using namespace multum::test;

namespace {

TextOptions in_small_font(float size = 8) { return {.size = size, .color = red, .font = Font(font_file(), "small")}; }

/// In pixels.
float inked_area(const Image& image) {
    int sum = 0;
    for (const Rgba8 pixel : image.pixels()) sum += pixel.a;
    return static_cast<float>(sum) / 255;
}

void draw_specimen(Frame& frame) {
    frame.clear({0.1f, 0.2f, 0.3f});
    draw_text(frame, "The quick brown fox, 0123456789", {3, 2}, {.size = 12});
    draw_text(frame, "jumps over\n{a lazy} dog!", {96, 16}, {.size = 19, .color = {1, 0.8f, 0}, .anchor = {0.5f, 0}});
    TextOptions curved = in_small_font(37.3f);
    curved.color = {0.3f, 1, 0.5f, 0.7f};
    draw_text(frame, "ABC D?CCCAB", {-4, 44}, curved);
}

}  // namespace

TEST_CASE("the built-in font stands two cells below its place, and a size of 24 doubles each cell") {
    in_both_pipelines([](const FrameOptions& options) {
        Frame frame(9, 11, options);
        draw_text(frame, "L", {2, 1}, {.size = 12, .color = red});
        CHECK(as_text(frame) == rows({".........", ".........", ".........", "..r......", "..r......", "..r......",
                                      "..r......", "..r......", "..r......", "..rrrr...", "........."}));
    });

    const Image single = text_image("Qg&", {.size = 12}), doubled = text_image("Qg&", {.size = 24});
    Image expected(2 * single.width(), 24);
    for (int y = 0; y < 24; ++y) {
        for (int x = 0; x < expected.width(); ++x) expected.at(x, y) = single.at(x / 2, y / 2);
    }
    CHECK(doubled == expected);
}

TEST_CASE("at any size, the built-in font's ink is that of its cells") {
    // An L is 7 + 3 cells. Each of under 100 pixels is rounded by at most 1/510.
    for (const float size : {7.f, 17.f, 29.5f})
        CHECK(std::abs(inked_area(text_image("L", {.size = size})) - 10 * (size / 12) * (size / 12)) < 0.2f);
}

TEST_CASE("the built-in font has every ASCII character, and a question mark for each other one") {
    for (char character = '!'; character <= '~'; ++character) CHECK(inked_area(text_image({&character, 1})) > 0);
    CHECK(text_image("a\xC3\xA9\xE2\x82\xAC") == text_image("a??"));
    CHECK(text_image("a\xFF") == text_image("a?"));
    CHECK(text_image("a\r\x1B") == text_image("a"));
}

TEST_CASE("a font's glyphs stand on the baseline, an advance apart") {
    in_both_pipelines([](const FrameOptions& options) {
        Frame frame(14, 9, options);
        draw_text(frame, "\xE2\x82\xAC Dz", {1, 0}, in_small_font());
        CHECK(as_text(frame) == rows({"..............",  //
                                      "..............",  //
                                      ".r............",  //
                                      ".r............",  //
                                      ".r.....r......",  //
                                      ".rrr...r...r..",  //
                                      ".......r......",  //
                                      ".......rrr....",  //
                                      ".............."}));
    });
}

TEST_CASE("a pixel's alpha is the share of it that a glyph covers") {
    const Image triangle = text_image("B", in_small_font());
    CHECK(triangle.at(0, 3) == Rgba8{255, 0, 0, 255});
    CHECK(triangle.at(1, 3) == Rgba8{255, 0, 0, 128});
    CHECK(triangle.at(2, 3) == Rgba8{255, 0, 0, 0});

    // A parabola fills 2/3 of its box. Its chords stray by at most 0.35 pixels along a curve under 100 long.
    CHECK(std::abs(inked_area(text_image("C", in_small_font(80))) - 2.f / 3 * 40 * 40) < 2.f / 3 * 0.35f * 100);

    Frame frame(5, 8, {.background = blue});
    TextOptions faint = in_small_font();
    faint.color.a = 0.2f;
    draw_text(frame, "B", {0, 0}, faint);
    CHECK(frame.image().at(0, 3) == Rgba8{51, 0, 204});
}

TEST_CASE("PostScript outlines are drawn, even when a curve takes many chords") {
    // With x = 400 (3t^2 - 2t^3) and y = 1200 t (1 - t), the integral of y dx is 3/5 of 400 x 400. The curve is 800
    // long.
    const Image arch = text_image("A", {.size = 800, .font = Font(font_file(cubic_font_tables()), "cubic")});
    CHECK(std::abs(inked_area(arch) - 0.6f * 400 * 400) < 2.f / 3 * 0.35f * 800);
}

TEST_CASE("text is measured by its advances, kerning, tabs and lines") {
    const TextOptions options = in_small_font(16);
    CHECK(measure_text("BA", options) == Vec2{2 * (5 + 4), 16});
    CHECK(measure_text("AB", options) == Vec2{2 * (4 - 1 + 5), 16});
    CHECK(measure_text("B\tA", options) == Vec2{2 * (8 + 4), 16});
    CHECK(measure_text("A\n\nBB\r\n", options) == Vec2{2 * 10, 3 * 16});
    CHECK(measure_text("", options) == Vec2{0, 0});
    CHECK(text_image("").pixels().size() == 1);
}

TEST_CASE("an anchor places the box, and aligns its lines") {
    Frame anchored(20, 20), by_hand(20, 20);
    TextOptions options = in_small_font();
    draw_text(by_hand, "AA", {18 - 8, 11 - 8}, options);
    draw_text(by_hand, "A", {18 - 4, 11}, options);
    options.anchor = {1, 0.5f};
    draw_text(anchored, "AA\nA", {18, 11}, options);
    CHECK(count_of(anchored, {255, 0, 0}) == 3 * 6);
    CHECK(anchored.image() == by_hand.image());
}

TEST_CASE("text in a view starts at its corner and ends at its edge, over the scene and under what follows") {
    for (const int samples : {1, 4}) {
        Frame frame(6, 7, {.samples = samples});
        const View scene = frame.view(pixel_camera(frame));
        scene.draw(rectangle(0, 3, 6, 4, 0.1f), Unlit{blue});
        draw_text(frame.view({.eye = {5, 6, 7}}, {.rect = Rect{2, 1, 2, 5}}), "A", {0, -1}, in_small_font());
        scene.draw(rectangle(0, 4, 6, 5, 0.9f), Unlit{green});
        CHECK(as_text(frame) == rows({"......", "......", "..r...", "bbrbbb", "gggggg", "..rr..", "......"}));
    }
}

TEST_CASE("text that is far outside the frame draws nothing, and bad numbers are refused") {
    Frame frame(8, 8);
    for (const float far : {-1e30f, 3e9f}) draw_text(frame, "far", {far, far});
    CHECK(frame.image() == Image(8, 8));

    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    CHECK_ERROR(draw_text(frame, "a", {nan, 0}), "the text's place");
    CHECK_ERROR(measure_text("a", {.size = 0}), "the text's size is 0: it must be from 1 to 1024");
    CHECK_ERROR(measure_text("a", {.size = nan}), "the text's size");
    CHECK_ERROR(measure_text("a", {.color = {nan, 0, 0}}), "the text's color");
    CHECK_ERROR(measure_text("a", {.anchor = {0, nan}}), "the text's anchor");
    CHECK_ERROR(text_image(std::string(1000, 'm'), {.size = 1024}), "an image's sides are at most");
}

TEST_CASE("a font loads from a file, and from the start of a collection") {
    const CurrentFolder folder;
    save_bytes("ttcf" + words({1, 0, 0, 1, 0, 16}) + font_file(small_font_tables(), 16), "fonts.ttc");
    CHECK(text_image("ABCD", {.size = 8, .color = red, .font = load_font("fonts.ttc")}) ==
          text_image("ABCD", in_small_font()));
    CHECK_ERROR(load_font("none.ttf"), "none.ttf");
}

TEST_CASE("a damaged font is refused by its cause") {
    const auto with = [](const std::string& name, const std::string& bytes) {
        FontTables tables = small_font_tables();
        tables[name] = bytes;
        if (bytes.empty()) tables.erase(name);
        return Font(font_file(tables), "bad.ttf");
    };
    CHECK_ERROR(Font("", "bad.ttf"), "bad.ttf: the file is empty");
    CHECK_ERROR(Font("<!DOCTYPE html>", "bad.ttf"), "no TrueType or OpenType font: it begins with \"<!DOCTYP\"");
    CHECK_ERROR(Font("wOF2....", "bad.ttf"), "use its .ttf or .otf");
    CHECK_ERROR(with("hmtx", ""), "no table \"hmtx\"");
    CHECK_ERROR(with("glyf", ""), "no outlines");
    CHECK_ERROR(with("cmap", words({0, 0})), "no map from Unicode");
    CHECK_ERROR(with("hhea", std::string(36, '\0')), "its lines have no height");
    CHECK_ERROR(text_image("A", {.font = with("loca", words({0, 0, 30000, 30010}))}), "points outside the file");

    const Font circular(font_file(small_font_tables(5)), "bad.ttf");
    CHECK(inked_area(text_image("A", {.size = 8, .font = circular})) == 6);
    CHECK_ERROR(text_image("D", {.font = circular}), "bad.ttf: the font is damaged: a glyph is made of itself");

    const std::string whole = font_file();
    for (std::size_t size = 4; size < whole.size(); ++size) CHECK_ERROR(Font(whole.substr(0, size), ""), "cut short");
}

TEST_CASE("whichever byte of a font is changed, it draws or is refused") {
    std::string whole;
    SUBCASE("TrueType") { whole = font_file(); }
    SUBCASE("PostScript") { whole = font_file(cubic_font_tables()); }
    int drawn = 0, refused = 0;
    for (std::size_t i = 0; i < whole.size(); ++i) {
        for (const int bits : {0x01, 0x10, 0xFF}) {
            std::string bytes = whole;
            bytes[i] = static_cast<char>(bytes[i] ^ bits);
            try {
                static_cast<void>(text_image("AB CDz", {.size = 8, .font = Font(bytes, "bad.ttf")}));
                ++drawn;
            } catch (const Error&) {
                ++refused;
            }
        }
    }
    CHECK((drawn > 100 && refused > 100));
}

TEST_CASE("golden: text, which is the same in both pipelines and on each instruction set") {
    check_same_everywhere(192, 80, draw_specimen);
    Frame frame(192, 80);
    draw_specimen(frame);
    check_golden("text", frame.image());
}
