#pragma once

#include "framework/names.hpp"
#include "multum/imgui.hpp"

// What demos want of Dear ImGui again and again. Call these from `Demo::panel` and `Demo::overlay`.
namespace multum::demos::widgets {

/// In a window that is narrower or lower than this, in points, the demos' panels fold up.
inline constexpr Vec2 roomy_window = {1000, 560};

/// A drop-down list. True if the value changed.
template <class T, std::size_t Count>
bool choose(const char* label, T& value, const Named<T> (&choices)[Count]) {
    const T before = value;
    if (ImGui::BeginCombo(label, choices[index_of(value, choices)].name, ImGuiComboFlags_HeightLarge)) {
        for (const Named<T>& choice : choices) {
            if (ImGui::Selectable(choice.name, choice.value == before)) value = choice.value;
        }
        ImGui::EndCombo();
    }
    return value != before;
}

/// `texture` must live until the frame is drawn. `size` is in ImGui's points.
inline void image(const Texture& texture, Vec2 size) { ImGui::Image(imgui_texture(texture), {size.x, size.y}); }

}  // namespace multum::demos::widgets
