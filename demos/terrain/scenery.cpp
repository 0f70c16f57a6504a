#include "terrain/scenery.hpp"

namespace multum::demos::terrain {
namespace {

constexpr Color zenith = {0.2f, 0.42f, 0.8f};

/// A square at y = 0 that reaches the horizon, with the land's uv.
Mesh sea_plane(Vec2 land_size) {
    constexpr float reach = 25000;
    MeshData data = transformed(quad(), rotate(degrees(-90), {1, 0, 0}) * scale(reach)).data();
    for (Vec2& uv : data.uvs) uv = (uv - Vec2{0.5f, 0.5f}) * (2 * reach) / land_size + Vec2{0.5f, 0.5f};
    return Mesh(data);
}

}  // namespace

void Scenery::draw_sea_depth(const View& view) const {
    view.draw(sea_plane(size), Unlit{}, {.color_mask = ColorMask::none});
}

void Scenery::draw(const View& view, float seconds) const {
    // Water mirrors the sky the more, the flatter one looks across it (Schlick's approximation).
    const auto sea = [&](const Fragments& f) {
        const Floats wave = waves.sample(f.uv() * Vec2s(size / 45) + Vec2{0.02f, 0.013f} * seconds).r - 0.5f;
        const Floats facing = f.eye().y / length(f.position() - f.eye()) + wave * 0.22f;
        const Floats mirrored = 0.7f * pow(clamp(1 - facing, 0, 1), 5);
        return fogged(lerp(water.sample(f.uv()) * (1 - wave * 0.2f), lerp(haze.color, zenith, 0.3f), mirrored), f);
    };
    view.draw(sea_plane(size), wide(sea), {.depth_test = Compare::equal, .depth_write = false});

    // The clouds lie on a shallow dome. They are smooth enough to need no MIP level.
    const auto sky = [&](const Fragments& f) {
        const Vec3s ray = normalize(f.position() - f.eye());
        const Floats height = max(ray.y, 0);
        const Vec2s place = Vec2s(ray.x, ray.z) * (0.22f / (height + 0.12f)) + Vec2{0.002f * seconds, 0};
        const Floats cloud = clouds.sample(place, 0).r * smoothstep(0.01f, 0.16f, height);
        return lerp(lerp(haze.color, zenith, height / (height + 0.2f) * 1.2f), gray(0.97f), cloud);
    };
    view.fill(wide(sky), {.depth_test = Compare::less_equal, .depth_write = false});
}

}  // namespace multum::demos::terrain
