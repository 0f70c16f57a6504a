#include "controls.hpp"

#include <cmath>
#include <sstream>
#include <utility>

#include "multum/error.hpp"
#include "multum/imgui.hpp"

namespace multum {
namespace {

/// ImGui works with the difference of the ends, which must not overflow.
template <class Number>
void check_range(const std::string& label, Number low, Number high) {
    constexpr Number billion = 1'000'000'000;
    if (low < high && low >= -billion && high <= billion) return;
    std::ostringstream message;
    message << "the slider '" << label << "' runs from " << low << " to " << high
            << ": the first must be the lesser, and both within a billion of 0";
    throw Error(message.str());
}

/// ImGui rounds a slider's value to the digits that it shows. These tell at least 200 places apart.
std::string format_for(float range) {
    int decimals = 0;
    for (float places = range; places < 200 && decimals < 9; places *= 10) ++decimals;
    return decimals < 9 ? "%." + std::to_string(decimals) + "f" : "%.3e";
}

}  // namespace

void Controls::List::show() {
    int id = 0;
    for (const auto& control : controls) {
        ImGui::PushID(id++);
        try {
            control();
        } catch (...) {
            thrown = std::current_exception();
        }
        ImGui::PopID();
    }
}

void Controls::List::show_as_column() {
    ImGui::PushItemWidth(160);
    show();
    ImGui::PopItemWidth();
}

void Controls::imgui(std::function<void()> calls) {
    if (!calls) throw Error("a panel was given an empty function");
    list_.controls.push_back(std::move(calls));
}

void Controls::slider(std::string label, float& value, float low, float high) {
    check_range(label, low, high);
    imgui([label = std::move(label), &value, low, high, format = format_for(high - low)] {
        ImGui::SliderFloat(label.c_str(), &value, low, high, format.c_str());
    });
}

void Controls::slider(std::string label, int& value, int low, int high) {
    check_range(label, low, high);
    imgui([label = std::move(label), &value, low, high] { ImGui::SliderInt(label.c_str(), &value, low, high); });
}

void Controls::check_box(std::string label, bool& value) {
    imgui([label = std::move(label), &value, is_menu = list_.is_menu] {
        is_menu ? ImGui::MenuItem(label.c_str(), nullptr, &value) : ImGui::Checkbox(label.c_str(), &value);
    });
}

void Controls::add_choice(std::string label, std::vector<std::string> names, std::function<int()> get,
                          std::function<void(int)> set) {
    if (names.empty()) throw Error("the choice '" + label + "' has no names to choose from");
    imgui([label = std::move(label), names = std::move(names), get = std::move(get), set = std::move(set),
           is_menu = list_.is_menu] {
        const int chosen = get(), count = static_cast<int>(names.size());
        const auto list_names = [&] {
            for (int i = 0; i < count; ++i) {
                ImGui::PushID(i);
                if (ImGui::MenuItem(names[i].c_str(), nullptr, i == chosen)) set(i);
                ImGui::PopID();
            }
        };
        if (!is_menu) {
            const char* shown = chosen >= 0 && chosen < count ? names[chosen].c_str() : "";
            if (!ImGui::BeginCombo(label.c_str(), shown, ImGuiComboFlags_HeightLarge)) return;
            list_names();
            ImGui::EndCombo();
        } else if (label.empty()) {
            list_names();
        } else if (ImGui::BeginMenu(label.c_str())) {
            list_names();
            ImGui::EndMenu();
        }
    });
}

void Controls::color(std::string label, Color& value) {
    imgui([label = std::move(label), &value] {
        float channels[] = {value.r, value.g, value.b};
        if (ImGui::ColorEdit3(label.c_str(), channels)) value = {channels[0], channels[1], channels[2], value.a};
    });
}

void Controls::button(std::string label, std::function<void()> action) {
    if (!action) throw Error("the button '" + label + "' was given an empty function");
    imgui([label = std::move(label), action = std::move(action), is_menu = list_.is_menu] {
        if (is_menu ? ImGui::MenuItem(label.c_str()) : ImGui::Button(label.c_str())) action();
    });
}

void Controls::text(std::string words) {
    text([words = std::move(words)] { return words; });
}

void Controls::text(std::function<std::string()> words) {
    if (!words) throw Error("a panel's text was given an empty function");
    imgui([words = std::move(words)] { ImGui::TextDisabled("%s", words().c_str()); });
}

void Controls::separator() { imgui(ImGui::Separator); }

void imgui_label(const std::string& words, Vec2 place, Vec2 anchor) {
    constexpr Vec2 padding = {7, 4};
    const ImVec2 screen = ImGui::GetIO().DisplaySize, letters = ImGui::CalcTextSize(words.c_str());
    const Vec2 size = Vec2{letters.x, letters.y} + padding * 2;
    const Vec2 corner = place * Vec2{screen.x, screen.y} - anchor * size;
    const float x = std::floor(corner.x), y = std::floor(corner.y);

    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled({x, y}, {x + size.x, y + size.y}, ImGui::GetColorU32(ImGuiCol_WindowBg), 4);
    list.AddText({x + padding.x, y + padding.y}, ImGui::GetColorU32(ImGuiCol_Text), words.c_str());
}

}  // namespace multum
