// Depth peeling: glass that is blended rightly, in whatever order its triangles come.
#include <multum/multum.hpp>
#include <multum/ui.hpp>
using namespace multum;

/// The source goes behind what is there, and shows as far as that is not yet opaque. Its color comes times its alpha.
constexpr Blend under = {{Blend::Factor::one_minus_destination_alpha, Blend::Factor::one}};

/// Blends the nearest `layers` front faces at each pixel, nearest first, into a frame that was cleared to alpha 0.
void peel(Frame& frame, const Camera& camera, const Mesh& mesh, const Shader& shader, int layers) {
    const View view = frame.view(camera);
    const DrawOptions depth_only = {.cull = Cull::back, .color_mask = ColorMask::none};
    view.draw(mesh, Unlit{}, depth_only);
    for (int layer = 1;; ++layer) {
        // Shade just what lies at the depth that was found.
        view.draw(mesh, shader, {.cull = Cull::back, .blend = under, .depth_test = Compare::equal});
        if (layer >= layers) return;

        // Find the nearest depth behind that. `last` keeps its values when the frame's are cleared.
        const FrameLayer<float> last = frame.depth_layer();
        const auto behind = [&](const Fragments& f) { return MaybeColors{Color{}, f.depth() > last.at(f.pixel())}; };
        view.clear_depth();
        view.draw(mesh, wide(behind), depth_only);
    }
}

int main(int argc, char** argv) {
    Window window(argc, argv, {"peeling", 1280, 720, {.background = {0, 0, 0, 0}}});
    float seconds = 0, opacity = 0.5f;
    int layers = 3;
    bool peeling = true;
    Panel panel(window);
    panel.slider("Layers", layers, 1, 10);
    panel.slider("Opacity", opacity, 0, 1);
    panel.check_box("Peel", peeling);

    // The rings pass through each other, so no order of their triangles is right.
    const Mesh ring = torus(0.16f, 48, 14);
    const Mesh rings = joined({painted(ring, {1, 0.25f, 0.2f}),
                               painted(transformed(ring, rotate(degrees(90), {1, 0, 0})), {0.15f, 0.55f, 1}),
                               painted(transformed(ring, rotate(degrees(90), {0, 0, 1})), {0.2f, 0.9f, 0.5f}),
                               painted(transformed(sphere(32, 16), scale(0.36f)), {1, 0.75f, 0.15f})});

    // Glass is more opaque where it is seen edge on, and its highlights are not dimmed by its alpha.
    const Shader glass = wide([&](const Fragments& f) {
        const Vec3s &n = f.normal(), to_eye = normalize(f.eye() - f.position());
        const Vec3 to_light = normalize({-2, 3, 3});
        const Floats edge_on = 1 - dot(n, to_eye), alpha = lerp(opacity, 1, edge_on * edge_on);
        const Floats highlight = pow(max(dot(reflect(-to_light, n), to_eye), 0), 64);
        return with_alpha(f.color() * (alpha * (0.85f + 0.3f * dot(n, to_light))) + gray(highlight * 0.8f), alpha);
    });
    const Shader backdrop = wide([](const Fragments& f) {
        const Vec2s p = f.uv().value - Vec2{0.5f, 0.55f};
        return lerp(Color{0.24f, 0.26f, 0.33f}, Color{0.06f, 0.07f, 0.1f}, dot(p, p) * 2);
    });
    Arcball arcball({.eye = {0, 0, 3.2f}}, rings.bounds());

    const auto update = [&](float dt, const Input& input) {
        seconds += dt;
        arcball.update(input);
    };
    window.run(update, [&](Frame& frame) {
        const Mesh turned = transformed(rings, rotate(degrees(35 + 15 * seconds), {1, 1.3f, 0.2f}));
        if (peeling) {
            peel(frame, arcball.camera(), turned, glass, layers);
        } else {
            frame.view(arcball.camera())
                .draw(turned, glass, {.cull = Cull::back, .blend = under, .depth_write = false});
        }
        frame.view().fill(backdrop, {.blend = under});
    });
    return 0;
}
