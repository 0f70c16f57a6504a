#pragma once

#include <type_traits>
#include <utility>

#include "multum/light.hpp"

// Which draws may wait in a frame's queue. A user's function may read anything, such as a local that is about to go
// out of scope, so it must have run when `draw` returns. The library's own functions read only what they hold. So a
// draw may wait if no user's function is anywhere in its shader or its lights: if they are *self-contained*.
namespace multum::detail {

/// `input` is a map, a shader, a texture, a light, a struct with a `texture`, or an optional or a list of those.
template <class Input>
[[nodiscard]] bool is_self_contained(const Input& input) {
    if constexpr (requires { input.self_contained(); }) {
        return input.self_contained();
    } else if constexpr (std::is_same_v<Input, Light>) {
        return is_self_contained(input.place) && is_self_contained(input.color);
    } else if constexpr (requires { input.texture; }) {
        return is_self_contained(input.texture);
    } else if constexpr (requires { input.has_value(); }) {
        return !input || is_self_contained(*input);
    } else {
        for (const auto& each : input) {
            if (!is_self_contained(each)) return false;
        }
        return true;
    }
}

/// One of the library's own maps or shaders, from a function of `Fragments`. List all that it calls as `inputs`.
template <class Function, class... Inputs>
[[nodiscard]] Stock<Function> stock(Function function, const Inputs&... inputs) {
    return {{std::move(function)}, (is_self_contained(inputs) && ...)};
}

}  // namespace multum::detail
