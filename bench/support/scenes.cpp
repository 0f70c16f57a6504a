#include "support/scenes.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "../tests/support/random.hpp"

namespace multum::bench {
namespace {

using test::Random;

/// Tiles with grout between them, each of its own shade, and a fine grain: edges and detail at every level.
Image tiles(int width, int height) {
    Random random(1);
    const Image shades = random.image(16, 16);
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const bool is_grout = x * 256 / width % 16 == 0 || y * 256 / height % 16 == 0;
            const Color tile =
                lerp(Color{0.7f, 0.4f, 0.25f}, to_color(shades.at(x * 16 / width, y * 16 / height)), 0.25f);
            image.at(x, y) = to_rgba8((is_grout ? gray(0.85f) : tile) + gray(random.between(-0.06f, 0.06f)));
        }
    }
    return image;
}

void append(MeshData& all, const Mesh& part, const Mat4& model) {
    const auto first = static_cast<std::uint32_t>(all.positions.size());
    const Mat4 for_normals = normal_matrix(model);
    for (const Vec3 position : part.positions()) all.positions.push_back(transform_point(model, position));
    for (const Vec3 normal : part.normals()) all.normals.push_back(normalize(transform_direction(for_normals, normal)));
    all.uvs.insert(all.uvs.end(), part.uvs().begin(), part.uvs().end());
    for (const std::uint32_t index : part.indices()) all.indices.push_back(first + index);
}

template <class Surface>
Mesh sheet(int columns, int rows, Vec2 repeats, const Surface& surface) {
    MeshData mesh;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const Vec2 uv = {static_cast<float>(column) / static_cast<float>(columns),
                             static_cast<float>(row) / static_cast<float>(rows)};
            mesh.positions.push_back(surface(uv));
            mesh.uvs.push_back(uv * repeats);
            if (row == rows || column == columns) continue;
            const auto here = static_cast<std::uint32_t>(row * (columns + 1) + column), above = here + columns + 1;
            mesh.indices.insert(mesh.indices.end(), {here, here + 1, above + 1, here, above + 1, above});
        }
    }
    return Mesh(std::move(mesh));
}

Mesh ground(float repeats) {
    return sheet(1, 1, {repeats, repeats}, [](Vec2 uv) { return Vec3{400 * uv.x - 200, 0, 200 - 400 * uv.y}; });
}

Camera looking(Vec3 eye, Vec3 target) { return {.eye = eye, .target = target, .fov = degrees(60), .far_plane = 400}; }

Scene unlit_floor() {
    Scene scene = floor_scene();
    scene.lit = false;
    return scene;
}

Scene bilinear_floor() {
    Scene scene = unlit_floor();
    scene.bilinear = true;
    return scene;
}

Scene small_cube() {
    return {.mesh = cube(),
            .picture = tiles(1024, 1024),
            .camera = {.eye = {2.5f, 2, 3}},
            .wrap = Wrap::clamp,
            .width = 640,
            .height = 480};
}

/// Sixteen hundred towers in no order, most of them hidden by others.
Scene city() {
    Random random(2);
    std::vector<Vec2> lots;
    for (int i = 0; i < 1600; ++i) {
        const int column = i % 40, row = i / 40;
        lots.push_back({3 * static_cast<float>(column) - 58.5f, 3 * static_cast<float>(row) - 60});
        std::swap(lots.back(), lots[random.whole(0, i)]);
    }
    MeshData mesh = ground(100).data();
    for (const Vec2 lot : lots) {
        const float height = random.between(0.5f, 4);
        append(mesh, cube(), translate({lot.x, height, lot.y}) * scale({1, height, 1}));
    }
    return {Mesh(std::move(mesh)), tiles(1024, 1024), looking({0, 7, 50}, {6, 2, 30})};
}

Scene smoke() {
    Random random(3);
    MeshData mesh;
    for (int i = 0; i < 400; ++i) {
        const Vec3 center = {random.between(-5, 5), random.between(-3, 3), static_cast<float>(i) / 100 - 4};
        append(mesh, quad(), translate(center) * rotate(degrees(10), {0, 0, 1}) * scale(0.6f));
    }
    return {.mesh = Mesh(std::move(mesh)),
            .picture = tiles(1024, 1024),
            .camera = looking({0, 0, 4}, {}),
            .wrap = Wrap::clamp,
            .lit = false,
            .opacity = 0.25f};
}

