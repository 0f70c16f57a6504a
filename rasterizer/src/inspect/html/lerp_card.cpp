// A look-up's lerps as a tree, from the texels at the top to the result at the bottom.

#include <bit>

#include "inspect/html/markup.hpp"

namespace multum::detail::markup {
namespace {

constexpr float room_for_a_texel = 52;

struct LerpTree {
    bool is_linear;
    float width, row_height;
    std::string branches = {}, boxes = {};

    [[nodiscard]] Vec2 place_of(float x, int row) const { return {x, 36 + row_height * static_cast<float>(row)}; }

    /// A filter does both inputs of a lerp before that lerp. So the last of `lerps` is the root, the first half of the
    /// others lead to its `from`, and the second half to its `to`. `weight` is the share of `color` in the whole.
    void add(std::span<const LerpStep> lerps, Color color, float x, float weight) {
        const auto row = static_cast<int>(std::bit_width(lerps.size()));
        const Vec2 place = place_of(x, row);
        const std::string box = square(place, 28, on_screen(color, is_linear), "box");
        if (lerps.empty()) {
            boxes += box + label(place - Vec2{0, 24}, percent(weight), width);
            return;
        }
        const LerpStep& step = lerps.back();
        const std::size_t half = lerps.size() / 2;
        const float spread = room_for_a_texel * static_cast<float>(half + 1) / 2;
        branches += line(place_of(x - spread, row - 1), place, "branch", 0.5f + 7 * (1 - step.t));
        branches += line(place_of(x + spread, row - 1), place, "branch", 0.5f + 7 * step.t);
        boxes += written("<g><title>$</title>$</g>", {html_escaped(step.name), box});
        // The two rows of a cell have one t, which stands between them.
        const std::string t = written("t $", {exact::floor(step.t * 100 + 0.5f) / 100});
        const bool is_second_row = row == 1 && static_cast<int>(x / (2 * room_for_a_texel)) % 2 == 1;
        if (!is_second_row) boxes += label(place + Vec2{row == 1 ? room_for_a_texel : 38, 6}, t, width);
        add(lerps.first(half), step.from, x - spread, weight * (1 - step.t));
        add(lerps.subspan(half, half), step.to, x + spread, weight * step.t);
    }
};

}  // namespace

std::string lerp_card(const Lookup& lookup, bool is_linear) {
    if (lookup.texture) is_linear = lookup.texture->is_srgb();
    const std::string result = swatch(on_screen(lookup.result, is_linear));

    std::span<const LerpStep> lerps = lookup.lerps;
    const bool has_probes = !lerps.empty() && lerps[0].name.starts_with("probe") && lerps.size() % 7 == 0;
    if (has_probes) lerps = lerps.first(7);
    if (lerps.empty() || lerps.size() > 15 || !std::has_single_bit(lerps.size() + 1)) {
        return card("The look-up",
                    svg(square(Vec2{card_side, card_side} / 2, 90, on_screen(lookup.result, is_linear), "box")),
                    written("The weighted mean of $ of a picture of $&times;$ is ($).",
                            {lookup.texels.size() == 1 ? "1 texel" : written("$ texels", {lookup.texels.size()}),
                             lookup.width, lookup.height, rgb(lookup.result)}));
    }

    const float width = exact::max(room_for_a_texel * static_cast<float>(lerps.size() + 1), card_side);
    LerpTree tree = {is_linear, width, (card_side - 56) / static_cast<float>(std::bit_width(lerps.size()))};
    tree.add(lerps, lerps.back().result, width / 2, 1);
    const std::string count = lerps.size() == 1 ? "One lerp" : written("$ lerps", {lerps.size()});
    const std::string outcome = has_probes
                                    ? written("That is the first of $ probes, whose mean is", {lookup.lerps.size() / 7})
                                    : "The result is";
    return card(count, svg(tree.branches + tree.boxes, width),
                written("Each mixes the two colors above it, taking the share t of the right one. $ $ ($).",
                        {outcome, result, rgb(lookup.result)}));
}

}  // namespace multum::detail::markup
