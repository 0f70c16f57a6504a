// Linear blend skinning: an octopus, whose arms are one straight mesh that a chain of joints bends.
#include <multum/deform.hpp>
#include <multum/multum.hpp>
#include <multum/ui.hpp>
using namespace multum;

constexpr int joint_count = 12;
constexpr float bone = 0.25f;  // from one joint to the next, along x

Skeleton chain_of_joints() {
    std::vector<Joint> joints = {{"0"}};
    for (int i = 1; i < joint_count; ++i)
        joints.push_back({std::to_string(i), joints.back().name, translate({bone, 0, 0})});
    return Skeleton(joints);
}

/// Ties each vertex to the two bones that meet at its nearest joint. They share it over `blend` of a bone's length.
Skin skin_for(const Mesh& arm, const Skeleton& chain, float blend) {
    std::vector<JointWeights> weights;
    for (const Vec3 p : arm.positions()) {
        const float joint = clamp(exact::floor(p.x / bone + 0.5f), 1, joint_count - 1);
        const float past = clamp(0.5f + (p.x / bone - joint) / blend, 0, 1);
        weights.push_back({{static_cast<int>(joint) - 1, static_cast<int>(joint)}, {1 - past, past}});
    }
    return {weights, chain};
}

int main(int argc, char** argv) {
    const Color deep = {0.02f, 0.1f, 0.17f}, coral = {1, 0.4f, 0.26f};
    Window window(argc, argv, {"skinning", 1280, 720, {.background = deep}});
    float seconds = 0, curl = 1, blend = 1;
    Panel panel(window);
    panel.slider("Curl", curl, 0, 1.5f);
    panel.slider("Blend", blend, 0.01f, 1);

    const Skeleton chain = chain_of_joints();
    const Mesh arm = parametric_surface(16, 60, [](Vec2 uv) {
        const float radius = 0.24f * (1 - 0.7f * uv.y) * exact::sqrt(1 - uv.y);
        return Vec3{uv.y * bone * joint_count, radius * cos(degrees(360 * uv.x)), radius * sin(degrees(360 * uv.x))};
    });
    const Texture suckers(128, 512, [&](Vec2 uv) {
        const float from_center = length(Vec2{(abs(uv.x - 0.5f) - 0.08f) * 6, fract(uv.y * 24) - 0.5f});
        const Color belly = lerp({1, 0.88f, 0.75f}, coral * 0.8f, smoothstep(0.1f, 0.2f, abs(from_center - 0.25f)));
        return lerp(belly, coral, smoothstep(0.14f, 0.2f, abs(uv.x - 0.5f)));
    });
    const auto ball = [](Vec3 at, Vec3 radii, Color color) {
        return painted(transformed(sphere(40, 20), translate(at) * scale(radii)), color);
    };
    std::vector<Mesh> parts = {ball({0, 0.72f, -0.12f}, {0.68f, 0.8f, 0.74f}, coral),
                               ball({}, {0.52f, 0.36f, 0.52f}, coral)};
    for (const float x : {-0.28f, 0.28f}) {
        parts.push_back(ball({x, 0.42f, 0.45f}, {0.19f, 0.21f, 0.18f}, gray(1)));
        parts.push_back(ball({x * 1.1f, 0.44f, 0.58f}, {0.1f, 0.11f, 0.07f}, gray(0.05f)));
    }
    const Mesh head = joined(parts);
    const Mesh ground = transformed(quad(), rotate(degrees(-90), {1, 0, 0}) * scale(7));
    Frame depths(512, 512, {.threads = 1});
    Arcball arcball({.eye = {1.6f, 2.9f, 5.2f}, .target = {0, 1, 0}}, {{-7, 0, -7}, {7, 4, 7}});

    const auto update = [&](float dt, const Input& input) {
        seconds += dt;
        arcball.update(input);
    };
    window.run(update, [&](Frame& frame) {
        // A wave runs down each arm. The same shaders serve both views, so the shadows bend as the arms do.
        const Mat4 body = translate({0, 1.1f + 0.08f * sin(degrees(70 * seconds)), 0});
        const Skin skin = skin_for(arm, chain, blend);
        std::vector<Shader> arms;
        for (int a = 0; a < 8; ++a) {
            const Mat4 shoulder = rotate(degrees(45 * a + 22), {0, 1, 0}) * translate({0.2f, 0, 0});
            std::vector<JointMotion> motions = {{"0", shoulder * rotate(degrees(-38), {0, 0, 1})}};
            for (int i = 1; i < joint_count; ++i) {
                const Angle wave = degrees(135 * a + 32 * i) - degrees(70 * seconds);
                const Mat4 bend = rotate(degrees(3 * i + (4 + 2.2 * i) * sin(wave)) * curl, {0, 0, 1});
                motions.push_back({std::to_string(i), bend * rotate(degrees(9 * curl * cos(wave)), {0, 1, 0})});
            }
            arms.push_back(deformed(Phong{suckers, 0.4f, 0.7f}, skin.posed(chain.pose(motions, body))));
        }
        const auto draw_octopus = [&](const View& view, ColorMask mask) {
            view.draw(head, Phong{gray(1), 0.4f, 0.7f}, {.model = body, .cull = Cull::back, .color_mask = mask});
            for (const Shader& bent : arms) view.draw(arm, bent, {.cull = Cull::back, .color_mask = mask});
        };
        Light sun = directional_light({-1.5f, 4, 2});
        depths.clear();
        const View from_sun = depths.view(shadow_camera(sun, {{-2, 0, -2}, {2, 2.5f, 2}}));
        draw_octopus(from_sun, ColorMask::none);
        sun.color = ShadowMap(depths, from_sun).masking();
        const View view = frame.view(arcball.camera(), {.lights = {sun}});
        draw_octopus(view, {});
        const auto sand = [&](const Fragments& f) {
            const Vec3s& p = f.position();
            const Floats pool = max(1 - dot(p, p) * (1 / 49.f), 0), ripple = sin(p.z * 14 + sin(p.x * 2 + p.z) * 3);
            return lerp(deep, Color{0.6f, 0.75f, 0.68f},
                        pool * pool * pool * (0.4f + 0.03f * ripple + 0.6f * sun.color(f).g));
        };
        view.draw(ground, wide(sand));
    });
    return 0;
}
