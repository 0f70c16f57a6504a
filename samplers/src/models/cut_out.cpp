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
        const auto scaled = static_cast<int>(static_cast<float>(pixel.a) * 0.5f / cutoff + 0.5f);
        pixel.a = static_cast<std::uint8_t>(passes(pixel, cutoff) ? std::max(scaled, 128) : std::min(scaled, 127));
    }
    return image;
}

/// Scaling would move an edge that lies on a slow ramp of alpha. It cannot move a sharp one.
Image sharpened(Image image, float cutoff) {
    for (Rgba8& pixel : image.pixels()) pixel.a = passes(pixel, cutoff) ? 255 : 0;
    return image;
}

/// Far away, a fence has the same alpha everywhere, and so would pass whole or not at all.
Image with_ties_broken(Image level) {
    std::uint32_t state = 1;
    for (Rgba8& pixel : level.pixels()) {
        state = state * 1664525 + 1013904223;
        const int room = std::min<int>(pixel.a, 255 - pixel.a) / 5;
        pixel.a = static_cast<std::uint8_t>(pixel.a + static_cast<int>(state >> 16) % (2 * room + 1) - room);
    }
    return level;
}

}  // namespace

Texture cut_out_texture(const Image& image, float cutoff, TextureOptions options) {
    const Texture shares(sharpened(image, cutoff), {.srgb = options.srgb});
    std::vector<Image> levels = {with_headroom(image, cutoff)};
    for (int level = 1; level < shares.level_count(); ++level) levels.push_back(with_ties_broken(shares.image(level)));
    options.keep_coverage = cutoff_with_headroom(cutoff);
    return Texture(levels, options);
}

}  // namespace multum::detail
