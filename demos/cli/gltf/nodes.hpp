#pragma once

#include <vector>

#include "cli/gltf/document.hpp"
#include "multum/matrix.hpp"

namespace multum::cli::gltf {

/// One use of a mesh, whose index has been checked.
struct Instance {
    int mesh = 0;
    Mat4 world_from_mesh = {};
};

/// The meshes of the default scene, parents before children. A file with no scene shows each of its meshes once.
/// Throws unless the nodes form trees.
[[nodiscard]] std::vector<Instance> instances_of(Document& document);

}  // namespace multum::cli::gltf
