#include "multum/input.hpp"

#include <algorithm>
#include <utility>

namespace multum {
namespace {

bool among(const std::vector<Key>& keys, Key key) { return std::find(keys.begin(), keys.end(), key) != keys.end(); }

}  // namespace

bool Input::pressed(Key key) const { return among(pressed_, key); }

bool Input::released(Key key) const { return among(released_, key); }

bool Input::held(Key key) const { return among(held_, key); }

Vec2 Input::drag(Key button) const {
    // A button's change is the last event of its step, so all of the step's motion came before it.
    const bool was_down = released(button) || (held(button) && !pressed(button));
    return was_down ? motion_ : Vec2{};
}

/// False if the event changes nothing, as when a key that is down is pressed again.
bool Input::apply(const Event& event) {
    switch (event.kind) {
        case Event::Kind::press:
            if (held(event.key)) return false;
            held_.push_back(event.key);
            pressed_.push_back(event.key);
            break;
        case Event::Kind::release:
            if (std::erase(held_, event.key) == 0) return false;
            released_.push_back(event.key);
            break;
        case Event::Kind::move:
            motion_ += event.position - mouse();
            mouse_ = event.position;
            break;
        case Event::Kind::wheel: wheel_ += event.notches; break;
    }
    return true;
}

void Input::advance(Vec2 size, float scale) {
    size_ = size;
    scale_ = scale;
    motion_ = {};
    wheel_ = 0;
    events_.clear();
    pressed_.clear();
    released_.clear();
    dropped_ = std::exchange(files_to_come_, {});

    while (taken_ < queue_.size()) {
        const Event& event = queue_[taken_];
        if (event.kind == Event::Kind::press && pressed(event.key)) break;
        ++taken_;
        if (!apply(event)) continue;
        events_.push_back(event);
        if (is_mouse_button(event.key)) break;
    }
    // Closing the gap moves all that still waits, so it is put off until that is no more than what was taken.
    if (2 * taken_ < queue_.size()) return;
    const std::size_t gap = std::min(std::exchange(taken_, 0), queue_.size());  // a moved-from queue is empty
    queue_.erase(queue_.begin(), queue_.begin() + static_cast<std::ptrdiff_t>(gap));
}

}  // namespace multum
