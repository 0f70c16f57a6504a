// Deferred shading: one pass keeps what each pixel sees, and later ones find its ambient occlusion and its 32 lamps.
#include <algorithm>
#include <multum/multum.hpp>
#include <multum/ui.hpp>
using namespace multum;

/// The G-buffer, as later passes read it. A pixel's position is not kept, since its depth gives that back.
struct Surfaces {
    FrameLayer<Color> colors, normals;
    FrameLayer<float> depths;
    Mat4 world_from_pixel;

    Surfaces(const Frame& g, const View& view) : colors(g.layer(0)), normals(g.layer(1)), depths(g.depth_layer()) {
        const Vec3 size = {float(g.width()), -float(g.height()), 1};  // rows count down, and y in clip space up
        world_from_pixel = inverse(view.clip_from_world()) * translate({-1, 1, -1}) * scale(2 / size);
    }
    Vec3s normal(const Vec2s& pixel) const { return rgb(normals.at(pixel)) * 2 - Vec3{1, 1, 1}; }
    Vec3s position(const Vec2s& pixel) const {
        const Vec3s p = {pixel.x, pixel.y, depths.at(pixel)};
        const Mat4& m = world_from_pixel;
        return transform_point(m, p) * (1 / (dot(p, Vec3{m[0].w, m[1].w, m[2].w}) + m[3].w));
    }
};

/// How open a pixel is to the sky, from how steeply a spiral of its neighbors, out to `reach` pixels, rise above it.
Floats openness(const Surfaces& seen, const Vec2s& pixel, float reach) {
    const Mask solid = seen.depths.at(pixel) < 1;
    if (!any(solid)) return 1;
    const Vec3s p = seen.position(pixel), n = seen.normal(pixel);
    Floats hidden = 0, turn = (pixel.x + pixel.y * 2) * (pi / 4);  // each of a square of four has its own spiral
    for (int i = 1; i <= 3; ++i, turn += 2.4f) {
        const Vec3s v = seen.position(pixel + Vec2s{cos(turn), sin(turn)} * (reach * float(i) / 3)) - p;
        hidden += max(dot(v, n) - 0.01f, 0) * max(1 / (length(v) + 0.01f) - 2.2f, 0);
    }
    return select(solid, 1 / (1 + hidden * 3), 1);
}

int main(int argc, char** argv) {
    Window window(argc, argv, {"deferred", 1280, 720});
    float seconds = 0, range = 1.45f;
    int count = 32, show = 0;
    Panel panel(window);
    panel.slider("Lamps", count, 0, 128);
    panel.slider("Range", range, 0.5f, 4);
    panel.choice("Show", show, {"lit", "normals", "occlusion"});

    std::vector parts = {painted(transformed(cylinder(), scale({5.5f, 0.01f, 5.5f})), {0.72f, 0.76f, 0.85f})};
    for (int i = 0; i < 36; ++i) {
        const Mat4 place = rotate(degrees(137.5 * i), {0, 1, 0}) * translate({exact::sqrt(0.7f * float(i)), 0.3f, 0});
        parts.push_back(transformed(i % 2 == 0 ? sphere(20, 10) : cube(), place * scale(0.32f)));
    }
    const Mesh town = joined(parts);
    const auto keep = [](const Fragments& f) { return std::array{f.color(), to_color(f.normal() * 0.5f + 0.5f)}; };
    Frame g_buffer(2, 2, {.layers = 2}), ambient(1, 1);
    Arcball arcball({.eye = {0, 7, 10}, .target = {0, -0.6f, 0}}, town.bounds());

    const auto update = [&](float dt, const Input& input) {
        seconds += dt;
        arcball.update(input);
    };
    window.run(update, [&](Frame& frame) {
        if (g_buffer.width() != frame.width() || g_buffer.height() != frame.height()) {
            g_buffer = Frame(frame.width(), frame.height(), {.threads = frame.options().threads, .layers = 2});
            ambient = Frame((frame.width() + 1) / 2, (frame.height() + 1) / 2, frame.options());
        }
        g_buffer.clear();
        const View view = g_buffer.view(arcball.camera());
        view.draw(town, wide(keep), {.cull = Cull::back});
        const Surfaces seen(g_buffer, view);
        const Vec2 half = {float(ambient.width()), float(ambient.height())};
        ambient.view().fill(wide([&](const Fragments& f) { return gray(openness(seen, f.pixel() * 2, half.y / 20)); }));

        MeshData lamps = {.topology = Topology::points};
        for (int i = 0; i < count; ++i) {
            const Mat4 turn = rotate(degrees(137.5 * i) + degrees(i % 2 == 0 ? 8 : -6) * seconds, {0, 1, 0});
            lamps.positions.push_back(transform_point(turn, {exact::sqrt(25 * float(i) / float(count)), 0.75f, 0}));
            lamps.colors.push_back(to_color(pow(cos(Vec3{0, 2, 4} + 1.7f * float(i)) * 0.65f + 0.75f, 2)));
        }
        frame.view().fill(wide([&, open = ambient.layer()](const Fragments& f) -> Colors {
            const Mask solid = seen.depths.at(f.pixel()) < 1;
            if (!any(solid)) return Color{};
            const Colors sky = open.sample(floor(f.uv().value * half + 0.5f) / half);  // the mean of a square of four
            if (show > 0) return select(solid, show == 1 ? seen.normals.at(f.pixel()) : sky, Color{});
            const Vec3s p = seen.position(f.pixel()), n = seen.normal(f.pixel());
            const Vec3 first = p[std::countr_zero(solid.bits)];
            const Floats apart = select(solid, length(p - first), 0);
            const float reach = range + *std::max_element(apart.lanes, apart.lanes + packet_size);
            Colors light = Color{0.025f, 0.033f, 0.06f} * (1.7f + n.y + n.x * 0.6f);
            for (int i = 0; i < count; ++i) {
                if (length(lamps.positions[i] - first) > reach) continue;  // it is too far from the whole packet
                const Vec3s l = lamps.positions[i] - p;
                const Floats squared = dot(l, l), fade = max(1 - squared * (1 / (range * range)), 0);
                light += lamps.colors[i] * (fade * fade * max(dot(n, l), 0) / sqrt(squared));
            }
            return seen.colors.at(f.pixel()) * sqrt(light * sky);  // the root is close to sRGB's curve
        }));
        frame.view(arcball.camera()).draw(Mesh(lamps), Unlit{gray(9)}, {.point_size = min(half.y / 90, 9)});
    });
    return 0;
}
