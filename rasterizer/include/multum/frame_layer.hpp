#pragma once

#include "multum/float_image.hpp"
#include "multum/map.hpp"
#include "multum/memory.hpp"

namespace multum {

namespace detail {
struct LentLayer;
}

/// One of a frame's layers of `Color`, or its depth as `float`, for the shaders of a later pass to read.
///
/// It never changes, and may outlive its frame. It shares the frame's memory, which the frame copies only if it is
/// drawn into or cleared while this lives. An sRGB frame gives back linear light. Alpha is a channel like the others.
/// There is no pyramid and no wrapping: `texture_of` makes a `Texture`, which has both.
template <class Value>
class FrameLayer {
public:
    [[nodiscard]] int width() const;
    [[nodiscard]] int height() const;

    /// The pixel that holds a point, or the nearest one inside. Rows count from the top, so `at(f.pixel())` is the
    /// pixel that is being shaded.
    [[nodiscard]] Value at(Vec2 pixel) const;
    /// A template, so that `at({1, 2})` means one pixel.
    template <class = void>
    [[nodiscard]] Packet<Value> at(const Vec2s& pixel) const {
        return at_each(pixel);
    }

    /// The four pixels around `uv`, mixed bilinearly. As for any texture, (0, 0) is the bottom left and (1, 1) the top
    /// right, so in a `fill` of any size, `sample(f.uv())` gives the picture the right way up.
    [[nodiscard]] Value sample(Vec2 uv) const;
    template <class = void>
    [[nodiscard]] Packet<Value> sample(const Vec2s& uv) const {
        return sample_each(uv);
    }
    [[nodiscard]] Value sample(const Uv& uv) const { return sample(uv.value); }
    [[nodiscard]] Packet<Value> sample(const Uvs& uv) const { return sample(uv.value); }

    /// `sample(f.uv())`, as a material's input.
    operator Map<Value>() const;

    /// A copy of every pixel. Depth comes as a gray.
    [[nodiscard]] RgbaFloatImage float_image() const;

private:
    friend class Frame;
    explicit FrameLayer(std::shared_ptr<const detail::LentLayer> lent) : lent_(std::move(lent)) {}
    [[nodiscard]] Packet<Value> at_each(const Vec2s& pixel) const;
    [[nodiscard]] Packet<Value> sample_each(const Vec2s& uv) const;

    detail::Handle<detail::LentLayer> lent_;
};

}  // namespace multum
