#pragma once

#include <functional>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

#include "multum/window.hpp"

// Sliders, check boxes and a right-button menu for a program on a `Window`. Link `multum::ui`.
//
//     Panel panel(window);
//     panel.slider("Shininess", shininess, 1, 100);
//     panel.menu().check_box("Wireframe", wireframe);
//
// They are Dear ImGui's, drawn by multum. multum/imgui.hpp opens the rest of that library.
namespace multum {

/// A column of controls: those of a `Panel`, or of its menu. Add each one once, before the window runs.
///
/// A control keeps a reference to its variable, which must last as long as the window runs. It shows whatever the
/// program puts there, and changes it only when the user does, just before `update`. Labels need not differ.
class Controls {
public:
    /// These throw unless `low` is less than `high`, and both are within a billion of 0.
    void slider(std::string label, float& value, float low, float high);
    void slider(std::string label, int& value, int low, int high);

    void check_box(std::string label, bool& value);

    /// One of `names`, which stand for 0, 1, 2 and so on of an integer or an enum. In a menu they are listed under
    /// `label`, or in its place if it is empty. Throws if there are none.
    template <class Value>
    requires std::is_enum_v<Value> || std::is_integral_v<Value>
    void choice(const std::string& label, Value& value, const std::vector<std::string>& names) {
        add_choice(
            label, names, [&value] { return static_cast<int>(value); },
            [&value](int index) { value = static_cast<Value>(index); });
    }

    /// Red, green and blue. Alpha is left alone.
    void color(std::string label, Color& value);

    void button(std::string label, std::function<void()> action);

    /// Words to read. A function is asked for them in each step.
    void text(std::string words);
    void text(std::function<std::string()> words);
    void separator();

    /// Calls to Dear ImGui of your own, made in this place in each step that the controls can be seen. Some steps make
    /// them twice, so keep the program's clock in `update`.
    void imgui(std::function<void()> calls);

    Controls(const Controls&) = delete;
    Controls& operator=(const Controls&) = delete;

private:
    friend class Panel;
    struct List;
    explicit Controls(List& list) : list_(list) {}

    void add_choice(std::string label, std::vector<std::string> names, std::function<int()> get,
                    std::function<void(int)> set);

    List& list_;
};

struct PanelOptions {
    /// The window's, if this is empty.
    std::string title = {};
    /// In a window that is narrower or lower than this, in points, the panel folds up into its title bar. A click on
    /// the arrow there opens it.
    Vec2 fold_below = {800, 500};
    /// Hides the panel, and brings it back. The menu and the labels stay.
    std::optional<Key> hide_key = Key::f1;
};

/// Controls at the top left of a window, a menu, and labels over the scene.
///
/// It is measured in points, so it grows with `Input::scale`. The environment variable MULTUM_UI_SCALE, a number from 1
/// to 4, takes that one's place on a desktop that does not tell its density. Anything else there is thrown.
///
/// ImGui keeps its state in a global, so use all panels from one thread.
class Panel : public Controls {
public:
    /// Joins `window` for as long as the panel lives, in the place of any earlier one. The clicks, wheel turns and
    /// typing that it takes do not reach `update`. It is drawn last, and stays out of debug views and histories.
    ///
    /// It also gives the window's command line `--no-ui`, which clears `WindowOptions::show_ui`. So make it before you
    /// read `Window::arguments`.
    explicit Panel(Window& window, PanelOptions options = {});

    /// For a loop of your own, which calls `update` and `draw`.
    explicit Panel(PanelOptions options = {});

    /// What a right click on the scene opens, once it has any controls. A right drag stays the program's.
    [[nodiscard]] Controls& menu();

    /// Words on a dark plate. `place` is a share of the frame, from (0, 0) at its top left to (1, 1), and `anchor` is
    /// the point of the plate that goes there, in the same terms.
    void label(std::string words, Vec2 place, Vec2 anchor = {0.5f, 0.5f});

    /// Calls to Dear ImGui of your own, made outside the panel in each step: other windows, or drawing on the scene.
    void overlay(std::function<void()> calls);

    /// Takes one step, and returns what is left of `input` for the program. That lasts until the next step.
    const Input& update(float dt, const Input& input);
    /// Lays the last step's controls over the frame.
    void draw(Frame& frame) const;

private:
    struct State;
    explicit Panel(std::shared_ptr<State> state);

    std::shared_ptr<State> state_;
};

}  // namespace multum
