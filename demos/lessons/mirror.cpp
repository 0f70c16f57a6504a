// A mirror and an outline, each cut out by the stencil buffer.
#include <multum/deform.hpp>
#include <multum/multum.hpp>
#include <multum/ui.hpp>
using namespace multum;

/// What sees the world as `camera` sees it in a mirror: the plane z = 0, moved by `mirror`.
Camera reflected(Camera camera, const Mat4& mirror, float aspect) {
    const Mat4 reflection = mirror * scale({1, 1, -1}) * inverse(mirror);
    camera.eye = transform_point(reflection, camera.eye);
    camera.target = transform_point(reflection, camera.target);
    camera.up = transform_direction(reflection, camera.up);
    camera.projection = scale({-1, 1, 1}) * camera.clip_from_view(aspect);  // left and right change places
    return camera;
}

int main(int argc, char** argv) {
    const Color dusk = {0.07f, 0.08f, 0.11f};
    Window window(argc, argv, {"mirror", 1280, 720, {.background = dusk, .stencil = true}});
    float seconds = 0, swivel = 4, reflectance = 0.9f, outline = 0.025f;
    Panel panel(window);
    panel.slider("Swivel", swivel, -25, 25);
    panel.slider("Reflectance", reflectance, 0, 1);
    panel.slider("Outline", outline, 0, 0.1f);

    const Mesh ground = transformed(quad({7, 7}), rotate(degrees(-90), {1, 0, 0}) * scale(7));
    const Texture tiles(256, 256, [](Vec2 uv) {
        return (uv.x < 0.5f) == (uv.y < 0.5f) ? Color{0.85f, 0.82f, 0.78f} : Color{0.35f, 0.42f, 0.58f};
    });
    const Mesh ring = painted(transformed(torus(0.28f), scale(0.75f)), {0.9f, 0.2f, 0.15f});
    const Mesh toys =
        joined({painted(transformed(sphere(), translate({1.4f, 0.45f, 0}) * scale(0.45f)), {0.2f, 0.5f, 1}),
                painted(transformed(cube(), translate({-1.3f, 0.35f, 0}) * scale(0.35f)), {0.3f, 0.8f, 0.4f})});
    const Mesh rim = transformed(torus(0.05f, 96, 16), rotate(degrees(90), {1, 0, 0}) * scale(1.08f));
    const Mesh glass = parametric_surface(1, 48, [](Vec2 uv) {
        return Vec3{cos(degrees(360 * uv.y)), sin(degrees(360 * uv.y)), 0} * uv.x;
    });
    const Phong paint = {.ambient = 0.3f, .specular = 0.6f}, gold = {Color{1, 0.75f, 0.3f}, 0.35f, 0.7f, 0.8f};
    const Light sun = directional_light({-2, 4, 2}), backlight = directional_light({1, 0.5f, -2}, gray(0.5f));
    Frame depths(512, 512, {.threads = 1});
    Arcball arcball({.eye = {2.6f, 2.5f, 4.5f}, .target = {0, 1.3f, -0.6f}}, {{-10, 0, -12}, {10, 4, 8}});

    const auto update = [&](float dt, const Input& input) {
        seconds += dt;
        arcball.update(input);
    };
    window.run(update, [&](Frame& frame) {
        const Mat4 orbit = rotate(degrees(20 * seconds), {0, 1, 0});
        const Mat4 tumble = translate({0, 1, 0}) * rotate(degrees(50 + 35 * seconds), {1, 0.3f, 0.5f});
        const Mat4 mirror = translate({0, 1.73f, -2.2f}) * rotate(degrees(swivel), {0, 1, 0}) * scale(1.6f);
        const auto draw_toys = [&](const View& view, const StencilRule& where) {
            view.draw(ring, paint, {.model = tumble, .stencil = where});
            view.draw(toys, paint, {.model = orbit, .stencil = where});
        };
        depths.clear();
        const View from_sun = depths.view(shadow_camera(sun, {{-1.4f, 0, -1.4f}, {1.4f, 1.4f, 1.4f}}));
        draw_toys(from_sun, {});
        const ShadowMap shadows(depths, from_sun);
        const Shader floor = wide([&](const Fragments& f) {
            const Floats pool = max(1 - dot(f.position(), f.position()) * (1 / 49.f), 0);
            const Floats sunlight = 0.4f + 0.6f * shadows.visibility(f.position(), Vec3{0, 1, 0});
            return lerp(dusk, tiles.sample(f.uv()), pool * pool * pool * sunlight);
        });

        // Draw the room, and mark with 1 the pixels where the glass can be seen.
        using enum StencilRule::Operation;
        const View view = frame.view(arcball.camera(), {.lights = {sun, backlight}});
        draw_toys(view, {});
        view.draw(rim, gold, {.model = mirror});
        view.draw(glass, gold, {.model = mirror, .cull = Cull::front});
        view.draw(glass, Unlit{dusk},
                  {.model = mirror, .cull = Cull::back, .stencil = {.reference = 1, .on_pass = replace}});
        view.draw(ground, floor, {.stencil = {.on_pass = zero}});

        // There alone, forget the depth, draw the room again from behind the glass, and tint it.
        const StencilRule marked = {.test = Compare::equal, .reference = 1};
        view.fill(Unlit{}, {.depth_test = Compare::always, .color_mask = ColorMask::none, .stencil = marked});
        const View behind =
            frame.view(reflected(arcball.camera(), mirror, frame.aspect()), {.lights = {sun, backlight}});
        draw_toys(behind, marked);
        behind.draw(ground, floor, {.stencil = marked});
        const Unlit tint = {Color{0.5f, 0.75f, 0.9f}, 1 - reflectance};
        view.draw(glass, tint,
                  {.model = mirror, .blend = Blend::over, .depth_test = Compare::always, .stencil = marked});

        // Mark the ring's pixels with 2, then draw a fatter ring everywhere else.
        DrawOptions on_top = {.model = tumble, .depth_test = Compare::always, .color_mask = ColorMask::none};
        on_top.stencil = {.reference = 2, .on_pass = replace};
        view.draw(ring, Unlit{}, on_top);
        const Deformation fatten = deform([&](Vertex v) {
            return Vertex{v.position + v.normal * outline, {}, {}, gray(1)};
        });
        on_top.color_mask = {};
        on_top.stencil = {.test = Compare::not_equal, .reference = 2};
        view.draw(ring, deformed(Unlit{Color{1, 0.9f, 0.4f}}, fatten), on_top);
    });
    return 0;
}
