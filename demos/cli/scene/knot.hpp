#pragma once

#include "multum/model.hpp"

namespace multum::cli {

/// The built-in model: a trefoil knot, with a texture of glazed tiles.
[[nodiscard]] Model knot_model();

}  // namespace multum::cli
