// The shader's color, the frame's, and where they overlap, what the blend made of them.

#include "inspect/html/markup.hpp"
#include "inspect/records/names.hpp"

namespace multum::detail::markup {

std::string blend_card(const Visit& visit, bool is_linear) {
    const Color shaded = visit.shaded.value_or(Color{});
    const Rgba8 source = on_screen(with_alpha(shaded, 1), is_linear);
    const std::string shapes = square({125, 125}, 110, visit.before, "box") + square({75, 75}, 110, source, "box") +
                               square({100, 100}, 60, visit.after, "box") + label({56, 36}, "shaded") +
                               label({146, 164}, "before") + label({100, 100}, "after");
    const Blend::Rule rule = visit.blend.color;
    const std::string how = visit.blend == Blend::replace ? "replaces"
                            : visit.blend == Blend::over
                                ? written("is laid, by its alpha of $, over", {shaded.a})
                                : written("is blended (<code>$</code>, by <code>$</code> and <code>$</code>) with",
                                          {name_of(rule.equation), name_of(rule.source), name_of(rule.destination)});
    return card("The blend", svg(shapes),
                written("The shader's color $ the frame's $, and leaves $.",
                        {how, pixel_text(visit.before), pixel_text(visit.after)}));
}

}  // namespace multum::detail::markup
