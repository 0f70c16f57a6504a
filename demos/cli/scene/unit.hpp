#pragma once

#include <string>

#include "cli/scene/framing.hpp"

namespace multum::cli {

/// If lengths are too vast or minute to be drawn, multiplies the model's and the camera's by a power of two, which
/// leaves the picture as it should be. Returns that power, which is otherwise 0.
/// Throws, with the name of the `file`, if no unit of length suits both.
int choose_unit(Model& model, CameraRequest& camera, const std::string& file);

}  // namespace multum::cli
