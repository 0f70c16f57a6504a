#pragma once

#include "multum/fragment.hpp"

namespace multum {

/// Fades surfaces to `color` with their distance d from the eye. The three kinds are OpenGL's.
struct Fog {
    /// How much of a surface's own color is left.
    enum class Kind {
        /// All at `start`, and none from `end`.
        linear,
        /// e^-(density d)
        exponential,
        /// e^-(density d)^2
        exponential_squared,
    };

    Color color = gray(0.5f);
    Kind kind = Kind::linear;
    float start = 0;
    float end = 100;
    float density = 0.02f;
};

/// `color` as seen through the view's fog, if it has any. Alpha is kept. The stock materials end with this.
[[nodiscard]] Color fogged(Color color, const Fragment& fragment);
[[nodiscard]] Colors fogged(const Colors& colors, const Fragments& fragments);

}  // namespace multum
