#include "multum/detail_layers.hpp"

#include <string>
#include <utility>

#include "math/finite.hpp"
#include "math/number_text.hpp"
#include "multum/error.hpp"
#include "shading/stock.hpp"

namespace multum::detail {

struct ReadyLayer {
    DetailLayer given;
    std::optional<HexTiling> hexagons;
    /// `inverse_mean` is 0 for a channel that is black all over, which then leaves the base alone.
    Vec3 mean, inverse_mean;
};

}  // namespace multum::detail

#define MULTUM_KERNELS "maps/layered/detail_layers-inl.h"
#include "simd/each_target.hpp"

namespace multum {
namespace {

using detail::is_finite;
using detail::ReadyLayer;
using detail::to_text;

/// From level 0, since the last level has been rounded to a byte: for a dark texture, that is more than 1%.
Vec3 mean_color(const Texture& texture) {
    const TextureOptions& options = texture.options();
    double red = 0, green = 0, blue = 0, total = 0;
    const auto add = [&](Vec3 light, double alpha) {
        const double weight = options.alpha_is_data ? 1 : alpha;
        red += weight * light.x;
        green += weight * light.y;
        blue += weight * light.z;
        total += weight;
    };
    if (options.floats) {
        const RgbaFloatImage image = texture.float_image();
        for (const Color texel : image.pixels()) add(rgb(options.srgb ? decode_srgb(texel) : texel), texel.a);
    } else {
        float decoded[256];
        for (int byte = 0; byte < 256; ++byte) {
            const Color stored = gray(static_cast<float>(byte) / 255);
            decoded[byte] = (options.srgb ? decode_srgb(stored) : stored).r;
        }
        const Image image = texture.image();
        for (const Rgba8 texel : image.pixels()) add({decoded[texel.r], decoded[texel.g], decoded[texel.b]}, texel.a);
    }
    if (total == 0) return {};
    return {static_cast<float>(red / total), static_cast<float>(green / total), static_cast<float>(blue / total)};
}

void check(const Band& band, const std::string& name) {
    if (band.low <= band.high && band.blur >= 0 && is_finite(band.blur)) return;
    throw Error(name + " runs from " + to_text(band.low) + " to " + to_text(band.high) + " with a blur of " +
                to_text(band.blur) + ": it must run upward, and the blur must be finite and not negative");
}

void check(const DetailOptions& options) {
    const bool fades = is_finite(options.fade_end);
    if (!(options.fade_start >= 0 && options.fade_start <= options.fade_end) ||
        fades != is_finite(options.fade_start)) {
        throw Error("the detail fades from " + to_text(options.fade_start) + " to " + to_text(options.fade_end) +
                    ": set both distances or neither, the nearer first, and neither below 0");
    }
    if (!(options.strength >= 0 && is_finite(options.strength))) {
        throw Error("the detail's strength is " + to_text(options.strength) + ": it must be finite and not negative");
    }
}

ReadyLayer prepare(const DetailLayer& layer, const std::string& name) {
    check(layer.slope_degrees, "the slope band of " + name);
    check(layer.height, "the height band of " + name);
    if (!is_finite(layer.repeats)) throw Error("the repeats of " + name + " must be finite");
    const Vec3 mean = mean_color(layer.texture);
    const auto inverse = [](float channel) { return channel > 0 ? 1 / channel : 0; };
    ReadyLayer ready = {layer, {}, mean, {inverse(mean.x), inverse(mean.y), inverse(mean.z)}};
    if (layer.hex_tiling) ready.hexagons.emplace(layer.texture, *layer.hex_tiling);
    return ready;
}

/// What says where layers lie. Each part is worked out when a layer first asks for it.
class Ground {
public:
    Ground(const Fragments& fragments, const Map<Color>& mask) : fragments_(fragments), mask_map_(mask) {}

    /// Leaves the part of `share` that the layer covers. False if that is nothing, at every pixel.
    bool narrow(Floats& share, const DetailLayer& layer) {
        const int size = fragments_.size();
        const auto to_band = MULTUM_DISPATCH(narrow_to_band);
        if (has_ends(layer.height) && !to_band(share, size, layer.height, fragments_.position().y)) return false;
        if (has_ends(layer.slope_degrees) && !to_band(share, size, layer.slope_degrees, slope())) return false;
        return layer.mask == MaskChannel::none || MULTUM_DISPATCH(narrow_to_mask)(share, size, mask(layer.mask));
    }

private:
    static bool has_ends(const Band& band) { return band.low != Band{}.low || band.high != Band{}.high; }

    const Floats& slope() {
        if (!slope_) slope_ = acos(fragments_.normal().y) * (180 / pi);
        return *slope_;
    }

    const Floats& mask(MaskChannel channel) {
        if (!mask_) mask_ = mask_map_(fragments_);
        if (channel == MaskChannel::red) return mask_->r;
        if (channel == MaskChannel::green) return mask_->g;
        return channel == MaskChannel::blue ? mask_->b : mask_->a;
    }

    const Fragments& fragments_;
    const Map<Color>& mask_map_;
    std::optional<Floats> slope_;
    std::optional<Colors> mask_;
};

/// A layer that is skipped has a share of zero in every lane, and would have changed nothing.
void apply_layers(const std::vector<ReadyLayer>& layers, const DetailOptions& options, const Fragments& f,
                  Colors& colors) {
    Floats uncovered = options.strength;
    if (is_finite(options.fade_end) &&
        !MULTUM_DISPATCH(fade_with_distance)(uncovered, f.size(), options, f.position(), f.eye())) {
        return;
    }

    Ground ground(f, options.mask);
    Vec3s factor = Vec3{1, 1, 1};
    for (auto layer = layers.end(); layer != layers.begin();) {
        --layer;
        Floats share;
        MULTUM_DISPATCH(copy_shares)(share, uncovered);
        if (!ground.narrow(share, layer->given)) continue;

        Uvs uv;
        MULTUM_DISPATCH(repeat_uv)(uv, f.uv(), layer->given.repeats, share);
        const Colors texels = layer->hexagons ? layer->hexagons->sample(uv) : layer->given.texture.sample(uv);
        if (!MULTUM_DISPATCH(add_layer)(factor, uncovered, f.size(), *layer, texels, share)) break;
    }
    MULTUM_DISPATCH(multiply_by)(colors, f.size(), factor);
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): it is part of the API
Map<Color> with_detail(Map<Color> base, const std::vector<DetailLayer>& layers, const DetailOptions& options) {
    check(options);
    std::vector<ReadyLayer> ready;
    ready.reserve(layers.size());
    for (const DetailLayer& layer : layers) ready.push_back(prepare(layer, "layer " + std::to_string(ready.size())));

    auto detailed = [base, ready = std::move(ready), options](const Fragments& f) {
        Colors colors = base(f);
        apply_layers(ready, options, f, colors);
        return colors;
    };
    return detail::stock(std::move(detailed), base, layers, options.mask);
}

}  // namespace multum
