#pragma once

#include "cli/scene/settings.hpp"

namespace multum::cli {

/// MODEL, wearing TEXTURE if that was given, with a warning for whatever is left out. Its point cloud, if it has one,
/// becomes its first part. This completes `settings` for it, and leaves both in a unit of length that can be drawn.
[[nodiscard]] Model load_dressed_model(const Arguments& arguments, SceneSettings& settings, const Console& console);

/// The same for one that is built in.
[[nodiscard]] Model adopt_model(Model model, const std::string& name, const Arguments& arguments,
                                SceneSettings& settings, const Console& console);

}  // namespace multum::cli
