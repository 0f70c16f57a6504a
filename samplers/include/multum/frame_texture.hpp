#pragma once

#include "multum/frame.hpp"
#include "multum/texture.hpp"

namespace multum {

/// A copy of what has been drawn in `frame`, to draw with: `view.draw(quad(), Unlit{texture_of(mirror)})`.
/// If the frame is sRGB then so is the texture, so that it gives back the linear light that was drawn.
/// It is clamped, unless `options` name a wrap mode.
[[nodiscard]] inline Texture texture_of(const Frame& frame, TextureOptions options = {}) {
    options.wrap = options.wrap.or_else(Wrap::clamp);
    options.srgb = options.srgb || frame.options().srgb;
    return Texture(frame.image(), options);
}

}  // namespace multum
