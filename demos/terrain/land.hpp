#pragma once

#include "multum/float_image.hpp"
#include "multum/mesh.hpp"
#include "terrain/field.hpp"

namespace multum::demos::terrain {

/// The shape of the ground, in meters. It is centered on the origin, north is -z, and the sea is at y = 0.
struct Land {
    Field heights;
    /// Along x and z.
    Vec2 size;
    /// The height that white stands for in a height map.
    float summit = 0;

    [[nodiscard]] Vec2 uv_under(Vec3 point) const { return Vec2{point.x, -point.z} / size + Vec2{0.5f, 0.5f}; }
    [[nodiscard]] float height_under(Vec3 point) const { return heights.at(uv_under(point)); }
    [[nodiscard]] Vec3 normal_at(Vec2 uv) const;
    /// With a vertex for every height.
    [[nodiscard]] Mesh mesh() const;
};

struct LandOptions {
    /// Along each side of the grid.
    int cells = 512;
    /// Meters from black to white.
    float relief = 180;
    /// How much of that lies under water.
    float sea = 0.08f;
};

[[nodiscard]] Land make_island(const LandOptions& options);

/// From the image's brightness, smoothly resampled. Its outermost rim slopes down to black, so that it has no open
/// side.
[[nodiscard]] Land land_from_image(const RgbaFloatImage& image, const LandOptions& options);

}  // namespace multum::demos::terrain
