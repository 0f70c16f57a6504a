#include "window/sdl/keyboard.hpp"

#include <string_view>

namespace multum::detail {
namespace {

std::optional<Key> key_of(SDL_Keycode code) {
    if (code > 0 && code < 127) return key(static_cast<char>(code));
    if (code >= SDLK_F1 && code <= SDLK_F12) return static_cast<Key>(static_cast<int>(Key::f1) + (code - SDLK_F1));
    switch (code) {
        case SDLK_LEFT: return Key::left;
        case SDLK_RIGHT: return Key::right;
        case SDLK_UP: return Key::up;
        case SDLK_DOWN: return Key::down;
        case SDLK_HOME: return Key::home;
        case SDLK_END: return Key::end;
        case SDLK_PAGEUP: return Key::page_up;
        case SDLK_PAGEDOWN: return Key::page_down;
        case SDLK_KP_ENTER: return Key::enter;
        case SDLK_LSHIFT:
        case SDLK_RSHIFT: return Key::shift;
        case SDLK_LCTRL:
        case SDLK_RCTRL: return Key::control;
        case SDLK_LALT:
        case SDLK_RALT: return Key::alt;
        default: return std::nullopt;
    }
}

/// What the US layout has in this key's place, if the present layout has it nowhere: a Russian one has no T, and a
/// French one no digits. Punctuation is given only to a key that would otherwise mean nothing.
std::optional<Key> stand_in(SDL_Scancode place, bool has_meaning) {
    const std::string_view us_label = SDL_GetScancodeName(place);
    if (us_label.size() != 1) return std::nullopt;
    const Key us_key = key(us_label[0]);
    const bool is_letter_or_digit = place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_0;
    const bool is_on_layout = SDL_GetScancodeFromKey(static_cast<SDL_Keycode>(us_key)) != SDL_SCANCODE_UNKNOWN;
    if (is_on_layout || (has_meaning && !is_letter_or_digit)) return std::nullopt;
    return us_key;
}

}  // namespace

void Keyboard::translate(const SDL_KeyboardEvent& event, Input& input) {
    if (event.repeat != 0) return;
    const bool down = event.state == SDL_PRESSED;
    auto& meanings = meanings_.at(event.keysym.scancode);
    if (down) {
        const std::optional<Key> typed = key_of(event.keysym.sym);
        meanings = {typed, stand_in(event.keysym.scancode, typed.has_value())};
    }
    for (const std::optional<Key> meaning : meanings) {
        if (meaning) input.push({.kind = down ? Event::Kind::press : Event::Kind::release, .key = *meaning});
    }
}

}  // namespace multum::detail
