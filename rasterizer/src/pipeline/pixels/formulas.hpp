#pragma once

#include <cstddef>

#include "pipeline/pixels/pixel_packet.hpp"
#include "pipeline/pixels/target.hpp"

namespace multum::detail {

/// The stages after coverage, for one pixel at a time.
namespace scalar {
#include "stages/blend-inl.h"
#include "stages/depth-inl.h"
// These need those.
#include "pipeline/pixels/fragments-inl.h"
#include "stages/stencil-inl.h"
}  // namespace scalar

/// Where a place on the grid is, for a triangle's planes.
inline Vec2 offset_of(GridPoint place, const ScreenTriangle& triangle) {
    const GridPoint corner = triangle.corners[0];
    return {scalar::pixels_between(corner.x, place.x), scalar::pixels_between(corner.y, place.y)};
}

/// What a pixel's samples come to.
template <class Pixel>
Pixel resolved_color(Target& target, int x, int y, int layer) {
    if (target.samples == 1) return target.color<Pixel>(x, y, 0, layer);
    const auto sample = [&](int i) { return scalar::load(&target.color<Pixel>(x, y, i, layer)); };
    const decltype(sample(0)) samples[] = {sample(0), sample(1), sample(2), sample(3)};
    return std::bit_cast<Pixel>(scalar::resolve(samples, target.srgb));
}

/// What blending takes a sample to hold.
inline Color color_of_sample(Target& target, int x, int y, int sample, int layer) {
    if (target.floats) return target.color<Color>(x, y, sample, layer);
    return scalar::decode(scalar::load(&target.color<Rgba8>(x, y, sample, layer)), target.srgb);
}

/// What `Frame::image` would show for one sample, or for them all.
inline Rgba8 shown_color(Target& target, int x, int y, std::optional<int> sample = {}) {
    if (!target.floats) return sample ? target.color<Rgba8>(x, y, *sample, 0) : resolved_color<Rgba8>(target, x, y, 0);
    return target.stored<Rgba8>(sample ? target.color<Color>(x, y, *sample, 0)
                                       : resolved_color<Color>(target, x, y, 0));
}

}  // namespace multum::detail
