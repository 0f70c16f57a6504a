#pragma once

#include <memory>

#include "multum/frame.hpp"
#include "multum/memory.hpp"

// Shadows by Williams's method (1978): draw the scene's depth from the light, and compare each pixel with that.
//
//     Light sun = directional_light({1, 3, 2});
//     const View from_sun = depth_frame.view(shadow_camera(sun, bounds));  // a square frame, cleared
//     from_sun.draw(mesh, Unlit{}, {.color_mask = ColorMask::none});
//     sun.color = ShadowMap(depth_frame, from_sun).masking(sun.color);
namespace multum {

namespace detail {
struct ShadowDepths;
}

/// A camera that sees all of `bounds` from `light`, in a square view: orthographic for a directional light, and in
/// perspective for a point. For a spot light it sees the cone instead, if that is narrower. Throws if the light's place
/// is not a constant in world space, or is too near the bounds for one camera to see what it lights.
[[nodiscard]] Camera shadow_camera(const Light& light, const Bounds& bounds);

struct ShadowOptions {
    /// A point is compared with a square of texels this wide, and the answers are blended by nearness (Reeves, Salesin
    /// and Cook, 1987). It is 1, 2, 4 or 8: 1 gives stairs, and 8 a soft edge.
    int filter_width = 4;
    /// A surface that slopes away from the light would shadow itself in stripes. So each point is first lifted along
    /// its normal, by this many times what a plane at any slope needs. 0 shows the stripes; much more than 1 parts
    /// shadows from their casters.
    float bias = 1;
    /// Whether light reaches what lies beside or behind the light's camera. False makes a spotlight.
    bool lit_outside = true;
};

/// The depths that a light sees. It never changes, so copies share them and threads may share a map.
class ShadowMap {
public:
    /// Copies what has been drawn through `view`, which is one of `frame`'s. Throws if an option is out of range, or
    /// the view is smaller than 8x8 or reaches outside the frame.
    ShadowMap(const Frame& frame, const View& view, const ShadowOptions& options = {});

    /// The share of the light that reaches a point of a surface, from 0 to 1. In world space; `normal` has length 1.
    /// A point past the camera's far plane is still shadowed by what was drawn.
    [[nodiscard]] float visibility(Vec3 position, Vec3 normal) const;
    [[nodiscard]] Floats visibility(const Vec3s& position, const Vec3s& normal) const;

    /// For `Light::color`: `light` times each fragment's visibility. A point light that shines all round is masked by
    /// six maps in turn, each from a camera of 90 degrees.
    [[nodiscard]] Map<Color> masking(Map<Color> light = gray(1)) const;

private:
    detail::Handle<detail::ShadowDepths> depths_;
};

}  // namespace multum
