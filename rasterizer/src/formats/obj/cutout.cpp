#include "formats/obj/cutout.hpp"

#include <algorithm>
#include <cmath>

#include "image/alpha.hpp"

namespace multum::detail {
namespace cutouts {
namespace {

bool is_plain(const Image* image) { return image == nullptr || image->pixels().size() == 1; }

/// Whether `fine` repeats a whole number of times in each tile of `coarse`.
bool fits_in(const Placement& fine, const Placement& coarse) {
    const auto is_whole = [](float a, float b) { return b != 0 && a / b == std::floor(a / b); };
    return !fine.clamps && !coarse.clamps && is_whole(fine.scale.x, coarse.scale.x) &&
           is_whole(fine.scale.y, coarse.scale.y);
}

/// Two neighboring texels along one axis, and the share of the second.
struct Tap {
    int first = 0, second = 0;
    float share = 0;
};

/// For each of the result's `count` columns (`axis` is x) or rows (y), where it reads an image of `size` of them.
std::vector<Tap> taps_along(float Vec2::*axis, int count, const Placement& result, int size, const Placement& image) {
    const bool downward = axis == &Vec2::y;
    const double ratio = result.scale.*axis != 0 ? double{image.scale.*axis} / result.scale.*axis : 1;
    std::vector<Tap> taps;
    for (int i = 0; i < count; ++i) {
        const double here = downward ? 1 - (i + 0.5) / count : (i + 0.5) / count;
        double there = (here - result.offset.*axis) * ratio + image.offset.*axis;
        there = image.clamps ? std::clamp(there, 0.0, 1.0) : there - std::floor(there);
        const double texel = (downward ? 1 - there : there) * size - 0.5;
        const int first = static_cast<int>(std::floor(texel));
        const auto inside = [&](int t) { return image.clamps ? std::clamp(t, 0, size - 1) : (t + size) % size; };
        taps.push_back({inside(first), inside(first + 1), static_cast<float>(texel - first)});
    }
    return taps;
}

Rgba8 blend_taps(const Image& image, Tap x, Tap y) {
    const auto across = [&](int row) {
        return lerp(to_color(image.at(x.first, row)), to_color(image.at(x.second, row)), x.share);
    };
    return to_rgba8(lerp(across(y.first), across(y.second), y.share));
}

std::uint8_t strength_of(Rgba8 texel, MaskReading reading) {
    int level = texel.g;
    if (reading.channel == 'r') level = texel.r;
    if (reading.channel == 'b') level = texel.b;
    if (reading.channel == 'm') level = texel.a;
    if (reading.channel == 'l') level = (54 * texel.r + 183 * texel.g + 19 * texel.b + 128) / 256;
    const float strength = 255 * reading.base + static_cast<float>(level) * reading.gain;
    return static_cast<std::uint8_t>(exact::clamp(strength, 0, 255) + 0.5f);  // NOLINT(bugprone-incorrect-roundings)
}

/// The mask, with its strength as its alpha.
Image strengths_of(Image mask, MaskReading reading) {
    if (reading.channel == 0 || reading.channel == 'm') reading.channel = has_alpha(mask) ? 'm' : 'g';
    for (Rgba8& texel : mask.pixels()) texel.a = strength_of(texel, reading);
    return mask;
}

}  // namespace
}  // namespace cutouts

Placement common_placement(const Cutout& cutout, const std::vector<Vec2>& uvs) {
    using namespace cutouts;
    if (cutout.colors_at == cutout.mask_at || is_plain(cutout.colors)) return cutout.mask_at;
    if (is_plain(cutout.mask) || fits_in(cutout.mask_at, cutout.colors_at)) return cutout.colors_at;
    if (fits_in(cutout.colors_at, cutout.mask_at)) return cutout.mask_at;

    // The two never repeat together, so the result spans the whole tiles of uv that are used.
    Vec2 low = {0, 0}, high = {1, 1};
    for (const Vec2 uv : uvs) {
        low = {std::min(low.x, std::floor(uv.x)), std::min(low.y, std::floor(uv.y))};
        high = {std::max(high.x, std::ceil(uv.x)), std::max(high.y, std::ceil(uv.y))};
    }
    const Vec2 scale = {1 / (high.x - low.x), 1 / (high.y - low.y)};
    return {.scale = scale, .offset = -low * scale, .clamps = true};
}

Image paint_cutout(const Cutout& cutout) {
    using namespace cutouts;
    const Image white(1, 1, {255, 255, 255});
    const Image& colors = cutout.colors != nullptr ? *cutout.colors : white;
    const Image mask = strengths_of(*cutout.mask, cutout.reading);

    // Where the two images' texels do not line up, a coarse result would shift their edges.
    const bool lined_up = cutout.colors_at == cutout.mask_at || is_plain(cutout.colors) || is_plain(cutout.mask);
    const int least = lined_up ? 1 : 256;
    const auto side = [&](float Vec2::*axis, int of_colors, int of_mask) {
        const auto texels = [&](int size, const Placement& at) {
            return size == 1 || at == cutout.at ? size
                                                : std::abs(double{at.scale.*axis} / cutout.at.scale.*axis) * size;
        };
        const int most = std::max({4096, of_colors, of_mask});
        const double wanted = std::max(texels(of_colors, cutout.colors_at), texels(of_mask, cutout.mask_at));
        return wanted < most ? std::max(least, static_cast<int>(std::ceil(wanted))) : most;
    };
    const int width = side(&Vec2::x, colors.width(), mask.width());
    const int height = side(&Vec2::y, colors.height(), mask.height());

    if (cutout.colors_at == cutout.mask_at && width == colors.width() && height == colors.height()) {
        Image image = colors;
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                image.at(x, y).a = mask.at(x * mask.width() / width, y * mask.height() / height).a;
            }
        }
        return image;
    }

    const auto color_x = taps_along(&Vec2::x, width, cutout.at, colors.width(), cutout.colors_at);
    const auto color_y = taps_along(&Vec2::y, height, cutout.at, colors.height(), cutout.colors_at);
    const auto mask_x = taps_along(&Vec2::x, width, cutout.at, mask.width(), cutout.mask_at);
    const auto mask_y = taps_along(&Vec2::y, height, cutout.at, mask.height(), cutout.mask_at);
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            Rgba8& texel = image.at(x, y) = blend_taps(colors, color_x[x], color_y[y]);
            texel.a = blend_taps(mask, mask_x[x], mask_y[y]).a;
        }
    }
    return image;
}

bool is_translucent(const Image& mask, MaskReading reading) {
    // JPEG leaves noise in a mask's black and white, and more of it near an edge.
    constexpr int noise = 8, edge_noise = 32, gentle_slope = 16;
    const Image image = cutouts::strengths_of(mask, reading);
    const std::span<const Rgba8> texels = image.pixels();
    const std::size_t width = image.width(), count = texels.size();
    std::size_t clear = 0, partial = 0, even = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const int alpha = texels[i].a;
        if (alpha <= noise) ++clear;
        if (alpha <= noise || alpha >= 255 - noise) continue;
        ++partial;
        if (alpha <= edge_noise || alpha >= 255 - edge_noise) continue;
        const auto is_like = [&](std::size_t other) {
            return std::abs(texels[other % count].a - alpha) <= gentle_slope;
        };
        if (is_like(i + 1) && is_like(i + count - 1) && is_like(i + width) && is_like(i + count - width)) ++even;
    }
    return partial > 0 && (clear == 0 || 3 * partial >= count || 50 * even >= count - clear);
}

}  // namespace multum::detail
