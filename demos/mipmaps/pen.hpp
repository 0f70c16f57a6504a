#pragma once

#include <span>
#include <string>

#include "multum/texture.hpp"

namespace multum::demos::mipmaps {

inline constexpr Color ink = gray(0.95f), faint_ink = {0.62f, 0.65f, 0.7f}, paper = {0.05f, 0.055f, 0.07f};

/// "2.38"
[[nodiscard]] std::string decimal(float value, int places);
/// "38%" for 0.38.
[[nodiscard]] std::string percent(float share);

/// Draws diagrams through Dear ImGui, behind its panels. They are laid out for 1280x720, and grow with the window.
struct Pen {
    /// Where (0, 0) is in ImGui's points, and how many of those make one unit.
    Vec2 origin = {};
    float zoom = 1;

    [[nodiscard]] Pen moved(Vec2 by) const { return {origin + by * zoom, zoom}; }

    void fill(Vec2 corner, Vec2 size, Color color) const;
    void outline(Vec2 corner, Vec2 size, Color color, float width = 1) const;
    /// From one color on the left to another on the right.
    void gradient(Vec2 corner, Vec2 size, Color from, Color to) const;
    void line(Vec2 from, Vec2 to, Color color, float width = 1) const;
    /// These two have a dark edge, so as to show on any color.
    void polygon(std::span<const Vec2> corners, Color color) const;
    void dot(Vec2 center, float radius, Color color) const;
    /// The part of `texture` between two uv, which must live until the frame is drawn.
    void picture(Vec2 corner, Vec2 size, const Texture& texture, Vec2 low_uv = {0, 0}, Vec2 high_uv = {1, 1}) const;

    /// `anchor` is the point of the text that goes at `place`, from (0, 0) at its top left to (1, 1). The font is a
    /// bitmap, so `size` is rounded to a whole multiple of it, and text is left out where that would be far too large.
    void text(Vec2 place, const std::string& words, Color color = ink, Vec2 anchor = {}, float size = 1) const;

    /// Nothing is drawn outside the box until `unclip`.
    void clip(Vec2 corner, Vec2 size) const;
    static void unclip();
};

}  // namespace multum::demos::mipmaps
