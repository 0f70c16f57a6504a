// A ray march through a 3D texture: a cloud, with the sunlight that reaches each point worked out beforehand.
#include <algorithm>
#include <multum/multum.hpp>
#include <multum/ui.hpp>
#include <multum/volume_texture.hpp>
using namespace multum;

/// Alpha is how thick the cloud is, and the color is the light that it scatters there. It fits in a ball.
VolumeTexture cloud(int side, Vec3 to_sun) {
    const VolumeOptions options = {
        .filter = Filter::bilinear, .wrap = Wrap::clamp, .alpha_is_data = true, .mipmaps = false};
    const auto thickness = [](Vec3 uvw) {
        const Vec3 p = uvw * 2 - 1;
        const float heap = 1 - length(Vec3{p.x, (p.y + 0.25f) * (p.y > -0.25f ? 1 : 3), p.z});  // with a flat base
        if (heap < 0.05f) return Color{0, 0, 0, 0};
        return Color{0, 0, 0, smoothstep(0, 0.1f, heap - 0.4f + 0.5f * turbulence(p * 2.4f + 5))};
    };
    const VolumeTexture shape(side, side, side, thickness, options);
    const auto lit = [&](Vec3 uvw) {
        if (length(uvw - 0.5f) > 0.52f) return Color{0, 0, 0, 0};
        float depth = 0;
        for (const float t : {0.02f, 0.04f, 0.07f, 0.11f, 0.17f, 0.25f}) depth += shape.sample(uvw + to_sun * t, 0).a;
        const Color shade = lerp(Color{0.3f, 0.34f, 0.5f}, {0.55f, 0.6f, 0.78f}, uvw.y);
        return with_alpha(lerp(shade, {1.1f, 1.05f, 0.97f}, exact::exp(-0.42f * depth)), shape.sample(uvw, 0).a);
    };
    return {side, side, side, lit, options};
}

/// What the eye sees along `ray`, of a volume that fills the ball of radius 1. The color comes times its alpha.
Colors march(const VolumeTexture& volume, Vec3 eye, const Vec3s& ray, float density, int steps) {
    const Floats middle = -dot(eye, ray), half_chord = sqrt(max(middle * middle + (1 - dot(eye, eye)), 0));
    const Floats enter = max(middle - half_chord, 0), leave = max(middle + half_chord, 0);
    const Floats length = (leave - enter) / static_cast<float>(steps), exponent = length * -density;
    const Vec3s stride = ray * (length * 0.5f);  // the texture's 0 to 1 is the world's -1 to 1
    Vec3s uvw = (eye + ray * enter) * 0.5f + Vec3{0.5f, 0.5f, 0.5f} + stride * 0.5f;
    Colors light = Color{};
    Floats clear = 1;  // the share of the light from here on that will reach the eye
    for (int i = 0; i < steps; ++i, uvw += stride) {
        const Colors texel = volume.sample(uvw, 0);
        const Floats beyond = clear * exp(texel.a * exponent);
        light += texel * (clear - beyond);
        clear = beyond;
    }
    return with_alpha(light, 1 - clear);
}

int main(int argc, char** argv) {
    Window window(argc, argv, {"volume", 1280, 720});
    float seconds = 0, density = 18;
    int steps = 32, shrink = 3;
    Panel panel(window);
    panel.slider("Density", density, 0, 40);
    panel.slider("Steps", steps, 2, 200);
    panel.slider("Pixels to a ray", shrink, 1, 8);

    const VolumeTexture volume = cloud(64, normalize({-3, 3, 1}));
    const Mesh hull = sphere(24, 12);
    Frame rays(1, 1);
    Arcball arcball({.eye = {0, 0.1f, 2.55f}}, hull.bounds());

    const auto update = [&](float dt, const Input& input) {
        seconds += dt;
        arcball.update(input);
    };
    window.run(update, [&](Frame& frame) {
        // A cloud has no sharp edges, so its rays go into a small frame. The ball's far side starts those that hit it.
        const int width = std::max(frame.width() / shrink, 1), height = std::max(frame.height() / shrink, 1);
        if (rays.width() != width || rays.height() != height) rays = Frame(width, height, window.options().frame);
        const Mat4 orbit = rotate(degrees(12 * seconds), {0, 1, 0});
        Camera camera = arcball.camera();
        for (Vec3* each : {&camera.eye, &camera.target, &camera.up}) *each = transform_point(orbit, *each);
        const auto through_cloud = [&](const Fragments& f) {
            return march(volume, f.eye(), normalize(f.position() - f.eye()), density, steps);
        };
        rays.clear({0, 0, 0, 0});
        rays.view(camera).draw(hull, wide(through_cloud), {.cull = Cull::front});

        frame.view().fill(wide([marched = rays.layer()](const Fragments& f) {
            const Colors seen = marched.sample(f.uv());
            const Colors sky = lerp(Color{0.72f, 0.76f, 0.86f}, Color{0.13f, 0.3f, 0.62f}, f.uv().value.y);
            return sky * (1 - seen.a) + seen;
        }));
    });
    return 0;
}
