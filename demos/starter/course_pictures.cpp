// The picture to aim for at each step.

#include <multum/error.hpp>
#include <multum/shapes.hpp>

#include "course.hpp"

namespace multum::textbook::course {
namespace {

constexpr Color sky = {0.1f, 0.14f, 0.22f}, orange = {1, 0.6f, 0.15f};

Mesh one_triangle() {
    return Mesh({.positions = {{-1.3f, -0.7f, 0.6f}, {1.3f, -0.7f, 0.2f}, {0, 1.2f, -0.4f}},
                 .colors = {{1, 0.1f, 0.1f}, {0.1f, 1, 0.1f}, {0.2f, 0.3f, 1}}});
}

Mesh ground(float reach, float repeats) {
    return transformed(quad({repeats, repeats}),
                       translate({0, -1, 0}) * rotate(degrees(-90), {1, 0, 0}) * scale(reach));
}

/// Ground of eight by eight squares.
Mesh grid(float reach) {
    return parametric_surface(8, 8, [=](Vec2 uv) { return Vec3{(2 * uv.x - 1) * reach, -1, (1 - 2 * uv.y) * reach}; });
}

/// A cube with one color to each triangle.
Mesh harlequin(float reach) {
    const MeshData box = cube().data();
    MeshData data;
    for (std::size_t i = 0; i < box.indices.size(); ++i) {
        const std::uint32_t vertex = box.indices[i];
        data.positions.push_back(box.positions[vertex] * reach);
        data.colors.push_back(to_color(box.normals[vertex] * 0.4f + Vec3{0.6f, 0.55f, 0.5f}) *
                              (i / 3 % 2 == 0 ? 1 : 0.7f));
    }
    return Mesh(data);
}

/// Fine stripes and broad checks, in colors that show which way round it lies. Some of its levels have odd sides.
Image tiles() {
    Image image(120, 120);
    for (int y = 0; y < 120; ++y) {
        for (int x = 0; x < 120; ++x) {
            const Color tint = lerp(Color{0.1f, 0.45f, 0.85f}, Color{0.95f, 0.3f, 0.1f}, float(y) / 120);
            const Color pale = gray(x % 6 < 2 ? 0.55f : 0.95f);
            image.at(x, y) = to_rgba8((x / 30 + y / 30) % 2 == 0 ? pale : tint);
        }
    }
    return image;
}

/// Lines two pixels wide, near or far, which takes uv's derivatives.
Color ruled(const Fragment& f) {
    const Vec2 per_pixel = {abs(f.uv_dx.x) + abs(f.uv_dy.x), abs(f.uv_dx.y) + abs(f.uv_dy.y)};
    if (abs(fract(f.uv.x + 0.5f) - 0.5f) < per_pixel.x || abs(fract(f.uv.y + 0.5f) - 0.5f) < per_pixel.y) return orange;
    return gray((fract(f.uv.x / 2) < 0.5f) == (fract(f.uv.y / 2) < 0.5f) ? 0.85f : 0.3f);
}

Color own_color(const Fragment& f) { return f.color; }

/// Draws with one rasterizer, from one camera. A wrong function may give any numbers, so none is trusted.
struct Easel {
    const Rasterizer& rasterizer;
    Camera camera;
    Framebuffer frame = {picture_side, picture_side, sky};

    [[nodiscard]] Mat4 clip_from_world() const { return camera.clip_from_view(1) * camera.view_from_world(); }

    void draw(const Mesh& mesh, const Shader& shader, const Options& options = {}) {
        rasterizer.draw(frame, mesh, clip_from_world(), shader, options);
    }

    void line(Vec2 from, Vec2 to, Color color) {
        const int dots = int(clamp(length(to - from) * 2, 1, 10000));
        for (int i = 0; i <= dots; ++i) {
            const Vec2 p = lerp(from, to, float(i) / float(dots));
            if (p.x >= 0 && p.x < picture_side && p.y >= 0 && p.y < picture_side)
                frame.color.at(int(p.x), int(p.y)) = to_rgba8(color);
        }
    }

    void loop(const std::vector<Corner>& corners, Color color) {
        for (std::size_t i = 0; i < corners.size(); ++i)
            line(corners[i].pixel, corners[(i + 1) % corners.size()].pixel, color);
    }