Scene hills() {
    const auto surface = [](Vec2 uv) {
        const float x = 200 * uv.x - 100, z = 100 - 200 * uv.y;
        return Vec3{x, 2.5f * exact::sin(x / 8) * exact::sin(z / 10) + 0.3f * exact::cos(x / 3 - z / 2), z};
    };
    return {sheet(256, 256, {50, 50}, surface), tiles(1024, 1024), looking({0, 8, 40}, {0, 0, 20})};
}

/// The floor as 4,000 strips, each of which runs from behind the eye to beyond the top of the frame. Each is 4,000
/// times as long as it is wide. At twice that, both renderers' floats misplace the texture by enough to fail the race's
/// check.
Scene slivers() {
    Scene scene = floor_scene();
    scene.mesh = sheet(4000, 1, {50, 50}, [](Vec2 uv) { return Vec3{200 * uv.x - 100, 0, 100 - 200 * uv.y}; });
    return scene;
}

Scene shuffled() {
    Scene scene = knot_scene(1'000'000);
    MeshData mesh = scene.mesh.data();
    Random random(4);
    for (int i = 1; i < static_cast<int>(mesh.indices.size() / 3); ++i) {
        std::swap_ranges(&mesh.indices[3 * i], &mesh.indices[3 * i] + 3, &mesh.indices[3 * random.whole(0, i - 1)]);
    }
    scene.mesh = Mesh(std::move(mesh));
    return scene;
}

Scene large_texture() { return {ground(30), tiles(4096, 4096), looking({0, 3, 0}, {2, 0, -2})}; }

Scene mirrored_odd_texture() {
    Scene scene = floor_scene();
    scene.picture = tiles(1023, 767);
    scene.wrap = Wrap::mirror;
    return scene;
}

Scene lit_glass() {
    Scene scene = knot_scene(70'000);
    scene.opacity = 0.4f;
    return scene;
}

Scene multisampled(Scene scene) {
    scene.samples = 4;
    return scene;
}

Scene into_g_buffer(Scene scene) {
    scene.g_buffer = true;
    return scene;
}

}  // namespace

Scene floor_scene() { return {ground(100), tiles(1024, 1024), looking({0, 2, 0}, {1, 0, -3})}; }

Scene knot_scene(int triangles) {
    const auto spine = [](float t) {
        const float reach = 2 + exact::cos(3 * t);
        return Vec3{reach * exact::cos(2 * t), reach * exact::sin(2 * t), -exact::sin(3 * t)};
    };
    const auto surface = [&](Vec2 uv) {
        const float along = 2 * pi * uv.x, around = 2 * pi * uv.y;
        const Vec3 forward = normalize(spine(along + 0.05f) - spine(along - 0.05f));
        const Vec3 side = normalize(cross(forward, {0, 0, 1}));
        return spine(along) + (side * exact::cos(around) + cross(side, forward) * exact::sin(around)) * 0.6f;
    };
    const auto rows = static_cast<int>(exact::sqrt(static_cast<float>(triangles) / 28));
    return {sheet(triangles / 2 / rows, rows, {12, 1}, surface), tiles(1024, 1024), looking({0, 0, 7}, {})};
}

std::vector<NamedScene> all_scenes() {
    return {{"floor-unlit", unlit_floor},
            {"floor-bilinear", bilinear_floor},
            {"floor-phong", floor_scene},
            {"cube-small", small_cube},
            {"knot-70k", [] { return knot_scene(70'000); }},
            {"knot-1m", [] { return knot_scene(1'000'000); }},
            {"city-overdraw", city},
            {"smoke-blended", smoke},
            {"hills", hills},
            {"slivers", slivers},
            {"knot-1m-shuffled", shuffled},
            {"texture-4096", large_texture},
            {"texture-odd-mirrored", mirrored_odd_texture},
            {"knot-lit-glass", lit_glass},
            {"knot-70k-msaa", [] { return multisampled(knot_scene(70'000)); }},
            {"city-overdraw-msaa", [] { return multisampled(city()); }},
            {"shadow-volumes", [] { return with_shadow_volumes(floor_scene(), knot_scene(2'000).mesh); }},
            {"g-buffer", [] { return into_g_buffer(city()); }},
            {"skinning", [] { return skinned(knot_scene(250'000)); }},
            {"instancing", [] { return instanced(floor_scene()); }}};
}

}  // namespace multum::bench
