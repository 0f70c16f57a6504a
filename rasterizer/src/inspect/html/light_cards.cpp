// How a stock material lit the pixel: the directions, and the terms that add up to its color.

#include <algorithm>

#include "inspect/html/markup.hpp"

namespace multum::detail::markup {
namespace {

constexpr Vec2 lit_point = {card_side / 2, 130};

/// An arrow at its true angle from the normal, which points up. `side` is -1 for the left, and 1 for the right.
std::string arrow(float cosine, float side, const char* name, const char* kind) {
    const Vec2 way = {side * exact::sqrt(exact::max(1 - cosine * cosine, 0)), -cosine}, across = {-way.y, way.x};
    const Vec2 tip = lit_point + way * 80;
    return line(lit_point, tip, kind, 2) + line(tip, tip - way * 9 + across * 4, kind, 2) +
           line(tip, tip - way * 9 - across * 4, kind, 2) + label(tip + way * 11, name);
}

std::string directions_card(const Lighting& lighting, bool is_linear) {
    const Vec3 n = lighting.normal, v = lighting.to_eye;
    std::string shapes =
        square(lit_point + Vec2{0, card_side / 2}, card_side, on_screen(lighting.surface, is_linear), "") +
        arrow(1, 0, "N", "normal");
    const auto strength = [](const Lighting::Term& term) { return term.facing * dot(rgb(term.light), Vec3{1, 1, 1}); };
    const auto strongest = std::max_element(lighting.lights.begin(), lighting.lights.end(),
                                            [&](const auto& a, const auto& b) { return strength(a) < strength(b); });
    if (strongest == lighting.lights.end()) {
        shapes += arrow(dot(n, v), 1, "V", "eye") + arrow(dot(n, v), -1, "R", "mirrored");
        return card("The light", svg(shapes),
                    "No lamp shines here. V is the way to the eye, which sees mirrored whatever lies along R.");
    }

    const Vec3 l = strongest->to_light;
    const bool eye_is_beside_light = dot(l - n * dot(n, l), v) > 0;
    shapes += arrow(dot(n, l), 1, "R", "mirrored") + arrow(dot(n, l), -1, "L", "light") +
              arrow(dot(n, v), eye_is_beside_light ? -1 : 1, "V", "eye");
    const std::string which =
        lighting.lights.size() > 1 ? written("the strongest of $ lights", {lighting.lights.size()}) : "the light";
    return card(
        "The light", svg(shapes),
        written(
            "The ways to $ (L) and the eye (V), at their angles from the normal. N&middot;L is $, and the highlight $.",
            {which, strongest->facing, strongest->highlight}));
}

std::string sum_card(const Lighting& lighting, bool is_linear) {
    const auto row = [&](const char* name, Color color) {
        return written("<tr><td>$<td>$<td>$",
                       {name, swatch(on_screen(with_alpha(color, 1), is_linear)), Word(rgb(color))});
    };
    const std::string rows = row("ambient", lighting.ambient) + row("+ diffuse", lighting.diffuse) +
                             row("+ specular", lighting.specular) + row("+ emissive", lighting.emissive) +
                             row("= lit", lighting.ambient + lighting.diffuse + lighting.specular + lighting.emissive);
    const auto& pbr = lighting.pbr;
    const std::string model = pbr ? written("Metalness $ and roughness $", {pbr->metalness, pbr->roughness})
                              : lighting.blinn ? "Blinn's model"
                                               : "Phong's model";
    return card("Its terms", written("<table>$</table>", {rows}),
                written("$, on a surface of $ ($).",
                        {model, swatch(on_screen(lighting.surface, is_linear)), rgb(lighting.surface)}));
}

}  // namespace

std::string light_cards(const Lighting& lighting, bool is_linear) {
    return directions_card(lighting, is_linear) + sum_card(lighting, is_linear);
}

}  // namespace multum::detail::markup
