#include "multum/frame_layer.hpp"

#include <string>
#include <utility>

#include "multum/error.hpp"
#include "pipeline/passes/lent_layer.hpp"
#include "pipeline/renderer.hpp"
#include "shading/recorder.hpp"
#include "shading/stock.hpp"

#define MULTUM_KERNELS "pipeline/passes/read_layer-inl.h"
#include "simd/each_target.hpp"

namespace multum {
namespace {

using detail::LentLayer;
using detail::Recorder;
namespace one_lane = detail::one_lane;

std::shared_ptr<const LentLayer> lend(const std::shared_ptr<detail::Renderer>& renderer, std::optional<int> index) {
    using detail::tile_area, detail::tile_side;
    using Format = LentLayer::Format;
    detail::Target& target = renderer->finished_target();
    LentLayer layer = {target.lend(index), nullptr,      Format::floats, target.width,
                       target.height,      target.width, tile_side,      target.width * tile_side,
                       renderer,           index,        nullptr};
    if (!index) {
        layer.pixels = &target.depth(0, 0, 0);
        layer.format = Format::depths;
        layer.row_step = tile_side;
        layer.tile_step = target.samples * tile_area;
        layer.tile_row_step = target.tile_columns * layer.tile_step;
    } else if (target.floats) {
        layer.pixels = &target.color<Color>(0, 0, target.resolved, *index);
    } else {
        layer.pixels = &target.color<Rgba8>(0, 0, target.resolved, *index);
        layer.format = target.srgb ? Format::srgb_bytes : Format::bytes;
    }
    if (const auto& watch = renderer->inspection.watch)
        layer.watched = std::make_shared<const PixelHistory>(watch->history);
    return std::make_shared<const LentLayer>(std::move(layer));
}

/// Depth as a gray.
Color pixel_as_color(const LentLayer& layer, int x, int y) {
    return layer.index ? one_lane::read_pixel<Color>(layer, x, y) : gray(one_lane::read_pixel<float>(layer, x, y));
}

TexelRead texel_read(const LentLayer& layer, int x, int y, float weight) {
    return {0, x, layer.height - 1 - y, pixel_as_color(layer, x, y), weight};
}

/// Tells the recorder of a look-up in which pixel (x, y) counts most.
template <class Value>
Value reported(const LentLayer& layer, Lookup lookup, int x, int y) {
    Recorder& recorder = *Recorder::current();
    lookup.width = layer.width;
    lookup.height = layer.height;
    lookup.pass = {layer.index, x, y, nullptr};
    if (layer.watched && layer.watched->x == x && layer.watched->y == y) lookup.pass->history = layer.watched;
    if (recorder.visit != nullptr) recorder.leads.push_back({layer.frame, x, y});

    const Color color = recorder.report(std::move(lookup));
    if constexpr (std::is_same_v<Value, float>) return color.r;
    if constexpr (std::is_same_v<Value, Color>) return color;
}

Lookup pixel_lookup(const LentLayer& layer, int x, int y) {
    Lookup lookup;
    lookup.filter = "texel";
    lookup.uv = {(static_cast<float>(x) + 0.5f) / static_cast<float>(layer.width),
                 1 - (static_cast<float>(y) + 0.5f) / static_cast<float>(layer.height)};
    lookup.texels = {texel_read(layer, x, y, 1)};
    lookup.result = lookup.texels[0].color;
    return lookup;
}

Lookup bilinear_lookup(const LentLayer& layer, Vec2 uv, const one_lane::PixelCell& c) {
    Lookup lookup;
    lookup.filter = "bilinear";
    lookup.uv = uv;
    lookup.texels = {texel_read(layer, c.left, c.top, (1 - c.across) * (1 - c.down)),
                     texel_read(layer, c.right, c.top, c.across * (1 - c.down)),
                     texel_read(layer, c.left, c.bottom, (1 - c.across) * c.down),
                     texel_read(layer, c.right, c.bottom, c.across * c.down)};
    const auto step = [&](const char* name, Color from, Color to, float t) {
        return lookup.lerps.emplace_back(LerpStep{name, from, to, t, one_lane::between(from, to, t)}).result;
    };
    const Color upper = step("upper", lookup.texels[0].color, lookup.texels[1].color, c.across);
    const Color lower = step("lower", lookup.texels[2].color, lookup.texels[3].color, c.across);
    lookup.result = step("result", upper, lower, c.down);
    return lookup;
}

}  // namespace

FrameLayer<Color> Frame::layer(int index) const {
    if (index < 0 || index >= options().layers) {
        throw Error("there is no layer " + std::to_string(index) + ": the frame has " +
                    std::to_string(options().layers) + ", counted from 0");
    }
    return FrameLayer<Color>(lend(renderer_, index));
}

FrameLayer<float> Frame::depth_layer() const {
    if (!renderer_) detail::refuse_moved_from("frame");
    return FrameLayer<float>(lend(renderer_, std::nullopt));
}

template <class Value>
int FrameLayer<Value>::width() const {
    return lent_->width;
}

template <class Value>
int FrameLayer<Value>::height() const {
    return lent_->height;
}

template <class Value>
Value FrameLayer<Value>::at(Vec2 pixel) const {
    const int x = one_lane::pixel_index(pixel.x, width()), y = one_lane::pixel_index(pixel.y, height());
    if (Recorder::current() == nullptr) return one_lane::read_pixel<Value>(*lent_, x, y);
    return reported<Value>(*lent_, pixel_lookup(*lent_, x, y), x, y);
}

template <class Value>
Value FrameLayer<Value>::sample(Vec2 uv) const {
    if (Recorder::current() == nullptr) return one_lane::read_bilinear<Value>(*lent_, uv);
    const one_lane::PixelCell c = one_lane::cell_around(*lent_, uv);
    return reported<Value>(*lent_, bilinear_lookup(*lent_, uv, c), c.across < 0.5f ? c.left : c.right,
                           c.down < 0.5f ? c.top : c.bottom);
}

template <class Value>
Packet<Value> FrameLayer<Value>::at_each(const Vec2s& pixel) const {
    Packet<Value> values = MULTUM_DISPATCH(read_packet_at<Value>)(*lent_, pixel);
    if (Recorder::current() != nullptr) values.set(0, at(pixel[0]));
    return values;
}

template <class Value>
Packet<Value> FrameLayer<Value>::sample_each(const Vec2s& uv) const {
    Packet<Value> values = MULTUM_DISPATCH(read_packet_bilinear<Value>)(*lent_, uv);
    if (Recorder::current() != nullptr) values.set(0, sample(uv[0]));
    return values;
}

template <class Value>
FrameLayer<Value>::operator Map<Value>() const {
    return detail::stock([layer = *this](const Fragments& f) { return layer.sample(f.uv()); });
}

template <class Value>
RgbaFloatImage FrameLayer<Value>::float_image() const {
    RgbaFloatImage image(width(), height());
    Color* next = image.pixels().data();
    detail::for_each_pixel({0, 0, width(), height()}, [&](int x, int y) { *next++ = pixel_as_color(*lent_, x, y); });
    return image;
}

template class FrameLayer<Color>;
template class FrameLayer<float>;

}  // namespace multum
