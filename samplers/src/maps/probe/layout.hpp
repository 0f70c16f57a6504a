#pragma once

#include "multum/vector.hpp"

namespace multum::detail {

/// Where a probe's levels lie in one picture. Level k is blurred for a roughness of k / `last_level`.
///
/// A level is a square, into which the sphere of directions is unfolded as an octahedron: +y is at the center, the
/// horizon is a diamond, and -y is at all four corners. Its outer texels' centers lie on the very edge, so that both
/// sides of a fold hold the same values, and no seam shows.
struct ProbeLayout {
    static constexpr int last_level = 12;

    // As tables, because each lane of a vector may read another level.
    /// Steps from one edge to the other: one less than the texels.
    alignas(64) float steps[16] = {};
    /// Its first texel's column and row, from the bottom left.
    alignas(64) float left[16] = {};
    alignas(64) float bottom[16] = {};
    int width = 0, height = 0;

    /// Level 0 is about as sharp as a panorama of that width.
    explicit ProbeLayout(int panorama_width);
};

/// The unit direction at a place in a level, whose x and y are from -1 to 1.
[[nodiscard]] Vec3 unfolded_direction(Vec2 place);

/// The unit direction at a place in a latitude-longitude picture.
[[nodiscard]] Vec3 panorama_direction(Vec2 uv);

}  // namespace multum::detail
