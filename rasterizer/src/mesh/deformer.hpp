#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "multum/mesh.hpp"
#include "multum/shader.hpp"

// Deformations and instances are one mechanism: before a draw, they make a new array of vertices. The stages that
// follow cannot tell it from a mesh.
namespace multum {

class Deformation;
struct Vertices;

namespace detail {

/// What a `Deformation` holds.
struct Deformer {
    struct Step {
        std::function<void(Vertices&)> apply;
        /// A skin or a morph fits one mesh, and reads and changes only positions and normals. For a user's function,
        /// this is not set.
        std::optional<std::size_t> vertex_count;
    };
    std::vector<Step> steps;

    [[nodiscard]] static Deformation wrap(std::vector<Step> steps);
    [[nodiscard]] static const Deformer& of(const Deformation& deformation);
    [[nodiscard]] static Shader added_to(const Shader& shader, const Deformation& deformation);
};

struct InstanceRange {
    std::uint32_t first, count;
};

struct VertexSource {
    const Mesh& mesh;
    /// May be null.
    const Deformer* deformer;
    InstanceRange instances;
    /// Empty, or one for each instance.
    std::span<const Mat4> places;
};

/// The vertices of each instance in turn, deformed and placed. An array is null if the mesh's own will do.
struct MovedVertices {
    /// Only finds the memory. Throws if the deformation does not fit the mesh.
    explicit MovedVertices(const VertexSource& source);

    /// Makes some of the vertices, and a like share of the indices. `begin` is a multiple of `packet_size`.
    void make(const VertexSource& source, std::size_t begin, std::size_t end);

    struct Free {
        std::size_t bytes;
        void operator()(void* array) const { free_buffer(array, bytes); }
    };
    /// Unlike a vector, it is not filled with zeros first, which one thread would have to do alone.
    template <class Value>
    using Array = std::unique_ptr<Value[], Free>;

    std::size_t count;
    Array<Vec3> positions, normals;
    Array<Vec2> uvs;
    Array<Color> colors;
    Array<std::uint32_t> indices;
};

/// Throws unless each matrix is finite and has (0, 0, 0, 1) for its last row. `owner` is what each belongs to.
void check_affine(std::span<const Mat4> matrices, const char* owner);

/// One vertex of a skin. The weights sum to 1, and each joint exists.
struct SkinVertex {
    std::int32_t joints[4];
    float weights[4];
};

void apply_skin(const SkinVertex* skin, const Mat4* motions, Vertices& vertices);

/// `offsets` end in a spare element, as a mesh's arrays do.
void add_offsets(const Vec3* offsets, float weight, const IndexPacket& index, Vec3s& values);

}  // namespace detail
}  // namespace multum
