#pragma once

#include <vector>

#include "formats/gltf/accessor.hpp"
#include "multum/model.hpp"

// The steps that fill a model, in their order.
namespace multum::detail::gltf {

/// All of the file's nodes. Gives those of the default scene, parents before children. Throws unless they form trees.
[[nodiscard]] std::vector<int> read_nodes(Document& document, Model& model);

/// Those of the scene's nodes, not yet placed. A bad one is left out, with a warning.
void read_cameras_and_lamps(Document& document, std::span<const int> scene, Model& model);

/// A bad channel is left out, with a warning. Gives 1 for each node that they move, or whose ancestor they do.
[[nodiscard]] std::vector<char> read_animations(Document& document, Accessors& accessors, std::span<const int> scene,
                                                Model& model);

/// A node's morph weights, or with no node its mesh's: one for each target.
[[nodiscard]] std::vector<float> morph_weights(Document& document, const JsonValue& node, int mesh);

struct SceneNodes {
    std::span<const int> shown;
    std::span<const char> animated;
    std::span<const Mat4> model_from_nodes;
};

/// The parts and the points.
void read_parts(Document& document, Accessors& accessors, const SceneNodes& nodes, bool with_images, Model& model);

}  // namespace multum::detail::gltf
