#pragma once

#include "multum/texture.hpp"

namespace multum::demos::viewdep {

/// What is painted on the truck's sides: a MIP pyramid, a name and stripes. It is twice as wide as it is high.
[[nodiscard]] Texture paint_livery(int width);

}  // namespace multum::demos::viewdep
