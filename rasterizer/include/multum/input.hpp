#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "multum/vector.hpp"

namespace multum {

/// A key or a mouse button. Keys that type a character have no name here: write `'t'`, or `key('t')`.
enum class Key {
    // clang-format off
    backspace = '\b', tab = '\t', enter = '\r', escape = 27, space = ' ',
    left = 128, right, up, down, home, end, page_up, page_down, shift, control, alt,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    mouse_left, mouse_middle, mouse_right,
    // clang-format on
};

/// The key that types `character` without shift. A capital stands for its small letter.
/// Where the user's layout has no such letter or digit, it is the key in the place that the US layout gives it.
[[nodiscard]] constexpr Key key(char character) {
    return static_cast<Key>(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

[[nodiscard]] constexpr bool is_mouse_button(Key key) { return key >= Key::mouse_left && key <= Key::mouse_right; }

/// One thing that the user did.
struct Event {
    enum class Kind { press, release, move, wheel };

    Kind kind = Kind::move;
    /// What was pressed or released.
    Key key = {};
    /// Where the mouse moved to, in the frame's pixels from its top left.
    Vec2 position = {};
    /// How far the wheel turned away from the user.
    float notches = 0;
};

/// The keyboard and the mouse during one step of a program.
///
/// However slow the steps, nothing is lost: a second press of a key waits for the next step, and so does whatever
/// follows a change of a mouse button. So `mouse()` is exactly where a button went down or up.
class Input {
public:
    /// Whether the key went down in this step. Holding it does not repeat.
    [[nodiscard]] bool pressed(Key key) const;
    [[nodiscard]] bool released(Key key) const;
    /// Whether the key is down at the end of this step.
    [[nodiscard]] bool held(Key key) const;

    [[nodiscard]] bool pressed(char character) const { return pressed(key(character)); }
    [[nodiscard]] bool released(char character) const { return released(key(character)); }
    [[nodiscard]] bool held(char character) const { return held(key(character)); }

    /// In the frame's pixels from its top left. It starts at the center, and a drag may take it outside.
    [[nodiscard]] Vec2 mouse() const { return mouse_.value_or(size_ / 2); }
    /// How far the mouse moved in this step.
    [[nodiscard]] Vec2 motion() const { return motion_; }
    /// `motion()` if `button` was down during it, and otherwise zero.
    [[nodiscard]] Vec2 drag(Key button) const;
    /// Notches turned away from the user in this step.
    [[nodiscard]] float wheel() const { return wheel_; }

    /// Of the frame that will be drawn next, in pixels.
    [[nodiscard]] Vec2 size() const { return size_; }
    /// The frame's pixels to one of the desktop's points: 2 on many high-DPI displays.
    [[nodiscard]] float scale() const { return scale_; }

    /// The names, in UTF-8, of the files that were dropped on the window in this step.
    [[nodiscard]] std::span<const std::string> dropped() const { return dropped_; }

    /// What this step is made of, in order.
    [[nodiscard]] std::span<const Event> events() const { return events_; }

    // A `Window` calls these three. Call them yourself to drive a program from a test.

    /// Queues an event for a coming step.
    void push(const Event& event) { queue_.push_back(event); }
    void drop(std::string file) { files_to_come_.push_back(std::move(file)); }
    /// Begins the next step, with as many of the queued events as it can hold.
    void advance(Vec2 size, float scale = 1);

private:
    bool apply(const Event& event);

    std::vector<Event> queue_, events_;
    /// How many at the front of `queue_` have had their step.
    std::size_t taken_ = 0;
    std::vector<Key> held_, pressed_, released_;
    std::vector<std::string> files_to_come_, dropped_;
    std::optional<Vec2> mouse_;
    Vec2 motion_, size_ = {1, 1};
    float wheel_ = 0, scale_ = 1;
};

}  // namespace multum
