#pragma once

#include "pipeline/draw/draw.hpp"

namespace multum::detail {

/// Gives `draw` the shader and the options that show `view`.
void apply_debug_view(DebugView view, Draw& draw);

}  // namespace multum::detail
