// From uv to a color. A far pixel covers many texels, and reading only one of them would make the picture sparkle.
// So we average them in advance, at every scale, and read the scale that suits the pixel (Williams, 1983).

#include <cmath>

#include "textbook.hpp"

namespace multum::textbook {

// ---- 7. The pyramid

Vec2 size_of(const Image& image) { return {float(image.width()), float(image.height())}; }

/// How much of the stretch from `i` to `i + 1` lies between `from` and `to`.
float overlap(int i, float from, float to) { return max(min(i + 1, to) - max(i, from), 0); }

/// The image with half the sides, rounded down, but at least 1. In all four channels, each new texel is the mean of the
/// area that it covers. That is 2x2 old texels if the sides are even. If 5 become 2, each covers two and a half.
Image next_level(const Image& level) {
    Image next(max(level.width() / 2, 1), max(level.height() / 2, 1));
    const Vec2 span = size_of(level) / size_of(next);  // of a new texel, in old ones
    for (int y = 0; y < next.height(); ++y) {
        for (int x = 0; x < next.width(); ++x) {
            const Vec2 from = Vec2{float(x), float(y)} * span, to = from + span;
            Color mean = {0, 0, 0, 0};
            for (int j = 2 * y; j < min(2 * y + 3, level.height()); ++j) {
                for (int i = 2 * x; i < min(2 * x + 3, level.width()); ++i) {
                    const float share = overlap(i, from.x, to.x) * overlap(j, from.y, to.y) / (span.x * span.y);
                    const Color old = to_color(level.at(i, j));
                    mean += old * share;
                    mean.a += old.a * share;
                }
            }
            next.at(x, y) = to_rgba8(mean);
        }
    }
    return next;
}

/// Colors are multiplied by their alpha first, so that a texel that cannot be seen adds no color to any mean.
Texture mipmapped(Image image, Wrap wrap_u, Wrap wrap_v) {
    for (Rgba8& pixel : image.pixels()) pixel = to_rgba8(to_color(pixel) * to_color(pixel).a);
    std::vector<Image> levels = {image};
    for (int side = max(image.width(), image.height()); side > 1; side /= 2)
        levels.push_back(next_level(levels.back()));
    return {levels, wrap_u, wrap_v};
}

// ---- 8. Sample

/// Which of a row's `count` texels stands at `i`, which may be any whole number. For a row of 3:
///
///     i        -4 -3 -2 -1   0  1  2   3  4  5  6
///     repeat    2  0  1  2   0  1  2   0  1  2  0
///     clamp     0  0  0  0   0  1  2   2  2  2  2
///     mirror    2  2  1  0   0  1  2   2  1  0  0
int wrap(int i, int count, Wrap mode) {
    if (mode == Wrap::clamp) return clamp(i, 0, count - 1);
    const int period = mode == Wrap::mirror ? 2 * count : count;
    const int within = (i % period + period) % period;  // in C++, -1 % 3 is -1
    return within < count ? within : period - 1 - within;
}

/// One texel of one level, for any x and y. y grows upward, as v does, while an image's rows run down.
Color texel(const Texture& texture, int level, int x, int y) {
    const Image& image = texture.levels.at(level);
    const int column = wrap(x, image.width(), texture.wrap_u), row = wrap(y, image.height(), texture.wrap_v);
    return to_color(image.at(column, image.height() - 1 - row));
}

/// The level, with its fraction, at which the longer of a pixel's two steps is one texel. Level 0 is `size` texels.
/// The answer need not be a level that exists.
float level_of_detail(Vec2 size, Vec2 uv_dx, Vec2 uv_dy) {
    return std::log2(max(length(uv_dx * size), length(uv_dy * size)));
}

/// The square between four texel centers, from (x, y) to (x + 1, y + 1), and how far across and up it a point lies.
struct Cell {
    int x = 0, y = 0;
    float across = 0, up = 0;
};

/// The cell of `level` that holds `uv`. Texel i of n is centered at (i + 0.5) / n.
Cell cell_around(const Image& level, Vec2 uv) {
    const Vec2 p = uv * size_of(level) - Vec2{0.5f, 0.5f};
    const float x = std::floor(p.x), y = std::floor(p.y);
    return {int(x), int(y), p.x - x, p.y - y};
}

/// The color at `uv`, from the four nearest texels in each of the two levels around `level`, which is from 0 to the
/// last. That is eight taps and seven lerps.
Color trilinear(const Texture& texture, Vec2 uv, float level) {
    const int fine = int(level), coarse = min(fine + 1, int(texture.levels.size()) - 1);

    // Texel centers do not line up between levels, so each level has a cell of its own.
    const Cell f = cell_around(texture.levels.at(fine), uv);
    const Cell c = cell_around(texture.levels.at(coarse), uv);

    const Color f00 = texel(texture, fine, f.x, f.y), f10 = texel(texture, fine, f.x + 1, f.y);
    const Color f01 = texel(texture, fine, f.x, f.y + 1), f11 = texel(texture, fine, f.x + 1, f.y + 1);
    const Color c00 = texel(texture, coarse, c.x, c.y), c10 = texel(texture, coarse, c.x + 1, c.y);
    const Color c01 = texel(texture, coarse, c.x, c.y + 1), c11 = texel(texture, coarse, c.x + 1, c.y + 1);

    const Color fine_low = lerp(f00, f10, f.across);
    const Color fine_high = lerp(f01, f11, f.across);
    const Color coarse_low = lerp(c00, c10, c.across);
    const Color coarse_high = lerp(c01, c11, c.across);

    const Color sharp = lerp(fine_low, fine_high, f.up);
    const Color soft = lerp(coarse_low, coarse_high, c.up);

    return lerp(sharp, soft, level - float(fine));
}

/// Chooses the level, filters, and undoes the multiplication by alpha.
Color sample(const Texture& texture, const Fragment& fragment) {
    const float level = level_of_detail(size_of(texture.levels.at(0)), fragment.uv_dx, fragment.uv_dy);
    const Vec2 uv = {clamp(fragment.uv.x, -1e5f, 1e5f), clamp(fragment.uv.y, -1e5f, 1e5f)};  // so that no int overflows
    const Color color = trilinear(texture, uv, clamp(level, 0, int(texture.levels.size()) - 1));
    return color.a > 0 ? color / color.a : color;
}

}  // namespace multum::textbook
