// The shapes whose points the user gives: by a function, by control points or by heights.

#include <algorithm>
#include <cmath>
#include <string>

#include "math/precise.hpp"
#include "mesh/sheet.hpp"
#include "multum/error.hpp"
#include "multum/shapes.hpp"

namespace multum {
namespace {

using detail::Precise;

/// The cubic Bezier curve, by de Casteljau's rounds of lerps. Patches that share an edge get the same bits along it.
Vec3 bezier(Vec3 a, Vec3 b, Vec3 c, Vec3 d, float t) {
    if (t == 1) return d;
    const Vec3 ab = lerp(a, b, t), bc = lerp(b, c, t), cd = lerp(c, d, t);
    return lerp(lerp(ab, bc, t), lerp(bc, cd, t), t);
}

/// How a surface moves along u and along v.
struct Tangents {
    Precise along_u, along_v;

    /// Whether they span next to no area, as at a pole.
    [[nodiscard]] bool collapsed() const {
        return length(cross(along_u, along_v)) <= 1e-3 * std::max(dot(along_u, along_u), dot(along_v, along_v));
    }
};

}  // namespace

Mesh detail::parametric_surface(int u_steps, int v_steps, Vec3 (*call)(const void*, Vec2), const void* function) {
    check_steps("a surface", {u_steps, 1, "steps along u"}, {v_steps, 1, "along v"});
    const auto point_at = [&](double u, double v) {
        return call(function,
                    {static_cast<float>(std::clamp(u, 0.0, 1.0)), static_cast<float>(std::clamp(v, 0.0, 1.0))});
    };
    // Short enough to follow the surface, and long enough to stand clear of a float's rounding.
    const double du = std::min(0x1p-10, 0.5 / u_steps), dv = std::min(0x1p-10, 0.5 / v_steps);
    const auto tangents_at = [&](double u, double v) {
        return Tangents{widen(point_at(u + du, v)) - widen(point_at(u - du, v)),
                        widen(point_at(u, v + dv)) - widen(point_at(u, v - dv))};
    };
    return Mesh(sheet(u_steps, v_steps, [&](double u, double v) {
        Tangents tangents = tangents_at(u, v);
        // A pole takes its normal from just beside it.
        if (tangents.collapsed())
            tangents = tangents_at(std::clamp(u, 2 * du, 1 - 2 * du), std::clamp(v, 2 * dv, 1 - 2 * dv));
        return SheetPoint{point_at(u, v), narrow(normalize(cross(tangents.along_u, tangents.along_v)))};
    }));
}

Mesh bicubic_patch(const std::array<Vec3, 16>& control_points, int steps) {
    return parametric_surface(steps, steps, [&p = control_points](Vec2 uv) {
        const auto row = [&](std::size_t i) { return bezier(p[i], p[i + 1], p[i + 2], p[i + 3], uv.x); };
        return bezier(row(0), row(4), row(8), row(12), uv.y);
    });
}

Mesh height_field(int columns, int rows, std::span<const float> heights) {
    detail::check_steps("a height field", {columns, 2, "columns"}, {rows, 2, "rows"});
    if (std::ssize(heights) != columns * rows) {
        throw Error("a height field of " + std::to_string(columns) + "x" + std::to_string(rows) + " needs " +
                    std::to_string(columns * rows) + " heights, not " + std::to_string(heights.size()));
    }
    const auto point_at = [&](int column, int row) {
        column = std::clamp(column, 0, columns - 1);
        row = std::clamp(row, 0, rows - 1);
        const float y = heights[row * columns + column];
        return Precise{2.0 * column / (columns - 1) - 1, y, 2.0 * row / (rows - 1) - 1};
    };
    return Mesh(detail::sheet(columns - 1, rows - 1, [&](double u, double v) {
        const auto column = static_cast<int>(std::lround(u * (columns - 1)));
        const auto row = static_cast<int>(std::lround((1 - v) * (rows - 1)));
        const Precise east = point_at(column + 1, row) - point_at(column - 1, row);
        const Precise north = point_at(column, row - 1) - point_at(column, row + 1);
        return detail::SheetPoint{narrow(point_at(column, row)), narrow(normalize(cross(east, north)))};
    }));
}

Mesh height_field(const Image& image, float top) {
    std::vector<float> heights;
    for (const Rgba8 pixel : image.pixels())
        heights.push_back(static_cast<float>(pixel.r + pixel.g + pixel.b) / (3 * 255) * top);
    return height_field(image.width(), image.height(), heights);
}

}  // namespace multum
