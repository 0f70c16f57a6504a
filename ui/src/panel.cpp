#include <algorithm>
#include <exception>
#include <utility>

#include "backend.hpp"
#include "controls.hpp"

namespace multum {
namespace {

bool ends_drag(const Input& input) {
    return input.motion() != Vec2{} && (input.released(Key::mouse_left) || input.released(Key::mouse_right));
}

}  // namespace

struct Panel::State final : detail::WindowLayer {
    PanelOptions options;
    detail::ImGuiBackend backend;
    List panel_list, menu_list = {.is_menu = true}, overlay_list;
    Controls menu{menu_list};

    /// What the program sees.
    Input rest;
    bool begun = false, hidden = false, folded = false, was_small = false;

    explicit State(PanelOptions given) : options(std::move(given)) {}

    void show_panel() {
        constexpr float margin = 10;
        const ImVec2 screen = ImGui::GetIO().DisplaySize;
        const bool is_small = screen.x < options.fold_below.x || screen.y < options.fold_below.y;
        if (std::exchange(was_small, is_small) != is_small) {
            folded = is_small;
            ImGui::SetNextWindowCollapsed(folded);
        }
        const std::string title = options.title.empty() ? "Controls" : options.title;
        const float title_width = ImGui::CalcTextSize(title.c_str()).x + 32;
        const ImVec2 most = {std::max(screen.x - 2 * margin, title_width), std::max(screen.y - 2 * margin, 1.f)};
        ImGui::SetNextWindowPos({margin, margin});
        ImGui::SetNextWindowSizeConstraints({title_width, 0}, {folded ? title_width : most.x, most.y});

        if (ImGui::Begin(title.c_str(), nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove))
            panel_list.show_as_column();
        folded = ImGui::IsWindowCollapsed();
        ImGui::End();
    }

    void show_menu() {
        const ImGuiIO& io = ImGui::GetIO();
        const float dragged = io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Right];
        if (ImGui::IsMouseReleased(ImGuiMouseButton_Right) && dragged < io.MouseDragThreshold * io.MouseDragThreshold &&
            !ImGui::IsWindowHovered(ImGuiHoveredFlags_AnyWindow)) {
            ImGui::OpenPopup("menu");
        }
        if (!ImGui::BeginPopup("menu")) return;
        menu_list.show_as_column();
        ImGui::EndPopup();
    }

    /// Ends the step that the backend has begun.
    void lay_out() {
        if (!hidden && !panel_list.controls.empty()) show_panel();
        if (!menu_list.controls.empty()) show_menu();
        overlay_list.show();
        backend.end();
        for (List* list : {&panel_list, &menu_list, &overlay_list}) {
            if (list->thrown) std::rethrow_exception(std::exchange(list->thrown, nullptr));
        }
    }

    const Input& update(float dt, const Input& input) override {
        if (!std::exchange(begun, true)) {
            // ImGui hides a new panel for one step, while it measures it. Spend that step before the first frame.
            rest.advance(input.size(), input.scale());
            backend.begin(dt, rest);
            lay_out();
        }
        if (options.hide_key && input.pressed(*options.hide_key)) hidden = !hidden;
        if (ends_drag(input)) {
            // ImGui would ignore the motion of the step in which a button comes up, and leave a slider short.
            backend.begin_move(input.mouse());
            lay_out();
        }
        backend.begin(dt, input);
        lay_out();

        for (const Event& event : input.events()) {
            if (!backend.takes(event)) rest.push(event);
        }
        for (const std::string& file : input.dropped()) rest.drop(file);
        rest.advance(input.size(), input.scale());
        return rest;
    }

    void draw(Frame& frame) const override { backend.draw(frame); }
    void restart() override { rest = {}; }
};

Panel::Panel(std::shared_ptr<State> state) : Controls(state->panel_list), state_(std::move(state)) {}

Panel::Panel(PanelOptions options) : Panel(std::make_shared<State>(std::move(options))) {}

Panel::Panel(Window& window, PanelOptions options) : Panel(std::move(options)) {
    if (state_->options.title.empty()) state_->options.title = window.options().title;
    detail::WindowLayer::join(window, state_);
}

Controls& Panel::menu() { return state_->menu; }

void Panel::label(std::string words, Vec2 place, Vec2 anchor) {
    overlay([words = std::move(words), place, anchor] { imgui_label(words, place, anchor); });
}

void Panel::overlay(std::function<void()> calls) { Controls(state_->overlay_list).imgui(std::move(calls)); }

const Input& Panel::update(float dt, const Input& input) { return state_->update(dt, input); }

void Panel::draw(Frame& frame) const { state_->draw(frame); }

}  // namespace multum
