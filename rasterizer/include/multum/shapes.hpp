#pragma once

#include <array>
#include <span>
#include <type_traits>
#include <vector>

#include "multum/image.hpp"
#include "multum/matrix.hpp"
#include "multum/mesh.hpp"

// Ready-made meshes, centered on the origin and reaching from -1 to 1, with normals and uv.
// Those that are cut into steps throw if there are too few, or more than a mesh can hold.
namespace multum {

/// A square in the plane z = 0 that faces +z. uv runs from (0, 0) at its bottom left to `repeats` at its top right.
[[nodiscard]] Mesh quad(Vec2 repeats = {1, 1});

/// Six squares, each of which shows the whole texture unmirrored. The four sides show it upright.
[[nodiscard]] Mesh cube();

/// u runs once round the y axis, eastward from -z, so that the middle of a map faces +z; v runs from the bottom pole
/// to the top. It needs at least 3 slices and 2 stacks.
[[nodiscard]] Mesh sphere(int slices = 64, int stacks = 32);

enum class Ends { closed, open };

/// Along the y axis. u runs round it as on a sphere, and v upward. Each end shows the disk that fits in the texture.
[[nodiscard]] Mesh cylinder(int slices = 64, int stacks = 1, Ends ends = Ends::closed);

/// A ring round the y axis, whose tube has a radius above 0 and up to 0.5. u runs round the axis as on a sphere; v runs
/// round the tube from the inside, by way of the bottom, so that the middle of a map is upright on the outside.
[[nodiscard]] Mesh torus(float tube_radius = 0.3f, int slices = 64, int sides = 32);

// The meshes below lie wherever their numbers put them. Their fronts are the side from which u runs right and v up.

/// A Bezier patch. Its control points are four rows of four, each along u, from the row at v = 0 to that at v = 1.
[[nodiscard]] Mesh bicubic_patch(const std::array<Vec3, 16>& control_points, int steps = 32);

/// Ground from -1 to 1 in x and z, with a vertex for each height, which is its y. `heights` is laid out like an image
/// seen from above: `rows` rows of `columns`, the first at z = -1, where v is 1. It needs at least 2 of each.
[[nodiscard]] Mesh height_field(int columns, int rows, std::span<const float> heights);

/// The same from an image's brightness, the mean of red, green and blue. Black is at y = 0 and white at `top`.
[[nodiscard]] Mesh height_field(const Image& image, float top = 1);

namespace detail {
Mesh parametric_surface(int u_steps, int v_steps, Vec3 (*call)(const void*, Vec2), const void* function);
}

/// The points `point_at(uv)`, for uv from (0, 0) to (1, 1) and never outside. Normals come from the function's own
/// slopes and not from the triangles, so a surface that closes on itself shows no seam. An edge may shrink to a pole.
template <class Function>
requires std::is_invocable_r_v<Vec3, const Function&, Vec2>
[[nodiscard]] Mesh parametric_surface(int u_steps, int v_steps, Function point_at) {
    const auto call = [](const void* held, Vec2 uv) -> Vec3 { return (*static_cast<const Function*>(held))(uv); };
    return detail::parametric_surface(u_steps, v_steps, call, &point_at);
}

// Building one mesh from several: `joined({painted(cube(), red), transformed(sphere(), translate({0, 2, 0}))})`.

/// `mesh`, moved for good as `DrawOptions::model` would move it. A mirror image keeps its fronts on the outside.
[[nodiscard]] Mesh transformed(const Mesh& mesh, const Mat4& model);

/// `mesh`, with `color` at every vertex.
[[nodiscard]] Mesh painted(const Mesh& mesh, Color color);

/// All of `parts`, in order. If only some have colors or uv, the others get white and (0, 0), which is how they were
/// drawn. Throws if their topologies differ.
[[nodiscard]] Mesh joined(const std::vector<Mesh>& parts);

}  // namespace multum
