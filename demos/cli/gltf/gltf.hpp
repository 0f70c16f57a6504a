#pragma once

#include "multum/model.hpp"

namespace multum::cli {

/// Reads a glTF 2 or GLB file, or hands any other to `load_model`. The format is told from the first bytes.
/// A glTF's default scene is flattened: each part has been moved to where its node puts it.
[[nodiscard]] Model load_any_model(const Path& path);

}  // namespace multum::cli
