#pragma once

#include "multum/multum.hpp"

namespace multum::demos::terrain {

inline constexpr Fog haze = {.color = {0.74f, 0.82f, 0.9f}, .kind = Fog::Kind::exponential, .density = 0.00032f};

/// The sea and the sky round the land.
struct Scenery {
    /// Of the land, which `water` covers.
    Vec2 size;
    Texture water;
    HexTiling waves;
    Texture clouds;

    /// Call this before drawing the land, and `draw` after it. Then nothing that is hidden gets shaded.
    void draw_sea_depth(const View& view) const;
    void draw(const View& view, float seconds) const;
};

}  // namespace multum::demos::terrain
