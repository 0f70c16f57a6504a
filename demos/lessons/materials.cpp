// Physically based materials: what metalness and roughness do, under light that comes from all round.
#include <multum/light_probe.hpp>
#include <multum/multum.hpp>
#include <multum/tone_mapping.hpp>
#include <multum/ui.hpp>
using namespace multum;

/// The light from each direction on an evening: a low sun, a sky that it reddens, and dark hills.
Color evening(Vec3 direction) {
    const float toward_sun = exact::max(dot(direction, normalize({-1, 0.45f, 0.8f})), 0.f);
    const float hills = 0.04f + 0.03f * exact::sin(9 * direction.x) + 0.025f * exact::sin(14 * direction.z + 1);
    const Color haze = lerp(Color{0.75f, 0.7f, 0.8f}, Color{2.2f, 1.2f, 0.5f}, toward_sun * toward_sun);
    const Color sky = lerp(haze, Color{0.12f, 0.27f, 0.7f}, exact::sqrt(exact::max(direction.y, 0.f)));
    const Color ground =
        lerp(Color{0.1f, 0.11f, 0.13f}, Color{0.13f, 0.1f, 0.06f}, exact::smoothstep(0, 0.4f, -direction.y));
    const Color sun = Color{200, 160, 110} * exact::smoothstep(0.997f, 0.999f, toward_sun);
    return lerp(ground, sky + sun, exact::smoothstep(-0.005f, 0.005f, direction.y - hills));
}

int main(int argc, char** argv) {
    Window window(argc, argv, {"materials", 1280, 720, {.srgb = true}});
    // In an even white light, a white ball that neither makes nor loses any light cannot be seen at all.
    const LightProbe probes[] = {LightProbe(evening), LightProbe::studio(),
                                 LightProbe([](Vec3) { return gray(0.6f); })};
    Color color = {1, 0.82f, 0.55f};
    float speed = 15, turn = 0, stops = 0, most_roughness = 1, most_metalness = 1;
    int surroundings = 0;
    ToneCurve curve = ToneCurve::pbr_neutral;

    Panel panel(window);
    panel.color("Base color", color);
    panel.slider("Roughness, right", most_roughness, 0, 1);
    panel.slider("Metalness, top", most_metalness, 0, 1);
    panel.choice("Probe", surroundings, {"evening", "studio", "white furnace"});
    panel.slider("Its turning", speed, -60, 60);
    panel.slider("Exposure", stops, -3, 3);
    panel.choice("Curve", curve, {"clamp", "Reinhard", "ACES", "PBR Neutral"});

    constexpr int columns = 6, rows = 3;
    const Mesh ball = sphere(48, 24);
    Arcball arcball({.eye = {0, 0.9f, 17.5f}, .target = {0, 0.9f, 0}, .fov = degrees(32)}, {{-8, -4, -1}, {8, 4, 1}});

    const auto update = [&](float dt, const Input& input) {
        turn += speed * dt;
        arcball.update(input);
    };
    window.run(update, [&](Frame& frame) {
        const LightProbe probe = probes[surroundings].turned(degrees(turn));
        const ToneMapping mapping = {curve, exact::exp2(stops)};
        const View view = frame.view(arcball.camera(), {.lights = {}});  // the probe is the only light
        view.fill(tone_mapped(probe.sky(), mapping));

        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const float across = float(column) / (columns - 1), up = float(row) / (rows - 1);
                const Pbr material = {.color = decode_srgb(color),
                                      .metalness = up * most_metalness,
                                      .roughness = across * most_roughness,
                                      .probe = probe};
                const Mat4 place = translate({11.5f * (across - 0.5f), 4.6f * (up - 0.5f), 0});
                view.draw(ball, tone_mapped(material, mapping), {.model = place, .cull = Cull::back});
            }
        }
    });
    return 0;
}
