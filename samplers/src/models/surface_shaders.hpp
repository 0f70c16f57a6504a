#pragma once

#include "multum/surface.hpp"

namespace multum::detail {

/// What a clear surface multiplies the light behind it by, with how much it hides as the alpha.
[[nodiscard]] Shader tint_of(const Surface& surface, float opacity);

}  // namespace multum::detail
