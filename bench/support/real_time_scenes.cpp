// Scenes with a stencil, a skin or instances.

#include <array>
#include <set>
#include <utility>

#include "../tests/support/random.hpp"
#include "support/scenes.hpp"

namespace multum::bench {
namespace {

/// Each triangle that faces away from the light is a lid, and is moved far from it for a base. Walls join their rims.
Mesh shadow_volumes_of(const Mesh& mesh) {
    const Vec3 far = normalize(toward_light) * -20;
    using Edge = std::array<float, 6>;
    const auto edge = [](Vec3 a, Vec3 b) { return Edge{a.x, a.y, a.z, b.x, b.y, b.z}; };
    std::set<Edge> rim;
    MeshData volumes;
    for (std::size_t i = 0; i < mesh.indices().size(); i += 3) {
        const auto corner = [&](int k) { return mesh.positions()[mesh.indices()[i + k]]; };
        const Vec3 a = corner(0), b = corner(1), c = corner(2);
        if (dot(cross(b - a, c - a), toward_light) >= 0) continue;
        volumes.positions.insert(volumes.positions.end(), {a, c, b, a + far, b + far, c + far});
        for (const auto& [from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
            if (rim.erase(edge(to, from)) == 0) rim.insert(edge(from, to));
        }
    }
    for (const Edge& e : rim) {
        const Vec3 a = {e[0], e[1], e[2]}, b = {e[3], e[4], e[5]};
        volumes.positions.insert(volumes.positions.end(), {a, b, b + far, a, b + far, a + far});
    }
    return Mesh(std::move(volumes));
}

}  // namespace

Scene with_shadow_volumes(Scene ground, const Mesh& knot) {
    test::Random random(5);
    std::vector<Mesh> parts = {ground.mesh, transformed(knot, translate({1, 3, -3}) * scale(0.7f))};
    for (int i = 0; i < 60; ++i) {
        const Vec3 center = {random.between(-12, 14), random.between(0.6f, 2), random.between(-16, 3)};
        parts.push_back(transformed(cube(), translate(center) * rotate(degrees(17 * i), {1, 2, 3}) * scale(0.35f)));
    }
    ground.mesh = joined(parts);
    ground.shadow_volumes = shadow_volumes_of(ground.mesh);
    ground.camera.eye = {0, 7, 6};
    return ground;
}

Scene skinned(Scene scene) {
    constexpr int joints = 32;
    for (int j = 0; j < joints; ++j) scene.pose.push_back(rotate(degrees(4 * j - 62), {1, 0, 0}));
    for (const Vec3 position : scene.mesh.positions()) {
        // The weights of a cubic B-spline along x.
        const float along = (position.x + 4) / 8 * (joints - 3), t = exact::fract(along), s = 1 - t;
        const auto j = static_cast<int>(along);
        scene.skin.push_back(
            {{j, j + 1, j + 2, j + 3},
             {s * s * s / 6, (t * t * (3 * t - 6) + 4) / 6, (s * s * (3 * s - 6) + 4) / 6, t * t * t / 6}});
    }
    return scene;
}

Scene instanced(Scene scene) {
    test::Random random(6);
    scene.mesh = sphere(8, 4);
    for (int i = 0; i < 10'000; ++i) {
        const Vec3 center = {random.between(-16, 26), random.between(-6, 1), random.between(-30, -6)};
        scene.instances.push_back(translate(center) * rotate(degrees(i), {1, 2, 3}) *
                                  scale(random.between(0.1f, 0.25f)));
    }
    return scene;
}

}  // namespace multum::bench
