#include "letters.hpp"

#include <algorithm>

namespace multum::detail {
namespace {

constexpr Rgba8 no_ink = {255, 255, 255, 0};

Image sheet_of(ImFontAtlas& atlas) {
    atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
    if (atlas.Fonts.empty()) atlas.AddFontDefault();
    unsigned char* coverage = nullptr;
    int width = 0, height = 0;
    atlas.GetTexDataAsAlpha8(&coverage, &width, &height);
    Image sheet(width, height, no_ink);
    for (Rgba8& pixel : sheet.pixels()) pixel.a = *coverage++;
    return sheet;
}

/// How many texels of the smooth sheet stand along one pixel of the bitmap.
constexpr int zoom = 4;

/// Draws with a round pen from the center of the bitmap's pixel (x, y) to that of its neighbor (x + dx, y + dy).
void stroke(Image& smooth, int x, int y, int dx, int dy) {
    constexpr float radius = 0.56f * zoom;
    const auto center = [](int column, int row) {
        return Vec2{static_cast<float>(column) + 0.5f, static_cast<float>(row) + 0.5f};
    };
    const Vec2 from = center(x, y) * zoom, along = center(x + dx, y + dy) * zoom - from;
    for (int v = std::max((y - 1) * zoom, 0); v < std::min((y + 2) * zoom, smooth.height()); ++v) {
        for (int u = std::max((x - 1) * zoom, 0); u < std::min((x + 2) * zoom, smooth.width()); ++u) {
            const Vec2 offset = center(u, v) - from;
            const float share = std::clamp(dot(offset, along) / std::max(dot(along, along), 1.f), 0.f, 1.f);
            const float coverage = std::clamp(radius + 0.5f - length(offset - along * share), 0.f, 1.f);
            std::uint8_t& alpha = smooth.at(u, v).a;
            alpha = std::max(alpha, static_cast<std::uint8_t>(coverage * 255));
        }
    }
}

/// The font's letters are lines one pixel wide, so joining each inked pixel to its neighbors traces them again.
Image smoothed(const Image& sheet) {
    const auto inked = [&](int x, int y) {
        return x >= 0 && x < sheet.width() && y < sheet.height() && sheet.at(x, y).a >= 128;
    };
    Image smooth(sheet.width() * zoom, sheet.height() * zoom, no_ink);
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0; x < sheet.width(); ++x) {
            if (!inked(x, y)) continue;
            stroke(smooth, x, y, inked(x + 1, y) ? 1 : 0, 0);
            if (inked(x, y + 1)) stroke(smooth, x, y, 0, 1);
            // A slant is drawn only where no corner makes the same join.
            for (const int dx : {-1, 1}) {
                if (inked(x + dx, y + 1) && !inked(x + dx, y) && !inked(x, y + 1)) stroke(smooth, x, y, dx, 1);
            }
        }
    }
    return smooth;
}

}  // namespace

Letters::Letters(ImFontAtlas& atlas) : is_bitmap_(atlas.Fonts.empty()), sheet_(sheet_of(atlas)) {}

const Texture& Letters::at(float scale) {
    if (is_bitmap_ && scale != 1) {
        return smooth_ ? *smooth_ : smooth_.emplace(smoothed(sheet_), TextureOptions{.wrap = Wrap::clamp});
    }
    const TextureOptions options = {.filter = is_bitmap_ ? Filter::nearest : Filter::bilinear, .wrap = Wrap::clamp};
    return plain_ ? *plain_ : plain_.emplace(sheet_, options);
}

}  // namespace multum::detail