    /// Outlines each triangle as it is after `step`, which is 1, 2 or 3.
    void outline(const Mesh& mesh, Color color, int step) {
        const Vec2 size = size_of(frame.color);
        for (std::size_t i = 0; i < mesh.triangle_count(); ++i) {
            std::vector<Vertex> polygon;
            for (const std::uint32_t index : mesh.indices().subspan(3 * i, 3))
                polygon.push_back(rasterizer.transform({mesh.positions()[index]}, clip_from_world(), {}, {}));
            if (step >= 2) polygon = rasterizer.clip(polygon, size);

            std::vector<Corner> corners;
            corners.reserve(polygon.size());
            for (const Vertex& vertex : polygon) corners.push_back(rasterizer.to_screen(vertex, size));
            if (step < 3) loop(corners, color);
            for (std::size_t k = 2; k < corners.size() && step == 3; ++k) {
                const auto t = rasterizer.set_up(corners[0], corners[k - 1], corners[k], Cull::back, size);
                if (!t) continue;
                const auto at = [](int x, int y) { return Corner{{float(x), float(y)}}; };
                loop({at(t->left, t->top), at(t->right, t->top), at(t->right, t->bottom), at(t->left, t->bottom)},
                     {0.2f, 0.4f, 0.55f});
                loop({t->a, t->b, t->c}, color);
            }
        }
    }

    /// Stretches `image` over a square.
    void paste(const Image& image, int left, int top, int side) {
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                frame.color.at(left + x, top + y) = image.at(x * image.width() / side, y * image.height() / side);
        }
    }

    /// A floor to the horizon. From step 9 a lit ring stands on it, and at step 10 that is glass, round a ball.
    void still_life(int step) {
        const Texture floor = rasterizer.mipmapped(tiles(), Wrap::repeat, Wrap::mirror);
        draw(ground(60, 40), [&](const Fragment& f) { return rasterizer.sample(floor, f) * (step == 8 ? 1 : 0.5f); });
        if (step == 8) return;

        const auto lit = [&](Color surface, const Fragment& f) {
            return rasterizer.phong(surface, f.normal, {-1, 3, 3}, camera.eye - f.position, {.specular = gray(0.6f)});
        };
        if (step == 10)
            draw(sphere(24, 12), [&](const Fragment& f) { return lit(orange, f); }, {scale(0.7f), Cull::back});
        const float opacity = step == 10 ? 0.6f : 1;
        draw(torus(0.28f, 32, 16),
             [&](const Fragment& f) { return lit(with_alpha(rasterizer.sample(floor, f), opacity), f); },
             {rotate(degrees(20), {1, 0, 0}) * scale(1.45f), Cull::back, step == 10, step != 10});
    }
};

}  // namespace

Image picture(int step, const Rasterizer& rasterizer, const Camera& camera) {
    Easel easel = {rasterizer, {.eye = camera.eye, .target = camera.target, .up = camera.up, .fov = degrees(50)}};
    const float distance = length(camera.eye - camera.target);
    switch (step) {
        case 1:
            easel.outline(grid(1.2f), gray(0.4f), 1);
            easel.outline(one_triangle(), orange, 1);
            break;
        case 2:  // the ground passes under the eye, and close near and far planes take two corners off the triangle
            easel.outline(grid(6), gray(0.4f), 2);
            easel.outline(one_triangle(), orange * 0.35f, 1);
            easel.camera.near_plane = distance * 0.95f;
            easel.camera.far_plane = distance * 1.08f;
            easel.outline(one_triangle(), orange, 2);
            break;
        case 3: easel.outline(harlequin(0.9f), orange, 3); break;
        case 4: {
            Framebuffer coarse(picture_side / 6, picture_side / 6, sky);
            rasterizer.draw(coarse, harlequin(0.9f), easel.clip_from_world(), own_color, {.cull = Cull::back});
            easel.paste(coarse.color, 0, 0, picture_side);
            break;
        }
        case 5:  // without perspective, so that step 6 is not needed
            easel.camera.orthographic_height = distance * 0.7f;
            easel.draw(one_triangle(), own_color);
            easel.draw(harlequin(0.42f), own_color);
            break;
        case 6: easel.draw(ground(3, 6), ruled); break;
        case 7: {
            const Texture texture = rasterizer.mipmapped(tiles(), Wrap::repeat, Wrap::repeat);
            easel.paste(texture.levels[0], 60, 2, 120);
            for (int n = 1; n <= 6; ++n)
                easel.paste(texture.levels.at(n), 30 + (n - 1) % 3 * 62, n <= 3 ? 125 : 183, 55);
            break;
        }
        case 8:
        case 9:
        case 10: easel.still_life(step); break;
        default: throw Error("the course's steps are from 1 to " + std::to_string(step_count));
    }
    return easel.frame.color;
}

}  // namespace multum::textbook::course
