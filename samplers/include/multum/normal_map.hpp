#pragma once

#include <optional>

#include "multum/mapping.hpp"

// Detail that is lit as if it were shape, by turning the normal: `Phong{.normal = normal_map(rivets)}`.
namespace multum {

/// The unit normal of a surface that is raised by some height, whose gradient in space is `gradient` (Blinn, 1978).
///
/// Only the part of the gradient along the surface tilts it. So, unlike `normal - gradient`, the result never points
/// inward. `normal` has length 1.
[[nodiscard]] Vec3 bumped(Vec3 normal, Vec3 gradient);
[[nodiscard]] Vec3s bumped(const Vec3s& normal, const Vec3s& gradient);

/// `direction` in world space, given that its x is the way u grows on the surface, its z is the normal, and its y is at
/// right angles to both, on the side where v grows. That frame comes from the derivatives of the position and of `uv`,
/// so a mesh needs no tangents, and uv may be mirrored. Where `uv` does not change, x and y are dropped.
[[nodiscard]] Vec3 from_tangent_space(const Fragment& fragment, const Uv& uv, Vec3 direction);
[[nodiscard]] Vec3s from_tangent_space(const Fragments& fragments, const Uvs& uv, const Vec3s& direction);

struct NormalMapOptions {
    /// Multiplies the slopes. 0 is flat, and a negative one turns bumps into dents.
    float strength = 1;
    /// The map was made for Direct3D, where green leans down the picture and not up.
    bool green_is_down = false;
    /// In place of the mesh's uv.
    std::optional<Mapping> mapping = {};
};

/// For `Phong::normal`. Red, green and blue, from 0 to 1, are a direction's x, y and z in tangent space, from -1 to 1.
/// That space is the one of the mesh's `tangents`, if it has any and there is no `mapping`.
/// Throws if the texture is sRGB, since directions are not colors, or if the strength is not finite.
[[nodiscard]] Map<Vec3> normal_map(const Texture& texture, const NormalMapOptions& options = {});

/// The image for a normal map, from one whose brightness is height. White stands `depth` pixels above black.
/// The picture is taken to repeat. Throws if `depth` is not finite.
[[nodiscard]] Image normals_from_heights(const Image& heights, float depth);

}  // namespace multum
