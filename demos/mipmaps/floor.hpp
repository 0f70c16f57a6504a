#pragma once

#include <optional>

#include "multum/multum.hpp"

namespace multum::demos::mipmaps {

/// Flat ground out to the horizon, with a texture that repeats every four units.
[[nodiscard]] Mesh floor_mesh();

/// What a loupe finds at one pixel.
struct Sighting {
    /// The pixels round it, with itself in the middle.
    Image surroundings;
    /// Not set above the horizon.
    std::optional<Lookup> lookup = {};
};

/// The picture: one floor, drawn in two ways on the two sides of a line.
struct Floor {
    Texture left, right;
    /// Where the line is, as a share of the frame's width.
    float split = 0.5f;
    /// Whether uv is interpolated in screen space on the left.
    bool affine = false;
    float eye_height = 1;
    Angle heading = {};
    /// The texture slides under a mesh that stays with the camera, so that the floor never ends.
    Vec2 slide = {};
    Mesh mesh = floor_mesh();

    /// The first column of the right side, in a picture of this width.
    [[nodiscard]] int split_column(int width) const;

    /// `whole` is where the picture goes. It may reach far outside the frame.
    void draw(Frame& frame, Rect whole) const;

    /// Draws just the 9x9 pixels round (x, y) of a picture of this size, and watches the middle one.
    [[nodiscard]] Sighting sight(int x, int y, int width, int height, Color sky) const;
};

}  // namespace multum::demos::mipmaps
