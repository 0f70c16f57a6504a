// Shadow volumes, counted in the stencil buffer where the depth test fails, beside a shadow map of the same scene.
#include <multum/multum.hpp>
#include <multum/ui.hpp>
#include <set>
using namespace multum;

/// A closed surface round all that `caster` hides from the sun, down to just below the floor at y = 0.
Mesh shadow_volume(const Mesh& caster, Vec3 to_sun) {
    MeshData volume = {.positions = {caster.positions().begin(), caster.positions().end()}};
    const auto sunk = static_cast<std::uint32_t>(volume.positions.size());  // vertex i has a twin, i + sunk
    for (const Vec3 p : caster.positions()) volume.positions.push_back(p - to_sun * ((p.y + 0.1f) / to_sun.y));

    // The triangles that face the sun are the lid, and their twins the bottom. An edge that two of them share
    // cancels out, which leaves the silhouette.
    std::set<std::pair<std::uint32_t, std::uint32_t>> silhouette;
    for (std::size_t i = 0; i < caster.indices().size(); i += 3) {
        const std::uint32_t a = caster.indices()[i], b = caster.indices()[i + 1], c = caster.indices()[i + 2];
        const std::vector<Vec3>& p = volume.positions;
        if (dot(cross(p[b] - p[a], p[c] - p[a]), to_sun) <= 0) continue;
        volume.indices.insert(volume.indices.end(), {a, b, c, c + sunk, b + sunk, a + sunk});
        for (const auto& [from, to] : {std::pair{a, b}, {b, c}, {c, a}}) {
            if (silhouette.erase({to, from}) == 0) silhouette.insert({from, to});
        }
    }
    for (const auto& [a, b] : silhouette)
        volume.indices.insert(volume.indices.end(), {b, a, a + sunk, b, a + sunk, b + sunk});
    return Mesh(std::move(volume));
}

/// Behind each pixel, adds 1 for every way out of the volume and takes 1 for every way in. Shadow is left above 0.
void count_crossings(const View& view, const Mesh& volume) {
    using enum StencilRule::Operation;
    DrawOptions count = {.depth_write = false, .color_mask = ColorMask::none};
    count.stencil = {.on_depth_fail = decrement_wrap};
    count.back_stencil = StencilRule{.on_depth_fail = increment_wrap};
    view.draw(volume, Unlit{}, count);
}

int main(int argc, char** argv) {
    Window window(argc, argv, {"shadow-volumes", 1280, 720, {.background = {0.1f, 0.11f, 0.15f}, .stencil = true}});
    float seconds = 0, elevation = 48;
    int map_side = 128;
    bool show_volumes = false;
    Panel panel(window);
    panel.slider("Sun's elevation", elevation, 30, 85);
    panel.slider("Map's side", map_side, 32, 1024);
    panel.check_box("Show the volumes", show_volumes);
    panel.label("shadow volumes", {0.25f, 0.965f});
    panel.label("shadow map", {0.75f, 0.965f});

    const Mesh stage =
        painted(transformed(cylinder(96), translate({0, -0.12f, 0}) * scale({2.6f, 0.12f, 2.6f})), {0.92f, 0.8f, 0.6f});
    const Mesh hoop = torus(0.07f, 48, 12), ball = painted(sphere(48, 24), {1, 0.75f, 0.2f});
    const Mesh hoops[] = {painted(hoop, {0.9f, 0.25f, 0.2f}), painted(hoop, {0.2f, 0.7f, 0.55f}),
                          painted(hoop, {0.3f, 0.5f, 1})};
    Arcball arcball({.eye = {0, 5.1f, 6.3f}, .target = {0, 0.6f, 0}}, {{-7, -1, -7}, {7, 3, 7}});

    const auto update = [&](float dt, const Input& input) {
        seconds += dt;
        arcball.update(input);
    };
    window.run(update, [&](Frame& frame) {
        std::vector<Mesh> parts;
        Mat4 gimbal = translate({0.4f, 1.45f, -0.4f}) * rotate(degrees(30), {0, 1, 0}) * scale(1.35f);
        for (const Mesh& each : hoops) {
            gimbal = gimbal * rotate(degrees(25 + 20 * seconds), {1, 0, 0});
            parts.push_back(transformed(each, gimbal));
            gimbal = gimbal * rotate(degrees(90), {0, 1, 0}) * scale(0.8f);
        }
        parts.push_back(transformed(ball, gimbal * scale(0.55f)));
        const Mesh casters = joined(parts);
        const auto draw_scene = [&](const View& view, const DrawOptions& options) {
            for (const Mesh& mesh : {casters, stage})
                view.draw(mesh, Phong{.ambient = Color{0.36f, 0.4f, 0.52f}}, options);
        };
        const Vec3 to_sun = Vec3{0.8f, 0, -0.6f} * cos(degrees(elevation)) + Vec3{0, sin(degrees(elevation)), 0};
        Light sun = directional_light(to_sun);
        const int half = (frame.width() + 1) / 2;

        // On the left: draw it all lit, count, and draw it again with no light where the count is not 0.
        const Rect left = {0, 0, half, frame.height()};
        const View view = frame.view(arcball.camera(), {.rect = left, .lights = {sun}});
        draw_scene(view, {.cull = Cull::back});
        const Mesh volume = shadow_volume(casters, to_sun);
        count_crossings(view, volume);
        draw_scene(frame.view(arcball.camera(), {.rect = left, .lights = {}}),
                   {.cull = Cull::back, .depth_test = Compare::equal, .stencil = {.test = Compare::not_equal}});
        if (show_volumes)
            view.draw(volume, Unlit{Color{0.2f, 0.5f, 1, 0.1f}}, {.blend = Blend::over, .depth_write = false});

        // On the right: draw the depth that the sun sees, and compare each pixel with that.
        Frame depths(map_side, map_side, {.threads = 1});
        const View from_sun = depths.view(shadow_camera(sun, {{-0.4f, 0.65f, -1.2f}, {1.2f, 2.25f, 0.4f}}));
        from_sun.draw(casters, Unlit{}, {.color_mask = ColorMask::none});
        sun.color = ShadowMap(depths, from_sun, {.filter_width = 1}).masking();
        const Rect right = {half, 0, half, frame.height()};
        draw_scene(frame.view(arcball.camera(), {.rect = right, .lights = {sun}}), {.cull = Cull::back});
    });
    return 0;
}
