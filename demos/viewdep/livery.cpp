#include "viewdep/livery.hpp"

#include <span>

namespace multum::demos::viewdep {
namespace {

constexpr Color cream = {0.95f, 0.93f, 0.87f}, navy = {0.08f, 0.16f, 0.3f};
constexpr Color accents[] = {{0.8f, 0.14f, 0.1f}, {0.96f, 0.52f, 0.1f}, {0.98f, 0.78f, 0.2f}, {0.1f, 0.55f, 0.58f}};

// Each letter is one stroke of a round pen, in a box from (0, 0) to (1, 1.4). A stroke may go back over itself.
constexpr Vec2 letter_m[] = {{0, 0}, {0, 1.4f}, {0.5f, 0.5f}, {1, 1.4f}, {1, 0}};
constexpr Vec2 letter_u[] = {{0.05f, 1.4f}, {0.05f, 0.3f}, {0.3f, 0}, {0.7f, 0}, {0.95f, 0.3f}, {0.95f, 1.4f}};
constexpr Vec2 letter_l[] = {{0.1f, 1.4f}, {0.1f, 0}, {1, 0}};
constexpr Vec2 letter_t[] = {{-0.2f, 1.4f}, {0.95f, 1.4f}, {0.375f, 1.4f}, {0.375f, 0}};
constexpr std::span<const Vec2> name[] = {letter_m, letter_u, letter_l, letter_t, letter_u, letter_m};

float distance_to_name(Vec2 point) {
    float nearest = 1;
    for (const std::span<const Vec2> stroke : name) {
        for (std::size_t i = 1; i < stroke.size() && exact::abs(point.x - 0.5f) < 1; ++i) {
            const Vec2 along = stroke[i] - stroke[i - 1], offset = point - stroke[i - 1];
            const float t = exact::clamp(dot(offset, along) / dot(along, along), 0, 1);
            nearest = exact::min(nearest, length(offset - along * t));
        }
        point.x -= 1.55f;
    }
    return nearest;
}

}  // namespace

Texture paint_livery(int width) {
    const float texel = 2 / static_cast<float>(width);

    const auto color_at = [&](Vec2 uv) {
        const Vec2 p = {uv.x * 2, uv.y};
        Color color = cream;
        // Paints where a signed distance is negative, with a smooth edge.
        const auto fill = [&](Color paint, float distance) {
            color = lerp(color, paint, exact::smoothstep(texel, -texel, distance));
        };
        const float wave = 0.2f + 0.07f * exact::sin(p.x * 2.6f + 2.4f);
        float stripe_top = wave + 0.13f, square_side = 0.3f;
        Vec2 square = {0.1f, 0.5f};
        for (const Color accent : accents) {
            fill(accent, p.y - stripe_top);
            stripe_top -= 0.05f;

            const Vec2 from_center = p - square - Vec2{square_side, square_side} / 2;
            fill(accent, exact::max(exact::abs(from_center.x), exact::abs(from_center.y)) - square_side / 2);
            square = {0.415f, square.y + (square.x > 0.4f ? square_side + 0.015f : 0)};
            square_side *= 0.47f;
        }
        fill(navy, p.y - stripe_top);
        fill(navy, (distance_to_name((p - Vec2{0.68f, 0.55f}) / 0.138f) - 0.16f) * 0.138f);
        return color;
    };
    return {width, width / 2, color_at, {.wrap = Wrap::clamp}};
}

}  // namespace multum::demos::viewdep
