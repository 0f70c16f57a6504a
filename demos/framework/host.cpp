#include "framework/host.hpp"

#include <imgui.h>

#include <algorithm>
#include <utility>

namespace multum::demos {

Host::Host(DemoInfo info, std::unique_ptr<Demo> demo, bool show_ui, Window* window)
    : info_(std::move(info)), demo_(std::move(demo)), show_ui_(show_ui), window_(window) {
    info_.keys.insert(info_.keys.end(), {{"F1", "hide this panel"}, {"F12", "screenshot"}, {"Esc", "quit"}});
}

void Host::list_keys() const {
    float widest = 0;
    for (const KeyHelp& help : info_.keys) widest = std::max(widest, ImGui::CalcTextSize(help.keys.c_str()).x);
    for (const KeyHelp& help : info_.keys) {
        ImGui::TextColored({1, 0.8f, 0.4f, 1}, "%s", help.keys.c_str());
        ImGui::SameLine(widest + 24);
        ImGui::TextUnformatted(help.meaning.c_str());
    }
}

bool Host::lay_out(float dt, const Input& input) {
    ui_.begin(dt, input);
    const bool took_mouse = ui_.wants_mouse();
    if (!hidden_) {
        const ImVec2 screen = ImGui::GetIO().DisplaySize;
        ImGui::SetNextWindowPos({10, 10});
        ImGui::SetNextWindowSizeConstraints({0, 0}, {std::max(screen.x - 20, 1.f), std::max(screen.y - 20, 1.f)});
        if (ImGui::Begin(info_.name.c_str(), nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove)) {
            const ImVec2 size = {input.size().x, input.size().y};
            ImGui::TextDisabled("%.0fx%.0f", size.x, size.y);
            if (milliseconds_) {
                ImGui::SameLine();
                ImGui::TextDisabled("%5.1f ms a frame", *milliseconds_);
            }
            ImGui::Separator();
            list_keys();
            ImGui::Separator();
            ImGui::PushItemWidth(160);
            demo_->panel();
            ImGui::PopItemWidth();
        }
        ImGui::End();
    }
    demo_->overlay();
    ui_.end();
    return took_mouse;
}

void Host::update(float dt, const Input& input) {
    if (input.pressed(Key::f1)) hidden_ = !hidden_;
    if (!std::exchange(begun_, true)) {
        // ImGui hides a new panel for one step, while it measures it. Spend that step before the first frame.
        demo_input_.advance(input.size(), input.scale());
        lay_out(dt, demo_input_);
    }
    const bool took_mouse = lay_out(dt, input);

    for (const Event& event : input.events()) {
        const bool click = event.kind == Event::Kind::press && is_mouse_button(event.key);
        if (took_mouse && (click || event.kind == Event::Kind::wheel)) continue;
        demo_input_.push(event);
    }
    demo_input_.advance(input.size(), input.scale());
    demo_->update(dt, demo_input_);

    if (window_ == nullptr) return;
    for (const Sound& sound : std::exchange(demo_->sounds(), {})) window_->play(sound, sound_rate);
}

void Host::draw(Frame& frame) const {
    demo_->draw(frame);
    if (show_ui_) ui_.draw(frame);
}

void Host::finished(const Frame& /*frame*/, const FrameReport& report) {
    if (window_ == nullptr || window_->options().output) return;
    const double before = milliseconds_.value_or(report.milliseconds);
    milliseconds_ = before + (report.milliseconds - before) / 10;
}

}  // namespace multum::demos
