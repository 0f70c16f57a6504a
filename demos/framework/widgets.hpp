#pragma once

#include <imgui.h>

#include <string>

#include "framework/names.hpp"

// What demos want of Dear ImGui again and again. Call these from `Demo::panel` and `Demo::overlay`.
namespace multum::demos::widgets {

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
void image(const Texture& texture, Vec2 size);

/// Text on a dark plate, behind the panels. `place` is a share of the frame, from (0, 0) at its top left to (1, 1), and
/// `anchor` is the point of the plate that goes there, in the same terms.
void label(Vec2 place, const std::string& text, Vec2 anchor = {0.5f, 0.5f});

}  // namespace multum::demos::widgets
