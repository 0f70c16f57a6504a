// Instancing: 50,000 blades of grass in one draw, from a mesh of two triangles.
#include <multum/deform.hpp>
#include <multum/multum.hpp>
#include <multum/ui.hpp>
#include <random>
using namespace multum;

/// The ground at (x, z).
Vec3 hill(float x, float z) {
    return {x, 1.3f * noise({x * 0.13f + 0.4f, 0.3f, z * 0.13f}) - (x * x + z * z) * 0.006f, z};
}

int main(int argc, char** argv) {
    Window window(argc, argv, {"instancing", 1280, 720});
    constexpr int most = 100'000;
    float seconds = 0, wind = 0.6f, height = 0.33f;
    int count = 50'000;
    Panel panel(window);
    panel.slider("Blades", count, 0, most);
    panel.slider("Height", height, 0.1f, 1);
    panel.slider("Wind", wind, 0, 1);

    // What makes each blade its own: where it stands, and which way it faces and how tall it is.
    std::vector<Vec3> roots, traits;
    std::minstd_rand dice;
    const auto random = [&] { return static_cast<float>(dice() % 65536) / 65536; };
    for (int i = 0; i < most; ++i) {
        const Angle bearing = degrees(360 * random()), facing = degrees(360 * random());
        const float radius = 11 * exact::sqrt(random());
        roots.push_back(hill(radius * cos(bearing), radius * sin(bearing)));
        traits.push_back({cos(facing), 0.6f + 0.5f * random() + 0.6f * noise(roots.back() * 0.7f), sin(facing)});
    }
    const Mesh blade({.positions = {{0, 0, 0}, {1, 0.4f, 0}, {0, 1, 0}, {-1, 0.4f, 0}}, .indices = {0, 1, 3, 1, 2, 3}});
    const Mesh ground = parametric_surface(24, 48, [](Vec2 uv) {
        return hill(11 * uv.x * cos(degrees(360 * uv.y)), 11 * uv.x * sin(degrees(360 * uv.y)));
    });

    // Stands a vertex on its blade's root, bends it by the square of its height, and colors it.
    const Color soil = {0.06f, 0.16f, 0.07f};
    const Deformation grow = deform(wide([&](Vertices v) {
        const Vec3s root = v.instance.pick(roots), trait = v.instance.pick(traits);
        const Floats gust = wind * (0.55f + noise(root * 0.3f - Vec3{0.8f, 0.2f, 0} * seconds));
        const Floats up = v.position.y, flutter = sin(trait.x * 40 + 5 * seconds) * (0.08f * wind);
        const Vec3s lean = Vec3s{gust + trait.z * 0.3f, 0, flutter - trait.x * 0.3f} * up;
        const Vec3s across = Vec3s{trait.x, 0, trait.z} * (v.position.x * 0.025f);
        v.position = root + across + normalize(lean + Vec3{0, 1, 0}) * (up * trait.y * height);
        const Colors tip = lerp(Color{0.3f, 0.62f, 0.16f}, Color{0.92f, 0.9f, 0.4f}, trait.y - 0.5f + gust * 0.4f);
        v.color = lerp(soil, tip, up * (0.85f + 0.2f * trait.z));
        return v;
    }));
    const Shader sky = wide([](const Fragments& f) {
        const Floats rise = normalize(f.position() - f.eye()).y;
        return lerp(Color{1, 0.87f, 0.68f}, Color{0.33f, 0.56f, 0.86f}, smoothstep(-0.22f, 0.15f, rise));
    });
    Arcball arcball({.eye = {0, 2.7f, 11.5f}, .target = {0, 0.3f, 0}}, {{-12, -3, -12}, {12, 3, 12}});

    const auto update = [&](float dt, const Input& input) {
        seconds += dt;
        arcball.update(input);
    };
    window.run(update, [&](Frame& frame) {
        const View view = frame.view(arcball.camera());
        view.draw_instances(blade, count, deformed(Unlit{}, grow));
        view.draw(ground, Unlit{soil});
        view.fill(sky, {.depth_test = Compare::less_equal});
    });
    return 0;
}
