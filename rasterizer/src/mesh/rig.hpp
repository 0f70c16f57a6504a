#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "multum/deform.hpp"
#include "multum/model.hpp"

// A part of a model is some shapes, each put in place by a node or by a skin. One function does that, for the rest pose
// and for every other.
namespace multum::detail {

/// A mesh in its own space, with all that can bend it.
struct RigShape {
    /// Four joints for each vertex, and the share of its whole weight that they have.
    struct Influence {
        Skin skin;
        std::vector<float> shares;
    };

    /// Where a normal is zero, triangles are shaded flat.
    Mesh mesh;
    /// Skins and morphs know nothing of tangents, so these are moved as the positions of a mesh of their own.
    std::optional<Mesh> tangents = {};

    std::size_t target_count = 0;
    std::optional<Morph> morph = {}, tangent_morph = {};

    std::vector<Influence> influences = {};
    /// Those of a `RigSkin`'s joints that the vertices use. The influences count along this list.
    std::vector<std::size_t> joints = {};
};

struct RigSkin {
    std::vector<int> nodes;
    std::vector<Mat4> joint_from_mesh;
};

/// Some of a mesh's vertices, and the indices that name them.
struct MeshRun {
    std::size_t first_vertex = 0, vertices = 0, first_index = 0, indices = 0;
};

/// One use of a shape.
struct PlacedShape {
    /// Null once a shape that no animation moves is in its part, so that a large scan is not kept twice. If its node is
    /// moved by hand, its `run` serves as the shape.
    std::shared_ptr<const RigShape> shape = {};
    /// If there is one, it takes the node's place.
    std::shared_ptr<const RigSkin> skin = {};
    /// Or -1 for none.
    int node = -1;
    Mat4 node_from_shape = {};

    /// The node's matrix at rest, and where the shape then is in its part.
    Mat4 model_from_node = {};
    MeshRun run = {};
};

struct PartRig {
    Mesh rest;
    std::vector<PlacedShape> placements;
    std::size_t node_count;
};

/// Appends the placement's shape to `part`, morphed and then skinned or moved. `weights` are its node's.
MeshRun append_shape(MeshData& part, const PlacedShape& placement, std::span<const Mat4> model_from_nodes,
                     std::span<const float> weights);

/// Lets go of a placement's shape, if that can be had back from its run.
void release_shape(PlacedShape& placement);

/// The part's mesh with its nodes at `model_from_nodes`. Throws if they are not the nodes that it was made for.
[[nodiscard]] Mesh posed_mesh(const ModelPart& part, std::span<const Model::Node> nodes,
                              std::span<const Mat4> model_from_nodes);

/// Throws unless the nodes form trees.
[[nodiscard]] std::vector<Mat4> model_from_nodes(std::span<const Model::Node> nodes);

/// Puts each where its node is.
void place_cameras_and_lamps(std::vector<Model::Viewpoint>& cameras, std::vector<Model::Lamp>& lamps,
                             std::span<const Mat4> model_from_nodes);

/// At length 1 whatever its scale, or zero if it has no direction.
[[nodiscard]] Vec3 direction_or_zero(Vec3 v);

}  // namespace multum::detail
