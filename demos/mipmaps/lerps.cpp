// How the texels of one look-up became one color.

#include "mipmaps/diagrams.hpp"

namespace multum::demos::mipmaps {
namespace {

constexpr float swatch_side = 26, bar_height = 12, row_pitch = 60, first_row = 16;

/// A square of one color, which hangs from `top`.
void swatch(const Pen& pen, Vec2 top, Color color, Color edge, float width = swatch_side) {
    const Vec2 corner = top - Vec2{width / 2, 0}, size = {width, swatch_side};
    pen.fill(corner, size, with_alpha(color, 1));
    pen.outline(corner - Vec2{2, 2}, size + Vec2{4, 4}, edge, 2);
}

void draw_result(const Pen& pen, Vec2 top, Color color) {
    const Rgba8 bytes = to_rgba8(color);
    swatch(pen, top, color, ink, 2 * swatch_side);
    pen.text(top + Vec2{-swatch_side - 10, swatch_side / 2}, "the pixel", ink, {1, 0.5f});
    pen.text(top + Vec2{swatch_side + 10, swatch_side / 2},
             "rgb " + std::to_string(bytes.r) + " " + std::to_string(bytes.g) + " " + std::to_string(bytes.b), ink,
             {0, 0.5f});
}

/// The record lists each lerp right after the two things that it joins, so a recursion meets them in order.
class Tree {
public:
    Tree(const Pen& pen, const Lookup& lookup) : pen_(pen), lookup_(lookup) {}

    /// Draws the `count` texels from `first` on, and the lerps that join them. Returns the top of what they come to.
    Vec2 draw(std::size_t first, std::size_t count) {
        const std::vector<TexelRead>& texels = lookup_.texels;
        const bool is_root = count == texels.size();
        const Color edge = color_of_level(texels[first].level);
        if (count == 1) {
            const float pitch = lerps_size.x / static_cast<float>(texels.size());
            const Vec2 top = {exact::floor(pitch * (static_cast<float>(first) + 0.5f)), first_row};
            pen_.text(top - Vec2{0, 3}, percent(texels[first].weight), edge, {0.5f, 1});
            is_root ? draw_result(pen_, top, texels[first].color) : swatch(pen_, top, texels[first].color, edge);
            return top;
        }
        const Vec2 from = draw(first, count / 2);
        const Vec2 to = draw(first + count / 2, count / 2);
        const LerpStep& step = lookup_.lerps[next_lerp_++];

        // A lerp is a bar from one color to the other, and the point t of the way along it.
        const Vec2 bar = from + Vec2{0, swatch_side + 4}, size = {to.x - from.x, bar_height};
        const Vec2 picked = bar + size * Vec2{step.t, 0.5f},
                   top = {exact::floor((from.x + to.x) / 2), from.y + row_pitch};
        pen_.gradient(bar, size, with_alpha(step.from, 1), with_alpha(step.to, 1));
        pen_.outline(bar, size, faint_ink);
        pen_.line(picked, top, ink, 1.5f);
        pen_.dot(picked, 3.5f, ink);
        is_root ? draw_result(pen_, top, step.result) : swatch(pen_, top, step.result, edge);

        const std::string t = decimal(step.t, 2);
        if (step.name.ends_with("levels")) {
            pen_.text({top.x, bar.y - 3}, t + " between levels", ink, {0.5f, 1});
        } else if (step.name.ends_with("rows")) {
            pen_.text({top.x, bar.y - 3}, t + " up", ink, {0.5f, 1});
        } else {
            pen_.text({top.x, bar.y - 3}, t.substr(t.starts_with('0') ? 1 : 0, 3), ink, {0.5f, 1});
        }
        return top;
    }

private:
    Pen pen_;
    const Lookup& lookup_;
    std::size_t next_lerp_ = 0;
};

}  // namespace

void draw_lerp_tree(const Pen& pen, const Lookup& lookup) { Tree(pen, lookup).draw(0, lookup.texels.size()); }

void draw_weighted_sum(const Pen& pen, const Lookup& lookup) {
    // The weights of a bicubic filter dip below zero.
    float total = 0;
    for (const TexelRead& texel : lookup.texels) total += exact::abs(texel.weight);

    constexpr Vec2 corner = {0, 22}, size = {lerps_size.x, 90};
    pen.text({}, "Each texel, as wide as its weight:", faint_ink);
    float reached = 0, drawn = 0;
    for (const TexelRead& texel : lookup.texels) {
        reached += size.x * exact::abs(texel.weight) / total;
        if (reached - drawn < 1) continue;  // there may be thousands
        pen.fill(corner + Vec2{drawn, 0}, {reached - drawn, size.y}, with_alpha(texel.color, 1));
        pen.fill(corner + Vec2{drawn, size.y}, {reached - drawn, 5}, color_of_level(texel.level));
        drawn = reached;
    }
    const Vec2 top = {size.x / 2, first_row + 3 * row_pitch};
    for (const float x : {0.f, size.x}) pen.line(corner + Vec2{x, size.y + 8}, top - Vec2{0, 4}, faint_ink, 1.5f);
    draw_result(pen, top, lookup.result);
}

}  // namespace multum::demos::mipmaps
