#pragma once

#include <functional>
#include <string>

#include "multum/mesh.hpp"

// A sheet is a grid of cells over the square of uv, bent into some shape.
namespace multum::detail {

/// How finely one side of a sheet is cut, the least that its shape allows, and what the user calls the pieces.
struct Steps {
    int count, least;
    const char* name;
};

/// Throws unless there are enough steps, and few enough for a mesh. `shape` is as in "a sphere".
void check_steps(const std::string& shape, Steps along_u, Steps along_v);

struct SheetPoint {
    Vec3 position, normal;
};

/// Two triangles for each cell, but for those that have two corners in one place, as at a pole.
[[nodiscard]] MeshData sheet(int u_steps, int v_steps, const std::function<SheetPoint(double u, double v)>& point_at);

}  // namespace multum::detail
