#pragma once

#include <vector>

#include "multum/homography.hpp"
#include "multum/texture.hpp"

// Maps that make a plain mesh look like a detailed object, by blending the pictures of it that were taken from nearest
// to the eye (Debevec, Taylor and Malik, "Modeling and Rendering Architecture from Photographs", 1996).
// Colors are blended by their alpha, so a picture's clear background leaves no fringe.
namespace multum {

/// A picture of a flat facade.
struct FacadePicture {
    Texture texture = Texture(Image(1, 1));
    PictureCorners corners = {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}};
    /// Where it was taken from, as `Facade::angle_to` gives it.
    Angle angle = {};
};

/// For a mesh whose uv is the facade's. Each picture is straightened by a homography, and the two on either side of the
/// eye are blended in proportion to the angles. Beyond the outermost picture, that one is used alone.
/// Throws if there is no picture, two have the same angle, or corners are not convex.
[[nodiscard]] Map<Color> view_dependent(const Facade& facade, const std::vector<FacadePicture>& pictures);

/// A picture that knows where it was taken from, and how far away each of its pixels is.
struct Photograph {
    Texture texture = Texture(Image(1, 1));
    Camera camera = {};
    /// One for each texel, as `Frame::depths` gives them; 1 where nothing is. If the true depths are not known, draw
    /// the plain mesh from `camera` and take its.
    std::vector<float> depths = {};
};

struct DepthCorrection {
    /// How many photographs serve each view, from 1 to 8: those taken from the nearest directions.
    int photographs = 4;
    /// A ray crosses the object's bounding box, corner to corner, in this many steps, from 1 to 4096.
    /// It may miss parts that are thinner than a step.
    int steps = 128;
    /// A photograph sees a point that is at most this far behind its depth, as a share of that diagonal.
    float tolerance = 0.01f;
};

/// For any mesh that covers the object on the screen, in a perspective view; its uv is not used. Each pixel follows its
/// ray to the first point that no photograph sees past, and blends the photographs that see that point. If none does,
/// all are blended. A ray that meets nothing gives alpha 0.
/// Throws if there is no photograph, depths are missing or not from 0 to 1, or an option is out of range.
[[nodiscard]] Map<Color> depth_corrected(const std::vector<Photograph>& photographs,
                                         const DepthCorrection& options = {});

}  // namespace multum
