#pragma once

#include "multum/camera.hpp"
#include "multum/texture.hpp"
#include "multum/uvw.hpp"

// Texture coordinates from where a point is, for meshes that have none or to lay one picture across several:
//
//     view.draw(bunny, Phong{mapped(stripes, cylindrical_mapping())});
namespace multum {

/// Turns a position into uv. The derivatives come by the chain rule, not from neighboring pixels, so the level is
/// right even on the seam where u jumps from 1 to 0. Make one with the functions below.
struct Mapping {
    enum class Kind { planar, cylindrical, spherical, projective };

    Kind kind = Kind::planar;
    /// Into the space of the shape, or the projector's clip space.
    Mat4 from_world = {};

    /// At the fragment's position.
    [[nodiscard]] Uv operator()(const Fragment& fragment) const;
    [[nodiscard]] Uvs operator()(const Fragments& fragments) const;

    /// At any other point. `spherical_mapping()(mirror_ray(f))` looks into a panorama.
    [[nodiscard]] Uv operator()(const Uvw& point) const;
    [[nodiscard]] Uvs operator()(const Uvws& points) const;
};

// Each of these three gives the uv of a ready-made shape, drawn with `model`. They throw if that has no inverse.

/// Of `quad()`, carried straight along its z axis, and going on past its edges.
[[nodiscard]] Mapping planar_mapping(const Mat4& model = {});
/// Of the side of `cylinder()`, carried straight in and out from its axis.
[[nodiscard]] Mapping cylindrical_mapping(const Mat4& model = {});
/// Of `sphere()`, carried straight in and out from its center.
[[nodiscard]] Mapping spherical_mapping(const Mat4& model = {});

/// As a slide projector: a point's uv is where it falls in the picture that `camera` takes, whose width over height is
/// `aspect`. All that is behind the camera gets (-1, -1). Throws if the camera cannot see.
[[nodiscard]] Mapping projective_mapping(const Camera& camera, float aspect = 1);

/// `texture`, sampled where `mapping` says. Outside a projector's beam it is transparent black, so it can be a light's
/// color.
[[nodiscard]] Map<Color> mapped(const Texture& texture, const Mapping& mapping);

}  // namespace multum
