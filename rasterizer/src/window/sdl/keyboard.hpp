#pragma once

#include <SDL.h>

#include <array>
#include <optional>

#include "multum/input.hpp"

namespace multum::detail {

/// Turns SDL's key events into ours, in any keyboard layout.
class Keyboard {
public:
    void translate(const SDL_KeyboardEvent& event, Input& input);

private:
    /// What each key stood for when it went down. The layout may change before it comes up.
    std::array<std::array<std::optional<Key>, 2>, SDL_NUM_SCANCODES> meanings_ = {};
};

}  // namespace multum::detail
