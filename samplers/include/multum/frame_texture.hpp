#pragma once

#include "multum/frame.hpp"
#include "multum/texture.hpp"

namespace multum {

/// A copy of what has been drawn in `frame`, to draw with: `view.draw(quad(), Unlit{texture_of(mirror)})`.
/// If the frame is sRGB then so is the texture, so that it gives back the linear light that was drawn.
/// A frame of floats gives a texture of floats. It is clamped, unless `options` name a wrap mode.
[[nodiscard]] inline Texture texture_of(const Frame& frame, TextureOptions options = {}) {
    options.wrap = options.wrap.or_else(Wrap::clamp);
    if (frame.options().floats) return Texture(frame.layer().float_image(), options);
    options.srgb = options.srgb || frame.options().srgb;
    return Texture(frame.image(), options);
}

/// The same for any layer, or for depth, as floats.
template <class Value>
[[nodiscard]] Texture texture_of(const FrameLayer<Value>& layer, TextureOptions options = {}) {
    options.wrap = options.wrap.or_else(Wrap::clamp);
    return Texture(layer.float_image(), options);
}

}  // namespace multum
