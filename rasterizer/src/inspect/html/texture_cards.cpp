// A look-up on its texture, closer and closer: the whole picture, the pixel's footprint, and the texels that were read.

#include <algorithm>
#include <array>
#include <set>

#include "inspect/html/markup.hpp"

namespace multum::detail::markup {
namespace {

/// A rectangle of one level's texels, which fills a picture. It may reach outside the texture, as uv may.
class Patch {
public:
    /// `side` texels each way, round the look-up's uv.
    [[nodiscard]] static Patch around(const Lookup& lookup, int level, int side) {
        Patch patch(lookup, level);
        const Vec2 center = lookup.uv * patch.level_size_;
        patch.span_ = {static_cast<float>(side), static_cast<float>(side)};
        patch.first_ = floor_of(center - patch.span_ / 2 + Vec2{0.5f, 0.5f});
        return patch;
    }

    /// The copy of the texture that the uv falls in, from the first level that is no finer than the picture.
    [[nodiscard]] static Patch whole(const Lookup& lookup) {
        int level = 0;
        while (level + 1 < lookup.texture->level_count() && (std::max(lookup.width, lookup.height) >> level) > most)
            ++level;
        Patch patch(lookup, level);
        patch.span_ = patch.level_size_;
        patch.first_ = floor_of(lookup.uv) * patch.level_size_;
        return patch;
    }

    [[nodiscard]] Vec2 level_size() const { return level_size_; }

    [[nodiscard]] Vec2 place_of(Vec2 uv) const {
        const Vec2 share = (uv * level_size_ - first_) / span_;
        return Vec2{share.x, 1 - share.y} * card_side;
    }

    /// The texel under a place in the picture.
    [[nodiscard]] TexelRead texel_under(Vec2 place) const {
        const Vec2 at = floor_of(first_ + Vec2{place.x, card_side - place.y} / card_side * span_);
        return lookup_.texture->texel(static_cast<int>(at.x), static_cast<int>(at.y), level_);
    }

    [[nodiscard]] Image image() const {
        Image image(std::min(static_cast<int>(span_.x), most), std::min(static_cast<int>(span_.y), most));
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const Color color = texel_under(center_of_cell(x, y, image.width(), image.height())).color;
                image.at(x, y) = on_screen(color, lookup_.texture->is_srgb());
            }
        }
        return image;
    }

    /// The pixel's square, as it lies on the texture.
    [[nodiscard]] std::string footprint() const {
        const Vec2 uv = lookup_.uv, a = lookup_.dx / 2, b = lookup_.dy / 2;
        const std::array corners = {place_of(uv - a - b), place_of(uv + a - b), place_of(uv + a + b),
                                    place_of(uv - a + b)};
        return polygon(corners, "pixel") + marker(place_of(uv));
    }

    [[nodiscard]] static Vec2 center_of_cell(int x, int y, int columns, int rows) {
        return Vec2{(static_cast<float>(x) + 0.5f) / static_cast<float>(columns),
                    (static_cast<float>(y) + 0.5f) / static_cast<float>(rows)} *
               card_side;
    }

private:
    static constexpr int most = 128;

    Patch(const Lookup& lookup, int level)
        : lookup_(lookup),
          level_(level),
          level_size_{static_cast<float>(std::max(lookup.width >> level, 1)),
                      static_cast<float>(std::max(lookup.height >> level, 1))} {}

    static Vec2 floor_of(Vec2 v) { return {exact::floor(v.x), exact::floor(v.y)}; }

    const Lookup& lookup_;
    int level_;
    Vec2 level_size_, first_, span_;
};

/// How many texels of a level the footprint reaches across, but at most `limit`.
int reach_in(const Lookup& lookup, int level, float limit) {
    const Vec2 size = Patch::around(lookup, level, 1).level_size(), dx = lookup.dx * size, dy = lookup.dy * size;
    const float reach = exact::max(exact::abs(dx.x) + exact::abs(dy.x), exact::abs(dx.y) + exact::abs(dy.y));
    return static_cast<int>(exact::clamp(reach, 0, limit));
}

