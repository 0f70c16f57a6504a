// Reading a finished frame's pixels.

#include "math/elementary-inl.h"
#include "math/encoding-inl.h"

/// The pixel that holds a coordinate, or the nearest of the `size` that there are.
MULTUM_INLINE Int pixel_index(Float coordinate, int size) {
    return truncate(clamp(coordinate, 0.f, static_cast<float>(size - 1)));
}

template <class Value>
MULTUM_INLINE auto read_pixel(const LentLayer& layer, Int x, Int y) {
    const Int place = (y >> tile_bits) * layer.tile_row_step + (x >> tile_bits) * layer.tile_step +
                      (y & (tile_side - 1)) * layer.row_step + (x & (tile_side - 1));
    if constexpr (std::is_same_v<Value, float>) {
        return gather(static_cast<const float*>(layer.pixels), place);
    } else if (layer.format == LentLayer::Format::floats) {
        std::int32_t places[lanes];
        store(places, place);
        return as_rgba(
            load_four([&](int lane) MULTUM_LAMBDA { return static_cast<const Color*>(layer.pixels) + places[lane]; }));
    } else {
        const Rgba color = unpack(gather(static_cast<const std::int32_t*>(layer.pixels), place));
        return layer.format == LentLayer::Format::srgb_bytes ? srgb_to_linear(color) : color;
    }
}

template <class Value>
MULTUM_INLINE auto read_at(const LentLayer& layer, Float2 pixel) {
    return read_pixel<Value>(layer, pixel_index(pixel.x, layer.width), pixel_index(pixel.y, layer.height));
}

/// The two columns and the two rows whose centers lie around `uv`, and how far it is from the first to the second.
struct PixelCell {
    Int left, right, top, bottom;
    Float across, down;
};

MULTUM_INLINE PixelCell cell_around(const LentLayer& layer, Float2 uv) {
    const auto width = static_cast<float>(layer.width), height = static_cast<float>(layer.height);
    const Float x = clamp(uv.x * width - 0.5f, 0.f, width - 1),
                y = clamp((1.f - uv.y) * height - 0.5f, 0.f, height - 1);
    const Int left = truncate(x), top = truncate(y);
    return {left, min(left + 1, Int(layer.width - 1)), top, min(top + 1, Int(layer.height - 1)), fract(x), fract(y)};
}

MULTUM_INLINE Float between(Float from, Float to, Float t) { return lerp(from, to, t); }

MULTUM_INLINE Rgba between(const Rgba& from, const Rgba& to, Float t) {
    return {lerp(from.r, to.r, t), lerp(from.g, to.g, t), lerp(from.b, to.b, t), lerp(from.a, to.a, t)};
}

template <class Value>
MULTUM_INLINE auto read_bilinear(const LentLayer& layer, Float2 uv) {
    const PixelCell c = cell_around(layer, uv);
    const auto upper =
        between(read_pixel<Value>(layer, c.left, c.top), read_pixel<Value>(layer, c.right, c.top), c.across);
    const auto lower =
        between(read_pixel<Value>(layer, c.left, c.bottom), read_pixel<Value>(layer, c.right, c.bottom), c.across);
    return between(upper, lower, c.down);
}

template <class Value>
Packet<Value> read_packet_at(const LentLayer& layer, const Vec2s& pixel) {
    Packet<Value> values;
    for (int lane = 0; lane < packet_size; lane += lanes) store(values, lane, read_at<Value>(layer, load(pixel, lane)));
    return values;
}

template <class Value>
Packet<Value> read_packet_bilinear(const LentLayer& layer, const Vec2s& uv) {
    Packet<Value> values;
    for (int lane = 0; lane < packet_size; lane += lanes)
        store(values, lane, read_bilinear<Value>(layer, load(uv, lane)));
    return values;
}
