#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "framework/arguments.hpp"
#include "multum/multum.hpp"

// A demo's own pictures, and the user's files that take their place.
namespace multum::demos {

/// What `shader` gives at each pixel, alpha included, with `f.uv()` running from (0, 0) to (1, 1).
[[nodiscard]] Image paint_with(int width, int height, const Shader& shader);

/// The file that was given for the parameter `name`, or else what `paint` makes.
[[nodiscard]] Image image_or(const Arguments& arguments, std::string_view name, Image (*paint)());

/// A PLY or OBJ model in its own materials, moved and evenly scaled to share its center, and the length of its
/// longest side, with `place`. What had to be left out is added to `warnings`. Throws if it has no faces.
[[nodiscard]] std::vector<Surface> load_fitted(const std::string& file, const Bounds& place,
                                               std::vector<std::string>& warnings);

}  // namespace multum::demos
