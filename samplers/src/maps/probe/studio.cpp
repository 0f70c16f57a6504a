#include "maps/probe/layout.hpp"
#include "multum/light_probe.hpp"

namespace multum {
namespace {

/// A glowing rectangle with soft edges, which faces the origin from one unit away.
class SoftBox {
public:
    SoftBox(Vec3 toward, Vec2 half_size, Color light)
        : forward_(normalize(toward)),
          right_(normalize(cross(forward_, {0, 1, 0}))),
          up_(cross(right_, forward_)),
          half_size_(half_size),
          light_(light) {}

    [[nodiscard]] Color seen_along(Vec3 direction) const {
        const float ahead = dot(direction, forward_);
        if (ahead <= 0) return gray(0);
        const auto inside = [&](Vec3 axis, float half) {
            return 1 - exact::smoothstep(half - 0.04f, half + 0.04f, exact::abs(dot(direction, axis)) / ahead);
        };
        return light_ * (inside(right_, half_size_.x) * inside(up_, half_size_.y));
    }

private:
    Vec3 forward_, right_, up_;
    Vec2 half_size_;
    Color light_;
};

RgbaFloatImage studio_panorama() {
    const SoftBox lamps[] = {{{-0.6f, 0.7f, 1}, {0.36f, 0.28f}, {6.2f, 6, 5.7f}},   // the key light
                             {{1, 0.25f, 0.35f}, {0.16f, 0.5f}, {3.6f, 3.75f, 4}},  // the fill
                             {{-0.7f, 0.3f, -1}, {0.14f, 0.55f}, gray(5)},          // the rim
                             {{0.6f, 0.5f, -1}, {0.3f, 0.2f}, gray(3.5f)},
                             {{0.1f, 1, -0.1f}, {0.4f, 0.25f}, gray(3)}};
    return detail::painted(512, 256, [&](Vec2 uv) {
        const Vec3 direction = detail::panorama_direction(uv);
        const float floor = 0.22f - 0.12f * direction.y, wall = 0.5f - 0.2f * direction.y;
        Color light = gray(exact::lerp(floor, wall, exact::smoothstep(-0.12f, 0.04f, direction.y)));
        for (const SoftBox& lamp : lamps) light += lamp.seen_along(direction);
        return light;
    });
}

}  // namespace

LightProbe LightProbe::studio() {
    static const LightProbe made(studio_panorama());
    return made;
}

}  // namespace multum