std::string whole_card(const Lookup& lookup, const Visit& visit) {
    const Patch patch = Patch::whole(lookup);
    // The shader may have looked somewhere else than at the mesh's uv.
    std::vector<Vec2> corners;
    for (const Visit::Corner& corner : visit.corners) {
        if (lookup.uv == visit.uv) corners.push_back(patch.place_of(corner.uv));
    }
    return card("On the texture",
                svg(backdrop(patch.image(), false) + polygon(corners, "triangle") + marker(patch.place_of(lookup.uv))),
                written("The pixel falls at uv ($) on a texture of $&times;$ texels.",
                        {lookup.uv, lookup.width, lookup.height}));
}

std::string footprint_card(const Lookup& lookup) {
    if (lookup.dx == Vec2{} && lookup.dy == Vec2{}) return "";
    const Patch patch = Patch::around(lookup, 0, reach_in(lookup, 0, 8192) * 3 / 2 + 4);
    const float across = length(lookup.dx * patch.level_size()), down = length(lookup.dy * patch.level_size());
    const bool is_by_longer_side = exact::abs(exact::log2(exact::max(across, down)) - lookup.level) < 0.05f;
    return card("Its footprint", svg(backdrop(patch.image(), true) + patch.footprint()),
                written("The pixel's sides are $ and $ texels long. $ level $$.",
                        {across, down, is_by_longer_side ? "The longer one's log<sub>2</sub> is" : "The filter takes",
                         lookup.level, lookup.level < 0 ? ", so the texture is magnified" : ""}));
}

/// A texture that repeats may show a texel in several cells. Each read takes the nearest to the uv that is still free.
std::string marks_on(const Patch& patch, int side, Vec2 center, const std::vector<TexelRead>& reads) {
    std::vector<std::pair<Vec2, TexelRead>> cells;
    for (int i = 0; i < side * side; ++i) {
        const Vec2 place = Patch::center_of_cell(i % side, i / side, side, side);
        cells.emplace_back(place, patch.texel_under(place));
    }
    std::stable_sort(cells.begin(), cells.end(),
                     [&](const auto& a, const auto& b) { return length(a.first - center) < length(b.first - center); });

    std::string marks;
    const float cell_side = card_side / static_cast<float>(side);
    for (const TexelRead& read : reads) {
        const auto cell = std::find_if(cells.begin(), cells.end(),
                                       [&](const auto& c) { return c.second.x == read.x && c.second.y == read.y; });
        if (cell == cells.end()) continue;
        marks += square(cell->first, cell_side - 2, {0, 0, 0, 0}, "read");
        if (side <= 7) marks += label(cell->first, percent(read.weight));
        cells.erase(cell);
    }
    return marks;
}

std::string level_card(const Lookup& lookup, int level) {
    std::vector<TexelRead> reads;
    float share = 0;
    for (const TexelRead& read : lookup.texels) {
        if (read.level == level) share += reads.emplace_back(read).weight;
    }
    const int side = reads.size() <= 4 ? 4 : reach_in(lookup, level, 26) + 6;
    const Patch patch = Patch::around(lookup, level, side);
    const std::string marks = marks_on(patch, side, patch.place_of(lookup.uv), reads);
    return card(written("Level $", {level}), svg(backdrop(patch.image(), true) + patch.footprint() + marks),
                written("Of its $&times;$ texels, the $ filter reads $, for $ of the color.",
                        {patch.level_size().x, patch.level_size().y, html_escaped(lookup.filter), reads.size(),
                         percent(share)}));
}

}  // namespace

std::string texture_cards(const Lookup& lookup, const Visit& visit) {
    // Farther out than this, floats cannot count texels.
    const bool can_be_placed = length(lookup.uv) * static_cast<float>(std::max(lookup.width, lookup.height)) < 8e6f;
    if (!lookup.texture || !can_be_placed) return "";
    std::set<int> levels;
    for (const TexelRead& read : lookup.texels) levels.insert(read.level);
    std::string cards = whole_card(lookup, visit) + footprint_card(lookup);
    for (const int level : levels) cards += level_card(lookup, level);
    return cards;
}

}  // namespace multum::detail::markup
