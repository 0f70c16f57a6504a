#include "framework/host.hpp"

#include <algorithm>
#include <utility>

#include "framework/widgets.hpp"

namespace multum::demos {
namespace {

/// In the order of `DebugView`.
constexpr const char* legends[] = {"",
                                   "white is near, and black is far",
                                   "x, y and z in world space, as red, green and blue",
                                   "u is red, and v is green",
                                   "0 is red, then orange, yellow, green, cyan, blue, violet; white is magnified",
                                   "each layer brightens a pixel, through red and yellow to white",
                                   "the edges of every triangle",
                                   "magenta where a color is NaN or infinite"};

}  // namespace

Host::Host(DemoInfo info, std::unique_ptr<Demo> demo, bool show_ui, Window* window)
    : info_(std::move(info)),
      demo_(std::move(demo)),
      show_ui_(show_ui),
      window_(window),
      // One that is not drawn covers nothing, so a script finds it open at any size.
      panel_({.title = info_.name, .fold_below = show_ui ? widgets::roomy_window : Vec2{}}) {
    if (window == nullptr || window->options().trace_key) info_.keys.push_back({"ctrl click", "a pixel's history"});
    if (window == nullptr || window->options().debug_view_key) info_.keys.push_back({"F2", "next debug view"});
    info_.keys.push_back({"F1 F12 Esc", "hide, screenshot, quit"});
    panel_.imgui([this] { show_size_and_time(); });
    panel_.separator();
    panel_.imgui([this] { list_keys(); });
    panel_.separator();
    panel_.imgui([this] { demo_->panel(); });
    panel_.overlay([this] { demo_->overlay(); });
    panel_.overlay([this] { show_answers(); });
    demo_->fill_menu(panel_.menu());
}

void Host::show_size_and_time() const {
    ImGui::TextDisabled("%.0fx%.0f", size_.x, size_.y);
    if (!milliseconds_) return;
    ImGui::SameLine();
    ImGui::TextDisabled("%5.1f ms a frame", *milliseconds_);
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

void Host::show_answers() {
    const ImGuiIO& io = ImGui::GetIO();
    const ImVec2 screen = io.DisplaySize;
    if (debug_view_ != DebugView::none) {
        const std::string legend = std::string(name_of(debug_view_)) + ": " + legends[static_cast<int>(debug_view_)];
        imgui_label(legend, {0.5f, 0.99f}, {0.5f, 1});
    }
    if (!why_empty_.empty()) {
        ImGui::SetNextWindowPos({screen.x / 2, screen.y * 0.7f}, ImGuiCond_Always, {0.5f, 0.5f});
        ImGui::SetNextWindowSize({std::min(screen.x, 460.f), 0});
        ImGui::Begin("The frame is empty", nullptr,
                     ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoResize);
        ImGui::TextWrapped("%s", why_empty_.c_str());
        ImGui::End();
    }
    if (history_.empty()) return;

    const Vec2 pixel = traced_pixel_ / io.DisplayFramebufferScale.x;
    ImGui::GetBackgroundDrawList()->AddCircle({pixel.x, pixel.y}, 7, IM_COL32_BLACK, 16, 4);
    ImGui::GetBackgroundDrawList()->AddCircle({pixel.x, pixel.y}, 7, IM_COL32_WHITE, 16, 2);

    // It keeps to the half of the screen that the pixel is not in.
    const bool below = pixel.y < screen.y / 2;
    ImGui::SetNextWindowPos({screen.x - 10, below ? screen.y - 10 : 10}, ImGuiCond_Always, {1, below ? 1.f : 0.f});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {std::max(screen.x - 20, 1.f), std::max(screen.y / 2 - 20, 1.f)});
    bool open = true;
    constexpr ImGuiWindowFlags flags =
        ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoMove;
    if (ImGui::Begin("The pixel's history", &open, flags)) ImGui::TextUnformatted(history_.c_str());
    ImGui::End();
    if (!open) history_.clear();
}

void Host::update(float dt, const Input& input) {
    size_ = input.size();
    demo_->update(dt, panel_.update(dt, input));

    if (window_ == nullptr) return;
    for (const Sound& sound : std::exchange(demo_->sounds(), {})) window_->play(sound, sound_rate);
}

void Host::draw(Frame& frame) const { demo_->draw(frame); }

void Host::draw_overlay(Frame& frame) const {
    if (show_ui_) panel_.draw(frame);
}

void Host::traced(const PixelHistory& history) {
    history_ = describe(history);
    traced_pixel_ = {static_cast<float>(history.x) + 0.5f, static_cast<float>(history.y) + 0.5f};
}

void Host::finished(const Frame& frame, const FrameReport& report) {
    demo_->finished(frame, report);
    if (window_ == nullptr || window_->options().output) return;
    why_empty_ = report.why_empty;
    debug_view_ = report.debug_view;
    const double before = milliseconds_.value_or(report.milliseconds);
    milliseconds_ = before + (report.milliseconds - before) / 10;
}

}  // namespace multum::demos
