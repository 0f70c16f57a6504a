#pragma once

#include <string_view>

#include "file/companion.hpp"
#include "file/source.hpp"
#include "multum/model.hpp"

namespace multum::detail {

/// Whether the bytes start as a GLB or as a JSON object.
[[nodiscard]] bool is_gltf(std::string_view bytes);

[[nodiscard]] Model read_gltf(const Source& source, const Companions& companions);

/// All of its triangles, at rest. Buffers are opened, but no images.
[[nodiscard]] Mesh read_gltf_mesh(const Source& source, const Companions& companions);

}  // namespace multum::detail
