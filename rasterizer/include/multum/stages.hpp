#pragma once

#include <array>
#include <string>
#include <vector>

#include "multum/color.hpp"

namespace multum {

struct ClipVertex {
    /// In clip space.
    Vec4 position;
    /// The weights of the mesh triangle's second and third vertices. They stand for every attribute: a clipper that
    /// makes a new vertex must lerp them as it does the position.
    Vec2 weights;
};

struct ScreenCorner {
    /// In pixels from the frame's top left, snapped to 1/256.
    Vec2 place;
    /// Its w in clip space: in perspective, its distance along the view.
    float w = 1;
};

/// Your own functions in place of the pipeline's. Set any of them, and pass this as a draw's `stages`; the draw then
/// goes through the reference pipeline, on the calling thread. A texture's stages are in its `TextureOptions`.
/// Transform and set-up cannot be replaced. The "weights" below are barycentric coordinates.
struct Stages {
    /// The part of a triangle with -w <= x, y, z <= w, as a convex polygon in the same winding; empty if there is none.
    /// Clipping x and y is optional. Agrees with ours if the polygons are within 1/8 pixel of each other inside
    /// the view, and their weights within 1/1000.
    std::vector<ClipVertex> (*clip)(const std::array<ClipVertex, 3>& triangle) = nullptr;

    /// Whether the triangle covers `sample`. The corners are in pixels, clockwise on the screen, where y runs down.
    /// Agrees with ours if it does for samples more than 1/256 pixel from an edge, so any fill rule does.
    bool (*coverage)(const std::array<Vec2, 3>& corners, Vec2 sample) = nullptr;

    /// The weights by which the three corners' attributes are mixed at `pixel`. It is also asked about places a little
    /// to each side, for derivatives. Agrees with ours within 1/1000, or within what a step of 1/64 pixel changes.
    Vec3 (*interpolation)(const std::array<ScreenCorner, 3>& corners, Vec2 pixel) = nullptr;

    /// Whether a new `depth` passes, in place of the draw's `depth_test`, with which it must agree exactly.
    bool (*depth_test)(float depth, float stored) = nullptr;

    /// The color to store, in place of the draw's `blend`, with which it must agree within 1/255.
    /// `source` has been clamped to [0, 1].
    Color (*blend)(Color source, Color destination) = nullptr;

    friend bool operator==(const Stages&, const Stages&) = default;
};

enum class Stage { clip, coverage, interpolation, depth_test, blend, level, downsample, filter };

/// Where a replaced stage first differed from the library's by more than its tolerance.
struct Departure {
    Stage stage = Stage::clip;
    int x = 0, y = 0;
    /// Counted from 0, as in a pixel's history.
    int draw = 0;
    std::size_t primitive = 0;
    /// What the stage was given, what it answered, and what ours does.
    std::string how;
};

/// A sentence with all of the above.
[[nodiscard]] std::string describe(const Departure& departure);

}  // namespace multum
