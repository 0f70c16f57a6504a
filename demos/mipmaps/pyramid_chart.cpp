#include "mipmaps/diagrams.hpp"

namespace multum::demos::mipmaps {

std::map<int, float> shares_by_level(const Lookup& lookup) {
    std::map<int, float> shares;
    for (const TexelRead& texel : lookup.texels) shares[texel.level] += texel.weight;
    return shares;
}

void draw_pyramid(const Pen& pen, const Pyramid& pyramid, const std::optional<Lookup>& lookup) {
    const std::map<int, float> shares = lookup ? shares_by_level(*lookup) : std::map<int, float>{};
    const Texture& texture = pyramid.texture;
    const Vec2 sides = {static_cast<float>(texture.width()), static_cast<float>(texture.height())};
    const Vec2 shape = sides / exact::max(sides.x, sides.y);

    // All the smaller levels together take a third more room than the first.
    Vec2 corner = {0, 8}, size = shape * 128;
    for (int level = 0; level < texture.level_count() && size.x >= 1; ++level) {
        pen.picture(corner, size, pyramid.levels[level]);
        if (shares.contains(level)) pen.outline(corner, size, color_of_level(level), 2);
        corner += level == 0 ? Vec2{size.x, 0} : Vec2{0, size.y};
        size /= 2;
    }

    constexpr float left = 210;
    const float pitch = exact::min(80, exact::floor((chart_size.x - left) / static_cast<float>(texture.level_count())));
    size = shape * (pitch - 8);
    for (int level = 0; level < texture.level_count(); ++level) {
        const Pen tile = pen.moved({left + pitch * static_cast<float>(level), 26});
        const Color color = color_of_level(level);
        const float middle = size.x / 2;
        tile.text({middle, -18}, (pitch >= 70 ? "level " : "") + std::to_string(level), color, {0.5f, 0});
        tile.picture({}, size, pyramid.levels[level]);
        const std::string wide = std::to_string(texture.width(level)), high = std::to_string(texture.height(level));
        tile.text({middle, size.y + 4}, pitch >= 70 ? std::string(wide).append("x").append(high) : wide, faint_ink,
                  {0.5f, 0});

        const auto share = shares.find(level);
        if (share == shares.end()) continue;
        tile.outline({-3, -3}, size + Vec2{6, 6}, color, 3);
        tile.text({middle, size.y + 18}, percent(share->second), color, {0.5f, 0}, 2);
    }
}

}  // namespace multum::demos::mipmaps
