#pragma once

#include "multum/fragment.hpp"

namespace multum {

/// A point or a direction that knows how fast it changes across the screen, as a `Uv` does. Cube maps and mappings
/// need that to pick a MIP level.
struct Uvw {
    Vec3 value = {};
    /// The change in `value` for one pixel to the right, and for one pixel down.
    Vec3 dx = {}, dy = {};
    /// Nothing reads this. It is here for programs that copy it.
    detail::Recorder* recorder = nullptr;
};

/// A packet of `Uvw`.
struct Uvws {
    Vec3s value;
    Vec3s dx, dy;
    /// Only the first `size` lanes belong to pixels, and a sampler may skip the others.
    int size = packet_size;
    detail::Recorder* recorder = nullptr;

    [[nodiscard]] Uvw operator[](int lane) const { return {value[lane], dx[lane], dy[lane]}; }
};

/// From the eye to the fragment, in world space. In `View::fill`, this is where to look in a sky.
[[nodiscard]] Uvw eye_ray(const Fragment& fragment);
[[nodiscard]] Uvws eye_ray(const Fragments& fragments);

/// Where that ray goes on to if the surface is a mirror. It spreads faster where the surface curves more.
[[nodiscard]] Uvw mirror_ray(const Fragment& fragment);
[[nodiscard]] Uvws mirror_ray(const Fragments& fragments);

}  // namespace multum
