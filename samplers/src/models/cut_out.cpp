// `keep_coverage` scales each level's alpha until the right share passes. Three steps here make that work for any
// image.

#include "models/cut_out.hpp"

#include <algorithm>
#include <vector>

namespace multum::detail {
namespace {

bool passes(Rgba8 pixel, float cutoff) { return to_color(pixel).a >= cutoff; }

/// Alpha stops at 1, so under a high cutoff no scaling could lift a thin leaf well clear of it.
Image with_headroom(Image image, float cutoff) {
    if (cutoff <= 0.5f) return image;
    for (Rgba8& pixel : image.pixels()) {
        const auto scaled = static_cast<int>(exact::floor(static_cast<float>(pixel.a) * 0.5f / cutoff + 0.5f));
        pixel.a = static_cast<std::uint8_t>(passes(pixel, cutoff) ? std::max(scaled, 128) : std::min(scaled, 127));
    }
    return image;
}

/// Scaling would move an edge that lies on a slow ramp of alpha. It cannot move a sharp one.
Image sharpened(Image image, float cutoff) {
    for (Rgba8& pixel : image.pixels()) pixel.a = passes(pixel, cutoff) ? 255 : 0;
    return image;
}

/// From -1 to 1.
float chance(int level, int x, int y) {
    std::uint32_t bits = static_cast<std::uint32_t>(y << 14 ^ x) + (static_cast<std::uint32_t>(level) << 28);
    for (int round = 0; round < 3; ++round) bits = (bits ^ bits >> 16) * 2654435769u;
    return static_cast<float>(bits >> 16) / 32768 - 1;
}

/// Far away, a fence has the same alpha everywhere, and so would pass whole or not at all. A level shares half of its
/// noise with each neighbor, or a mix of two would even it out again.
Image with_ties_broken(Image picture, int level) {
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            std::uint8_t& alpha = picture.at(x, y).a;
            const float noise = chance(level, x, y) + chance(level + 1, x / 2, y / 2);
            alpha = static_cast<std::uint8_t>(
                alpha + static_cast<int>(static_cast<float>(std::min<int>(alpha, 255 - alpha)) * noise / 8));
        }
    }
    return picture;
}

}  // namespace

Texture cut_out_texture(const Image& image, float cutoff, TextureOptions options) {
    const Texture shares(sharpened(image, cutoff), {.srgb = options.srgb});
    std::vector<Image> levels = {with_headroom(image, cutoff)};
    for (int level = 1; level < shares.level_count(); ++level)
        levels.push_back(with_ties_broken(shares.image(level), level));
    options.keep_coverage = cutoff_with_headroom(cutoff);
    return Texture(levels, options);
}

}  // namespace multum::detail
