#pragma once

#include <array>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "multum/mesh.hpp"
#include "multum/shader.hpp"
#include "multum/skeleton.hpp"

// Moving a mesh's vertices in its own space, so that materials, lights, shadows, culling and histories all follow.
// A mesh's tangents are dropped, and normal maps go by derivatives. multum.hpp does not include this header.
//
//     const Deformation lift = deform([&](Vertex v) { v.position.y += height; return v; });
//     view.draw(mesh, deformed(Phong{}, lift));
namespace multum {

/// A packet of `Vertex`: what a wide deformation takes and returns.
struct Vertices {
    Vec3s position, normal;
    Vec2s uv;
    Colors color;
    IndexPacket index, instance;

    /// How many lanes belong to vertices.
    [[nodiscard]] int size() const { return index.size; }
    [[nodiscard]] Vertex operator[](int lane) const {
        return {position[lane], normal[lane], uv[lane], color[lane], index[lane], instance[lane]};
    }
    /// Its index and its instance stay as they are.
    void set(int lane, const Vertex& vertex) {
        position.set(lane, vertex.position);
        normal.set(lane, vertex.normal);
        uv.set(lane, vertex.uv);
        color.set(lane, vertex.color);
    }
};

/// Takes each vertex to another. It comes from `deform`, a `Skin` or a `Morph`, never changes, and is cheap to copy.
class Deformation {
public:
    /// This, and `next` on its result.
    [[nodiscard]] Deformation then(const Deformation& next) const;

private:
    friend struct detail::Deformer;
    explicit Deformation(std::shared_ptr<const detail::Deformer> deformer) : deformer_(std::move(deformer)) {}

    detail::Handle<detail::Deformer> deformer_;
};

namespace detail {
[[nodiscard]] Deformation users_deformation(std::shared_ptr<const void> function, void (*call)(const void*, Vertices&));
}

/// From a function that takes a `Vertex` and returns it changed: its position, normal, uv or color. The normal is yours
/// to turn. The function must be pure, as a shader must, and has finished when `draw` returns.
template <class Function>
[[nodiscard]] Deformation deform(Function function) {
    static_assert(std::is_invocable_r_v<Vertex, const Function&, const Vertex&>,
                  "a deformation takes (Vertex), is not mutable, and returns a Vertex; one that takes (Vertices) goes "
                  "inside wide(...)");
    return detail::users_deformation(detail::share(std::move(function)), [](const void* held, Vertices& vertices) {
        for (int lane = 0; lane < vertices.size(); ++lane)
            vertices.set(lane, (*static_cast<const Function*>(held))(vertices[lane]));
    });
}

/// The same for 64 vertices at a time: `deform(wide([](Vertices v) { ...; return v; }))`.
template <class Function>
[[nodiscard]] Deformation deform(Wide<Function> wide) {
    static_assert(std::is_invocable_r_v<Vertices, const Function&, const Vertices&>,
                  "a wide deformation takes (Vertices), is not mutable, and returns Vertices");
    return detail::users_deformation(detail::share(std::move(wide.function)), [](const void* held, Vertices& vertices) {
        const Vertices changed = (*static_cast<const Function*>(held))(std::as_const(vertices));
        vertices.position = changed.position;
        vertices.normal = changed.normal;
        vertices.uv = changed.uv;
        vertices.color = changed.color;
    });
}

/// A shader that deforms whatever it draws, on the frame's threads, after any deformation that it had. A triangle with
/// a vertex that is not finite is left out. Drawing throws if a skin or a morph was made for another number of
/// vertices.
[[nodiscard]] Shader deformed(const Shader& shader, const Deformation& deformation);

/// A mesh that stays so, for its bounds or to be drawn many times. Throws as `Mesh` does, and as above.
[[nodiscard]] Mesh deformed(const Mesh& mesh, const Deformation& deformation);

/// The joints that move one vertex, and how much each counts.
struct JointWeights {
    std::array<int, 4> joints = {};
    /// They are scaled to sum to 1. A joint whose weight is 0 is not read.
    std::array<float, 4> weights = {1, 0, 0, 0};
};

/// Linear blend skinning: each vertex moves by the weighted sum of its joints' motions, and its normal turns with it.
class Skin {
public:
    /// `joint_from_mesh` are the inverse bind matrices. Throws if a vertex names a joint that has none, or its weights
    /// are negative, not finite or all 0.
    Skin(std::span<const JointWeights> vertices, std::vector<Mat4> joint_from_mesh);
    /// For a mesh that was modelled around the skeleton at rest.
    Skin(std::span<const JointWeights> vertices, const Skeleton& skeleton);

    /// From each joint's matrix, as `Skeleton::pose` gives them. Throws unless there is one for each, finite and
    /// affine.
    [[nodiscard]] Deformation posed(std::span<const Mat4> pose) const;

private:
    struct Shared;
    detail::Handle<Shared> shared_;
};

/// What one shape adds to each vertex. `normals` may be empty.
struct MorphTarget {
    std::vector<Vec3> positions = {};
    std::vector<Vec3> normals = {};

    /// What takes `from` to `to`. Throws unless they have as many vertices.
    [[nodiscard]] static MorphTarget between(const Mesh& from, const Mesh& to);
};

/// Morph targets, or blend shapes: each vertex gets a weighted sum of the targets' offsets. Morph first, then skin.
class Morph {
public:
    /// Throws if the arrays' lengths disagree, or a number is not finite.
    explicit Morph(std::vector<MorphTarget> targets);

    /// Throws unless there is one finite weight for each target.
    [[nodiscard]] Deformation weighted(std::vector<float> weights) const;

private:
    detail::Handle<std::vector<MorphTarget>> targets_;
};

}  // namespace multum
