#include "viewdep/errors.hpp"

#include <algorithm>
#include <cstdint>

#include "framework/widgets.hpp"

namespace multum::demos::viewdep {
namespace {

struct Series {
    Technique technique;
    const char* name;
    ImU32 color;
};

constexpr Series all_series[] = {{Technique::classic, "1  classic, 1 - d", IM_COL32(255, 120, 100, 255)},
                                 {Technique::classic_cubed, "1  classic, 1 - d^3", IM_COL32(225, 140, 220, 255)},
                                 {Technique::one_pass, "2  one pass", IM_COL32(255, 205, 90, 255)},
                                 {Technique::depth_corrected, "3  depth-corrected", IM_COL32(110, 225, 150, 255)}};

float rms_difference(const Image& a, const Image& b) {
    std::int64_t sum = 0;
    for (std::size_t i = 0; i < a.pixels().size(); ++i) {
        const Rgba8 p = a.pixels()[i], q = b.pixels()[i];
        for (const int difference : {p.r - q.r, p.g - q.g, p.b - q.b}) sum += difference * difference;
    }
    return exact::sqrt(static_cast<float>(sum) / static_cast<float>(3 * a.pixels().size()));
}

}  // namespace

void Errors::measure_next(const std::vector<Surface>& real, const Impostor& impostor, const Bounds& box) {
    // Each stop has the real object's picture, and then one for each technique.
    constexpr int per_stop = 1 + std::size(all_series);
    const int stop = pictures_ / per_stop, picture = pictures_ % per_stop;
    if (stop == stops) return;
    ++pictures_;

    const Orbit orbit = {.round = degrees(360.0 * stop / stops)};
    const View view = frame_.view(camera_facing(box, orbit.direction()), {.lights = studio_lights()});
    frame_.clear();
    if (picture == 0) {
        draw_surfaces(view, real);
        truth_ = frame_.image();
    } else {
        const Technique technique = all_series[picture - 1].technique;
        impostor.draw(view, technique);
        curves_[static_cast<int>(technique)].push_back(rms_difference(frame_.image(), truth_));
    }
}

float Errors::overall(Technique technique) const {
    float sum = 0;
    for (const float error : curve(technique)) sum += error * error;
    return exact::sqrt(sum / exact::max(static_cast<float>(curve(technique).size()), 1));
}

void Errors::plot(Angle now, Technique shown) const {
    float largest = 1;
    for (const std::vector<float>& errors : curves_) {
        for (const float error : errors) largest = std::max(largest, error);
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize, size = {screen.x * 0.27f, screen.y * 0.17f};
    ImGui::SetNextWindowPos({screen.x - 10, 10}, ImGuiCond_Always, {1, 0});
    // ImGui keeps a window's state by its title, so the plot begins folded under the one and open under the other.
    const bool is_small = screen.x < widgets::roomy_window.x || screen.y < widgets::roomy_window.y;
    ImGui::SetNextWindowCollapsed(is_small, ImGuiCond_Once);
    const char* title = is_small ? "RMS error, in levels of 255" : "RMS error over the orbit, in levels of 255";
    if (ImGui::Begin(title, nullptr, ImGuiWindowFlags_AlwaysAutoResize)) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const auto place = [&](float turns, float error) {
            return ImVec2{corner.x + size.x * turns, corner.y + size.y * (1 - error / largest)};
        };
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const char* const quarters[] = {"front", "right", "back", "left"};
        for (int i = 0; i < 4; ++i) {
            const float turns = static_cast<float>(i) / 4;
            list.AddLine(place(turns, largest), place(turns, 0), IM_COL32(255, 255, 255, 40));
            list.AddText(place(turns, 0), ImGui::GetColorU32(ImGuiCol_TextDisabled), quarters[i]);
        }
        list.AddLine(place(0, 0), place(1, 0), IM_COL32(255, 255, 255, 90));
        const float turns_now = exact::fract(now.in_degrees() / 360);
        list.AddLine(place(turns_now, largest), place(turns_now, 0), IM_COL32_WHITE);

        ImGui::Dummy({size.x, size.y + ImGui::GetTextLineHeight()});
        ImGui::SameLine();
        ImGui::BeginGroup();
        for (const Series& series : all_series) {
            const std::vector<float>& errors = curve(series.technique);
            const std::size_t points = errors.size() == stops ? stops + 1 : errors.size();
            for (std::size_t i = 0; i < points; ++i)
                list.PathLineTo(place(static_cast<float>(i) / stops, errors[i % stops]));
            list.PathStroke(series.color, 0, series.technique == shown ? 2.5f : 1);
            ImGui::TextColored(ImColor(series.color), "%-20s%5.1f", series.name, overall(series.technique));
        }
        ImGui::EndGroup();
    }
    ImGui::End();
}

}  // namespace multum::demos::viewdep
