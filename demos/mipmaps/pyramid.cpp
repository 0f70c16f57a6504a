#include "mipmaps/pyramid.hpp"

#include <utility>

namespace multum::demos::mipmaps {
namespace {

/// From 0 to 1, with no pattern.
float scatter(int x, int y) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1u + static_cast<std::uint32_t>(y) * 0x85EBCA77u;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    return static_cast<float>(bits >> 24) / 255;
}

/// Stones are 4 texels wide, and eight of them make a square of the checkerboard.
Color color_of_stone(int x, int y) {
    constexpr Color cream = {0.98f, 0.94f, 0.82f}, navy = {0.07f, 0.16f, 0.38f};
    constexpr Color on_cream[] = {{0.85f, 0.2f, 0.12f}, {0.05f, 0.55f, 0.45f}};
    constexpr Color on_navy[] = {{1, 0.72f, 0.1f}, {0.3f, 0.7f, 0.95f}};

    const bool light = (x / 8 + y / 8) % 2 == 0;
    const int quarter = (x / 32 + y / 32) % 2;
    const int from_middle = std::abs(2 * (x % 8) - 7) + std::abs(2 * (y % 8) - 7);
    const bool in_diamond = from_middle == 4 || from_middle == 6;
    const Color color = in_diamond ? (light ? on_cream : on_navy)[quarter] : light ? cream : navy;
    return color * (0.82f + 0.18f * scatter(x, y));
}

}  // namespace

Image paint_mosaic() {
    Image image(256, 256);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const bool is_joint = x % 4 == 0 || y % 4 == 0;
            image.at(x, y) = to_rgba8(color_of_stone(x / 4, y / 4) * (is_joint ? 0.72f : 1.05f));
        }
    }
    return image;
}

Color color_of_level(int level) {
    constexpr Color rainbow[] = {{1, 0.25f, 0.25f},  {1, 0.6f, 0.15f}, {1, 0.95f, 0.2f}, {0.25f, 0.85f, 0.3f},
                                 {0.2f, 0.9f, 0.9f}, {0.3f, 0.5f, 1},  {0.75f, 0.4f, 1}};
    return rainbow[level % 7];
}

Pyramid::Pyramid(Texture whole) : texture(std::move(whole)) {
    for (int level = 0; level < texture.level_count(); ++level) {
        levels.emplace_back(texture.image(level), TextureOptions{.magnification = Filter::nearest});
    }
}

Texture dyed(const Texture& texture) {
    std::vector<Image> levels;
    for (int level = 0; level < texture.level_count(); ++level) {
        for (Rgba8& pixel : levels.emplace_back(texture.image(level)).pixels()) {
            const float brightness = dot(rgb(to_color(pixel)), {0.3f, 0.6f, 0.1f});
            pixel = to_rgba8(color_of_level(level) * (0.45f + 0.65f * brightness));
        }
    }
    return Texture(levels);
}

}  // namespace multum::demos::mipmaps
