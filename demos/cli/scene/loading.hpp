#pragma once

#include "cli/scene/settings.hpp"

namespace multum::cli {

/// MODEL, wearing TEXTURE if that was given, with a warning for whatever is left out. Its point cloud, if it has one,
/// becomes its first part. This completes `settings` for it, and leaves both in a unit of length that can be drawn.
[[nodiscard]] Model load_dressed_model(const Arguments& arguments, SceneSettings& settings, const Console& console);

/// The same for one that is built in.
[[nodiscard]] Model adopt_model(Model model, const std::string& name, const Arguments& arguments,
                                SceneSettings& settings, const Console& console);

// Steps of those.

/// `model` with `image` in place of its triangles' materials. Unless it `blends`, the image's alpha does not count.
[[nodiscard]] Model wearing(Model model, std::shared_ptr<const Image> image, bool blends);
/// The same with TEXTURE, if that was given.
[[nodiscard]] Model dress(Model model, const Arguments& arguments);
void make_points_a_part(Model& model);

}  // namespace multum::cli
