// The loupe's pictures of the pixel and of the texture under it.

#include <utility>

#include "mipmaps/diagrams.hpp"

namespace multum::demos::mipmaps {
namespace {

constexpr float side = 189, pitch = side + 12;
constexpr Vec2 square = {side, side};

Vec2 size_of(const Texture& texture) {
    return {static_cast<float>(texture.width()), static_cast<float>(texture.height())};
}

float longer_part(Vec2 v) { return exact::max(exact::abs(v.x), exact::abs(v.y)); }

/// "Eight texels"
std::string counted(std::size_t count, const std::string& thing) {
    constexpr const char* words[] = {"No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight"};
    return (count < std::size(words) ? words[count] : std::to_string(count)) + " " + thing + (count == 1 ? "" : "s");
}

void title(const Pen& pen, const std::string& words) { pen.text({0, -6}, words, ink, {0, 1}, 2); }

void caption(const Pen& pen, const std::string& first, const std::string& second, Color color) {
    pen.text({0, side + 7}, first, color);
    pen.text({0, side + 23}, second, color);
}

/// One square of the texture, centered on a look-up. Every level is shown through it, so that they can be compared.
class Patch {
public:
    Patch(const Lookup& lookup, const Pyramid& pyramid)
        : lookup_(lookup),
          pyramid_(pyramid),
          size_(size_of(pyramid.texture)),
          center_{exact::fract(lookup.uv.x), exact::fract(lookup.uv.y)} {
        // The four texels of the coarser level reach up to three of the finer level's from the center.
        float reach = 3.15f * longer_part(size_ / size_of(pyramid.levels[lookup.texels[0].level]));
        reach = exact::max(reach, 0.55f * (longer_part(lookup.dx * size_) + longer_part(lookup.dy * size_)));
        for (const TexelRead& texel : lookup.texels) {
            const Vec2 texel_size = size_ / size_of(pyramid.levels[texel.level]);
            reach = exact::max(reach, longer_part(offset_of(texel) * size_) + longer_part(texel_size) / 2);
        }
        half_ = Vec2{reach, reach} / size_;
    }

    /// The level, and over it the pixel's footprint. `with_texels` marks those that were read, and dims the others.
    void draw(const Pen& pen, int level, bool with_texels) const {
        pen.clip({}, square);
        pen.picture({}, square, pyramid_.levels[level], center_ - half_, center_ + half_);
        if (with_texels) mark_texels(pen, level);

        const Vec2 dx = lookup_.dx / 2, dy = lookup_.dy / 2;
        const Vec2 corners[] = {place_of(-dx - dy), place_of(dx - dy), place_of(dx + dy), place_of(dy - dx)};
        pen.polygon(corners, footprint_color);
        pen.dot(square / 2, 2.5f, ink);
        Pen::unclip();
        pen.outline({-1, -1}, square + Vec2{2, 2}, with_texels ? color_of_level(level) : faint_ink);
    }

private:
    /// Where a uv that is this far from the center is drawn.
    [[nodiscard]] Vec2 place_of(Vec2 offset) const { return (Vec2{1, 1} + Vec2{1, -1} * offset / half_) * (side / 2); }

    /// From the center to a texel's center, in uv. The texture repeats, so this is to its nearest copy.
    [[nodiscard]] Vec2 offset_of(const TexelRead& texel) const {
        const Vec2 sides = size_of(pyramid_.levels[texel.level]);
        const Vec2 uv = Vec2{static_cast<float>(texel.x) + 0.5f, static_cast<float>(texel.y) + 0.5f} / sides;
        const Vec2 offset = uv - center_;
        return offset - Vec2{exact::floor(offset.x + 0.5f), exact::floor(offset.y + 0.5f)};
    }

