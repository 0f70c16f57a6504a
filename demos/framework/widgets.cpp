#include "framework/widgets.hpp"

namespace multum::demos::widgets {

void image(const Texture& texture, Vec2 size) { ImGui::Image(const_cast<Texture*>(&texture), {size.x, size.y}); }

void label(Vec2 place, const std::string& text, Vec2 anchor) {
    constexpr Vec2 padding = {7, 4};
    const ImVec2 screen = ImGui::GetIO().DisplaySize, letters = ImGui::CalcTextSize(text.c_str());
    const Vec2 size = Vec2{letters.x, letters.y} + padding * 2;
    const Vec2 corner = place * Vec2{screen.x, screen.y} - anchor * size;
    const float x = exact::floor(corner.x), y = exact::floor(corner.y);

    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled({x, y}, {x + size.x, y + size.y}, ImGui::GetColorU32(ImGuiCol_WindowBg), 4);
    list.AddText({x + padding.x, y + padding.y}, ImGui::GetColorU32(ImGuiCol_Text), text.c_str());
}

}  // namespace multum::demos::widgets
