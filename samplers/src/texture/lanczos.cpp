// Downsampling by a windowed sinc (Lanczos's kernel with three lobes), one axis after the other.

#include <numbers>

#include "texture/downsample.hpp"
#include "texture/pyramid.hpp"

namespace multum::detail {
namespace {

constexpr float lobes = 3;

float sinc(float x) {
    const float angle = std::numbers::pi_v<float> * x;
    return exact::abs(angle) < 1e-4f ? 1 : exact::sin(angle) / angle;
}

struct Tap {
    int source;
    float weight;
};

/// For each texel of the next level, along one axis, those that it is made from. Their weights sum to 1.
std::vector<std::vector<Tap>> taps_along(int side, Wrap wrap) {
    std::vector<std::vector<Tap>> all(halved(side));
    const float scale = static_cast<float>(side) / static_cast<float>(halved(side));
    for (int i = 0; i < halved(side); ++i) {
        const float center = (static_cast<float>(i) + 0.5f) * scale - 0.5f;
        const int first = static_cast<int>(exact::floor(center - lobes * scale)) + 1;
        float total = 0;
        for (int source = first; static_cast<float>(source) < center + lobes * scale; ++source) {
            const float x = (static_cast<float>(source) - center) / scale;
            const float weight = sinc(x) * sinc(x / lobes);
            // A border stays outside the image at every level, so none of it is mixed in.
            all[i].push_back({wrapped_index(source, side, wrap == Wrap::border ? Wrap::clamp : wrap), weight});
            total += weight;
        }
        for (Tap& tap : all[i]) tap.weight /= total;
    }
    return all;
}

template <class Texel>
Vec4 channels_of(Texel t) {
    return {static_cast<float>(t.r), static_cast<float>(t.g), static_cast<float>(t.b), static_cast<float>(t.a)};
}

Vec4 channels_of(Vec4 texel) { return texel; }

/// The negative lobes overshoot, so a channel may have to be brought back into its range.
template <class Texel>
Texel nearest_texel(Vec4 sum, float full, bool premultiplied) {
    const float alpha = exact::clamp(sum.w, 0, full), most = premultiplied ? alpha : full;
    const auto channel = [](float value, float high) {
        return static_cast<decltype(Texel::r)>(exact::floor(exact::clamp(value, 0, high) + 0.5f));
    };
    return {channel(sum.x, most), channel(sum.y, most), channel(sum.z, most), channel(alpha, full)};
}

template <class Texel, class ToTexel>
Texels<Texel> lanczos_filter(Rows<Texel> level, Wraps wrap, const ToTexel& to_texel) {
    const auto across = taps_along(level.width, wrap.u), down = taps_along(level.height, wrap.v);
    Texels<Texel> next;
    next.reserve(across.size() * down.size());
    std::vector<Vec4> row;
    for (const std::vector<Tap>& rows : down) {
        row.assign(level.width, Vec4{});
        for (const Tap& tap : rows) {
            const Texel* source = level.row(tap.source);
            for (int x = 0; x < level.width; ++x) row[x] += channels_of(source[x]) * tap.weight;
        }
        for (const std::vector<Tap>& columns : across) {
            Vec4 sum;
            for (const Tap& tap : columns) sum += row[tap.source] * tap.weight;
            next.push_back(to_texel(sum));
        }
    }
    return next;
}

}  // namespace

Texels<Rgba8> downsample_lanczos(Rows<Rgba8> level, Wraps wrap, bool premultiplied) {
    return lanczos_filter(level, wrap, [&](Vec4 sum) { return nearest_texel<Rgba8>(sum, 255, premultiplied); });
}

Texels<DeepTexel> downsample_lanczos(Rows<DeepTexel> level, Wraps wrap, bool premultiplied) {
    return lanczos_filter(level, wrap,
                          [&](Vec4 sum) { return nearest_texel<DeepTexel>(sum, full_channel, premultiplied); });
}

Texels<Vec4> downsample_lanczos(Rows<Vec4> level, Wraps wrap) {
    return lanczos_filter(level, wrap, [](Vec4 sum) { return sum; });
}

}  // namespace multum::detail
