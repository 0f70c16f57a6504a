#include "mipmaps/pen.hpp"

#include <cstdio>

#include "multum/imgui.hpp"

namespace multum::demos::mipmaps {
namespace {

ImDrawList& list() { return *ImGui::GetBackgroundDrawList(); }

ImU32 packed(Color c) { return ImGui::ColorConvertFloat4ToU32({c.r, c.g, c.b, c.a}); }

ImVec2 on_screen(const Pen& pen, Vec2 place) {
    const Vec2 point = pen.origin + place * pen.zoom;
    return {point.x, point.y};
}

}  // namespace

std::string decimal(float value, int places) {
    char digits[64];
    std::snprintf(digits, sizeof digits, "%.*f", places, double{value});
    return digits;
}

std::string percent(float share) { return decimal(100 * share, 0) + "%"; }

void Pen::fill(Vec2 corner, Vec2 size, Color color) const { gradient(corner, size, color, color); }

void Pen::outline(Vec2 corner, Vec2 size, Color color, float width) const {
    // Four bars inside the box stay crisp, where ImGui's own outline would be smoothed.
    const float w = exact::max(width, 1 / zoom);
    fill(corner, {size.x, w}, color);
    fill(corner + Vec2{0, size.y - w}, {size.x, w}, color);
    fill(corner, {w, size.y}, color);
    fill(corner + Vec2{size.x - w, 0}, {w, size.y}, color);
}

void Pen::gradient(Vec2 corner, Vec2 size, Color from, Color to) const {
    list().AddRectFilledMultiColor(on_screen(*this, corner), on_screen(*this, corner + size), packed(from), packed(to),
                                   packed(to), packed(from));
}

void Pen::line(Vec2 from, Vec2 to, Color color, float width) const {
    list().AddLine(on_screen(*this, from), on_screen(*this, to), packed(color), width * zoom);
}

void Pen::polygon(std::span<const Vec2> corners, Color color) const {
    for (const bool is_edge : {true, false}) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            line(corners[i], corners[(i + 1) % corners.size()], is_edge ? paper : color, is_edge ? 4.f : 2.f);
        }
    }
}

void Pen::dot(Vec2 center, float radius, Color color) const {
    list().AddCircleFilled(on_screen(*this, center), (radius + 1.5f) * zoom, packed(paper), 16);
    list().AddCircleFilled(on_screen(*this, center), radius * zoom, packed(color), 16);
}

void Pen::picture(Vec2 corner, Vec2 size, const Texture& texture, Vec2 low_uv, Vec2 high_uv) const {
    // ImGui's v runs down.
    list().AddImage(imgui_texture(texture), on_screen(*this, corner), on_screen(*this, corner + size),
                    {low_uv.x, 1 - high_uv.y}, {high_uv.x, 1 - low_uv.y});
}

void Pen::text(Vec2 place, const std::string& words, Color color, Vec2 anchor, float size) const {
    const float times = exact::floor(size * zoom + 0.15f);
    if (times < 1) return;
    const ImVec2 letters = ImGui::CalcTextSize(words.c_str()), at = on_screen(*this, place);
    const Vec2 corner = Vec2{at.x, at.y} - anchor * Vec2{letters.x, letters.y} * times;
    list().AddText(ImGui::GetFont(), ImGui::GetFontSize() * times, {exact::floor(corner.x), exact::floor(corner.y)},
                   packed(color), words.c_str());
}

void Pen::clip(Vec2 corner, Vec2 size) const {
    list().PushClipRect(on_screen(*this, corner), on_screen(*this, corner + size), true);
}

void Pen::unclip() { list().PopClipRect(); }

}  // namespace multum::demos::mipmaps
