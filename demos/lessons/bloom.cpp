// Light above 1 in a frame of floats, spread by a pyramid of blurs, and tone mapped for the screen.
#include <algorithm>
#include <multum/multum.hpp>
#include <multum/tone_mapping.hpp>
#include <multum/ui.hpp>
using namespace multum;

/// The mean of four bilinear samples, each `reach` pixels of `source` from the center along both axes.
Shader blurred(const FrameLayer<Color>& source, float reach) {
    const Vec2 d = Vec2{reach, reach} / Vec2{static_cast<float>(source.width()), static_cast<float>(source.height())};
    return wide([=](const Fragments& f) {
        const Vec2s& uv = f.uv().value;
        const Colors rising = source.sample(uv - d) + source.sample(uv + d);
        const Colors falling = source.sample(uv + Vec2{-d.x, d.y}) + source.sample(uv + Vec2{d.x, -d.y});
        return (rising + falling) * 0.25f;
    });
}

/// Blurs `scene` down through the ever smaller `levels`, and back up. `spread` is the share that each level takes
/// from the wider blurs below it, so no light is made or lost.
FrameLayer<Color> glow_of(const Frame& scene, std::vector<Frame>& levels, float spread) {
    for (std::size_t i = 0; i < levels.size(); ++i)
        levels[i].view().fill(blurred((i == 0 ? scene : levels[i - 1]).layer(), 1));
    const Blend mix = {.color = {Blend::Factor::constant_color, Blend::Factor::one_minus_constant_color},
                       .constant = gray(spread)};
    for (std::size_t i = levels.size() - 1; i > 0; --i) {
        // The largest level keeps nothing of its own, whose squares would show.
        levels[i - 1].view().fill(blurred(levels[i].layer(), 0.75f), {.blend = i > 1 ? mix : Blend::replace});
    }
    return levels[0].layer();
}

int main(int argc, char** argv) {
    Window window(argc, argv, {"bloom", 1280, 720});
    float seconds = 0, brightness = 10, strength = 0.3f, spread = 0.5f;
    ToneMapping mapping;
    Panel panel(window);
    panel.slider("Lamps", brightness, 1, 50);
    panel.slider("Bloom", strength, 0, 1);
    panel.slider("Spread", spread, 0, 1);
    panel.slider("Exposure", mapping.exposure, 0.1f, 4);
    panel.choice("Curve", mapping.curve, {"clamp", "Reinhard", "ACES", "PBR Neutral"});

    FrameOptions options = window.options().frame;
    options.background = {0.008f, 0.009f, 0.018f};
    options.floats = true;
    Frame scene(1, 1, options);
    std::vector<Frame> levels;
    const Mesh ball = sphere(), bead = sphere(16, 8), hoop = torus(0.008f, 96, 6);
    const Color neon[] = {{1, 0.06f, 0.25f}, {0.04f, 0.45f, 1}, {1, 0.35f, 0.04f}};
    Arcball arcball({.eye = {0, 1, 5.9f}}, {{-2, -2, -2}, {2, 2, 2}});

    const auto update = [&](float dt, const Input& input) {
        seconds += dt;
        arcball.update(input);
    };
    window.run(update, [&](Frame& frame) {
        const int width = frame.width(), height = frame.height();
        if (levels.empty() || scene.width() != width || scene.height() != height) {
            scene = Frame(width, height, options);
            levels.clear();
            for (int n = 4; n <= 64; n *= 2)
                levels.emplace_back(std::max(width / n, 1), std::max(height / n, 1), options);
        }

        // Three hoops, and on each a lamp that lights the ball.
        scene.clear();
        const View view = scene.view(arcball.camera());
        std::vector<Light> lamps;
        Mat4 orbit = scale(1.45f);
        for (const Color color : neon) {
            orbit = rotate(degrees(65 + 9 * seconds), {1, 0.4f, 0.7f}) * orbit * scale(1.14f);
            const Mat4 lamp = orbit * rotate(degrees(50 * seconds - 130 * float(lamps.size())), {0, 1, 0}) *
                              translate({0, 0, 0.992f});
            view.draw(hoop, Unlit{color * brightness}, {.model = orbit, .cull = Cull::back});
            view.draw(bead, Unlit{color * brightness * 6}, {.model = lamp * scale(0.04f), .cull = Cull::back});
            lamps.push_back(point_light(transform_point(lamp, Vec3{}), color * brightness, {0, 0, 1}));
        }
        const Phong lacquer = {
            .ambient = Color{0.02f, 0.024f, 0.05f}, .diffuse = 0.04f, .specular = 0.6f, .shininess = 128};
        scene.view(arcball.camera(), {.lights = lamps}).draw(ball, lacquer, {.cull = Cull::back});

        const FrameLayer<Color> sharp = scene.layer(), glow = glow_of(scene, levels, spread);
        frame.view().fill(wide([&](const Fragments& f) {
            const Colors light = lerp(sharp.at(f.pixel()), glow.sample(f.uv()), strength);
            return sqrt(tone_map(light, mapping));  // close to sRGB's curve, and much quicker
        }));
    });
    return 0;
}
