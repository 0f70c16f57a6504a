#include "mipmaps/floor.hpp"

#include <cmath>
#include <utility>

namespace multum::demos::mipmaps {

Mesh floor_mesh() {
    // Each row of quads is twice as deep as the last, so that a few reach the horizon.
    constexpr float xs[] = {-1024, -256, -64, -32, -16, -8, -4, -2, 0, 2, 4, 8, 16, 32, 64, 256, 1024};
    constexpr float distances[] = {-2, 0.5f, 1.5f, 3, 6, 12, 24, 48, 128, 512};
    constexpr auto columns = static_cast<std::uint32_t>(std::size(xs));

    MeshData data;
    for (const float distance : distances) {
        for (const float x : xs) {
            const auto i = static_cast<std::uint32_t>(data.positions.size());
            data.positions.push_back({x, 0, -distance});
            data.uvs.push_back(Vec2{x, distance} / 4);
            if (i < columns || i % columns == 0) continue;
            data.indices.insert(data.indices.end(), {i - columns - 1, i - columns, i, i - columns - 1, i, i - 1});
        }
    }
    return Mesh(std::move(data));
}

int Floor::split_column(int width) const { return static_cast<int>(std::lround(split * static_cast<float>(width))); }

void Floor::draw(Frame& frame, Rect whole) const {
    const Vec3 eye = {0, eye_height, 0}, gaze = {sin(heading), -0.235f, -cos(heading)};
    const Camera camera = {.eye = eye, .target = eye + gaze, .fov = degrees(50), .far_plane = 2000};

    const auto draw_side = [&](int from, int to, const Texture& texture, bool perspective_correct) {
        if (to == from) return;
        const Rect side = {whole.x + from, whole.y, to - from, whole.height};
        const View view = frame.view(camera, {.rect = whole, .scissor = side});
        view.draw(mesh, wide([&](const Fragments& f) { return texture.sample(f.uv() + slide); }),
                  {.perspective_correct = perspective_correct});
        if (!affine) return;
        // Affine uv is right at the vertices alone, so the texture kinks along these edges.
        view.draw(mesh, Unlit{gray(1)}, {.depth_test = Compare::always, .wireframe = true});
    };
    draw_side(0, split_column(whole.width), left, !affine);
    draw_side(split_column(whole.width), whole.width, right, true);
}

Sighting Floor::sight(int x, int y, int width, int height, Color sky) const {
    constexpr int reach = 4;
    Frame patch(2 * reach + 1, 2 * reach + 1, {.background = sky, .threads = 1});
    patch.watch(reach, reach);
    draw(patch, {reach - x, reach - y, width, height});

    PixelHistory history = patch.history();
    Sighting sighting = {patch.image()};
    for (Visit& visit : history.visits) {
        if (!visit.lookups.empty()) sighting.lookup = std::move(visit.lookups[0]);
    }
    return sighting;
}

}  // namespace multum::demos::mipmaps