    void mark_texels(const Pen& pen, int level) const {
        // At the top of the pyramid, one texel is read several times.
        std::map<std::pair<int, int>, TexelRead> read;
        for (const TexelRead& texel : lookup_.texels) {
            if (texel.level != level) continue;
            const auto [found, is_new] = read.try_emplace({texel.x, texel.y}, texel);
            if (!is_new) found->second.weight += texel.weight;
        }
        if (read.size() > 2000) return;  // they would be finer than the screen

        pen.fill({}, square, with_alpha(paper, 0.55f));
        const Vec2 cell = square / (2 * half_ * size_of(pyramid_.levels[level]));
        for (const auto& [place, texel] : read) {
            const Vec2 middle = place_of(offset_of(texel));
            pen.fill(middle - cell / 2, cell, with_alpha(texel.color, 1));
            if (cell.x >= 7 || read.size() <= 4) pen.outline(middle - cell / 2, cell, color_of_level(level));
            if (cell.x < 26 || read.size() > 4) continue;

            // The weight goes in the corner farthest from the footprint.
            const Vec2 anchor = {middle.x < side / 2 ? 0.f : 1.f, middle.y < side / 2 ? 0.f : 1.f};
            const bool is_light = dot(rgb(texel.color), {0.3f, 0.6f, 0.1f}) > 0.45f;
            pen.text(middle + (anchor - Vec2{0.5f, 0.5f}) * (cell - Vec2{5, 3}), percent(texel.weight),
                     is_light ? paper : ink, anchor);
        }
    }

    const Lookup& lookup_;
    const Pyramid& pyramid_;
    /// Level 0's sides in texels; the patch's center and half of its sides in uv.
    Vec2 size_, center_, half_;
};

void draw_pixels(const Pen& pen, const Image& image) {
    const Vec2 cell = square / static_cast<float>(image.width());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Vec2 corner = cell * Vec2{static_cast<float>(x), static_cast<float>(y)};
            pen.fill(corner, cell, with_alpha(to_color(image.at(x, y)), 1));
        }
    }
    const Vec2 low = (square - cell) / 2, high = low + cell;
    const Vec2 corners[] = {low, {high.x, low.y}, high, {low.x, high.y}};
    pen.polygon(corners, footprint_color);
    pen.outline({-1, -1}, square + Vec2{2, 2}, faint_ink);
}

std::string how_the_level_is_chosen(const Lookup& lookup, Filter filter, float longer_step) {
    if (filter == Filter::anisotropic || filter == Filter::ewa)
        return "its width gives level " + decimal(lookup.level, 2);
    if (filter == Filter::grid) return "its probes give level " + decimal(lookup.level, 2);
    if (filter < Filter::nearest_mip || filter > Filter::ewa) return "this filter keeps to level 0";
    if (lookup.level < 0) return "under 1: magnified, level 0";
    return "level = log2 " + decimal(longer_step, longer_step < 100 ? 1 : 0) + " = " + decimal(lookup.level, 2);
}

}  // namespace

void draw_loupe(const Pen& pen, const Sighting& sighting, const Pyramid& pyramid, Filter filter) {
    const auto column = [&](int index) { return pen.moved({14 + pitch * static_cast<float>(index), 44}); };
    title(column(0), "One pixel");
    draw_pixels(column(0), sighting.surroundings);
    if (!sighting.lookup) return caption(column(0), "No texture is read here.", "Point at the floor.", ink);
    const Lookup& lookup = *sighting.lookup;
    caption(column(0), "on the screen, drawn with", lookup.filter, ink);
    if (lookup.texels.empty()) return title(column(1), "Its footprint holds too many texels to show");

    const Patch patch(lookup, pyramid);
    const Vec2 size = size_of(pyramid.texture);
    const float across = length(lookup.dx * size), down = length(lookup.dy * size);
    title(column(1), "Its footprint");
    patch.draw(column(1), 0, false);
    caption(column(1), decimal(across, 1) + " by " + decimal(down, 1) + " texels",
            how_the_level_is_chosen(lookup, filter, exact::max(across, down)), ink);

    title(column(2), counted(lookup.texels.size(), "texel"));
    int index = 2;
    for (const auto& [level, share] : shares_by_level(lookup)) {
        patch.draw(column(index), level, true);
        caption(column(index), "level " + std::to_string(level), percent(share) + " of the color",
                color_of_level(level));
        ++index;
    }

    const bool is_tree = filter <= Filter::trilinear;
    title(column(4), is_tree ? counted(lookup.lerps.size(), "lerp") : "Their weighted mean");
    (is_tree ? draw_lerp_tree : draw_weighted_sum)(column(4), lookup);
}

}  // namespace multum::demos::mipmaps
