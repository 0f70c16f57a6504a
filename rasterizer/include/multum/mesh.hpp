#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "multum/color.hpp"
#include "multum/memory.hpp"
#include "multum/vector.hpp"

namespace multum {

inline constexpr std::size_t max_mesh_triangles = 100'000'000;

/// A box along the axes.
struct Bounds {
    Vec3 low, high;

    [[nodiscard]] Vec3 center() const { return low * 0.5f + high * 0.5f; }
    /// Of the sphere through the corners.
    [[nodiscard]] float radius() const;

    friend bool operator==(const Bounds&, const Bounds&) = default;
};

/// The smallest box that holds both.
[[nodiscard]] Bounds merge(const Bounds& a, const Bounds& b);

/// What a mesh's indices describe: three to a triangle, two to a line, or one to a point.
enum class Topology { triangles, lines, points };

/// What a mesh is made from. Each of a vertex's other attributes is empty, or as long as `positions`.
struct MeshData {
    std::vector<Vec3> positions = {};
    /// Left empty, they are worked out from the triangles that meet at each vertex.
    std::vector<Vec3> normals = {};
    /// Left empty, uv is (0, 0) everywhere.
    std::vector<Vec2> uvs = {};
    /// Left empty, the mesh is white.
    std::vector<Color> colors = {};
    /// Three to a triangle, counter-clockwise seen from the front. Left empty, the vertices are taken in order.
    std::vector<std::uint32_t> indices = {};
    /// Lines and points that are given no normals get +z.
    Topology topology = Topology::triangles;
    /// For a texture that is laid out in another way, such as a light map.
    std::vector<Vec2> second_uvs = {};
    /// For normal maps, as in glTF: xyz is the way that u grows, and v grows toward `cross(normal, xyz) * w`, where w
    /// is 1 or -1. Where there is none, or it is zero, normal maps work that out from derivatives.
    std::vector<Vec4> tangents = {};
};

/// Triangles (or lines, or points) and their vertices. A mesh never changes, so copies share their data and threads may
/// share a mesh.
class Mesh {
public:
    /// Throws if the arrays' lengths disagree, an index is past the vertices, or a number is not finite.
    /// A mesh with no triangles is allowed, and draws nothing.
    explicit Mesh(MeshData data);

    [[nodiscard]] std::span<const Vec3> positions() const;
    [[nodiscard]] std::span<const Vec3> normals() const;
    /// Empty if the mesh was given none.
    [[nodiscard]] std::span<const Vec2> uvs() const;
    [[nodiscard]] std::span<const Color> colors() const;
    [[nodiscard]] std::span<const Vec2> second_uvs() const;
    [[nodiscard]] std::span<const Vec4> tangents() const;
    [[nodiscard]] std::span<const std::uint32_t> indices() const;

    [[nodiscard]] Topology topology() const;
    /// Triangles, lines or points.
    [[nodiscard]] std::size_t primitive_count() const;
    [[nodiscard]] std::size_t triangle_count() const {
        return topology() == Topology::triangles ? primitive_count() : 0;
    }
    [[nodiscard]] const Bounds& bounds() const;

    /// A copy of the arrays, from which to make a changed mesh.
    [[nodiscard]] MeshData data() const;

private:
    struct Shared;
    detail::Handle<Shared> shared_;
};

}  // namespace multum
