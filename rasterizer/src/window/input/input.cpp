#include "multum/input.hpp"

#include <algorithm>

namespace multum {

bool Input::held(Key key) const { return std::find(held_.begin(), held_.end(), key) != held_.end(); }

bool Input::happened(Event::Kind kind, Key key) const {
    return std::any_of(events_.begin(), events_.end(), [&](const Event& e) { return e.kind == kind && e.key == key; });
}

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
            break;
        case Event::Kind::release: return std::erase(held_, event.key) > 0;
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

    auto next = queue_.begin();
    while (next != queue_.end()) {
        if (next->kind == Event::Kind::press && pressed(next->key)) break;
        const Event& event = *next++;
        if (!apply(event)) continue;
        events_.push_back(event);
        if (is_mouse_button(event.key)) break;
    }
    queue_.erase(queue_.begin(), next);
}

}  // namespace multum
