#include "cli/scene/knot.hpp"

#include "multum/angle.hpp"

namespace multum::cli {
namespace {

/// The knot's spine, which closes as `t` goes from 0 to 1.
Vec3 spine(float t) {
    const Angle turn = degrees(360) * t;
    return {sin(turn) + 2 * sin(turn * 2), cos(turn) - 2 * cos(turn * 2), -sin(turn * 3)};
}

Mesh tube() {
    constexpr std::uint32_t rings = 360, sides = 40;
    MeshData data;
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
        // The last ring and the last side repeat the first ones exactly, so that the seams have no cracks.
        const float t = static_cast<float>(ring % rings) / rings;
        const Vec3 along = normalize(spine(t + 1e-3f) - spine(t - 1e-3f));
        const Vec3 across = normalize(cross({0, 0, 1}, along));
        for (std::uint32_t side = 0; side <= sides; ++side) {
            const Angle round = degrees(360) * (side % sides) / sides;
            const Vec3 normal = across * cos(round) - cross(along, across) * sin(round);
            data.positions.push_back(spine(t) + normal * 0.55f);
            data.normals.push_back(normal);
            data.uvs.push_back({8 * static_cast<float>(ring) / rings, static_cast<float>(side) / sides});
            if (ring == rings || side == sides) continue;
            const std::uint32_t here = ring * (sides + 1) + side, next = here + sides + 1;
            data.indices.insert(data.indices.end(), {here, next, next + 1, here, next + 1, here + 1});
        }
    }
    return Mesh(std::move(data));
}

Image tiles() {
    constexpr int side = 512, tile = 32;
    constexpr Color glazes[] = {{0.1f, 0.36f, 0.66f},  {0.16f, 0.62f, 0.76f}, {0.96f, 0.94f, 0.86f},
                                {0.98f, 0.66f, 0.2f},  {0.9f, 0.36f, 0.22f},  {0.96f, 0.94f, 0.86f},
                                {0.16f, 0.62f, 0.76f}, {0.1f, 0.36f, 0.66f}};
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const auto off_center = [](int i) { return exact::abs(static_cast<float>(i % tile) + 0.5f - tile / 2.f); };
            const float grout = exact::smoothstep(13.5f, 15.5f, exact::max(off_center(x), off_center(y)));
            const Color glaze = glazes[(x / tile + y / tile) % 8];
            image.at(x, y) = to_rgba8(lerp(glaze, glaze * 0.35f, grout));
        }
    }
    return image;
}

}  // namespace

Model knot_model() {
    const ModelMaterial material = {
        .image = std::make_shared<const Image>(tiles()), .specular = gray(0.45f), .shininess = 64};
    return {.parts = {{tube(), material}}};
}

}  // namespace multum::cli
