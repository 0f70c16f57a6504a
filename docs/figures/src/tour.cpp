// The figures of docs/tour.md, whose program draws the same scene.

#include "figure.hpp"
#include "multum/multum.hpp"

namespace multum::figures {
namespace {

constexpr int width = 64, height = 48, zoom = 4, watched_x = 22, watched_y = 21;
constexpr Color backdrop = {0.1f, 0.2f, 0.4f}, orange = {1, 0.6f, 0.1f};
const Camera camera = {.eye = {0, 1, 2}, .target = {0, 0, -1}, .near_plane = 2, .far_plane = 10};
const ViewOptions lit = {.lights = {directional_light({-1, 1, -3})}};
const DrawOptions box_place = {.model = translate({0.5f, 0.3f, -1}) * scale(0.3f)}, over = {.blend = Blend::over};

Mesh triangle() {
    return Mesh({.positions = {{0, 0, 3}, {2, 0, -4}, {-2, 0, -4}}, .uvs = {{0.5f, 0}, {1, 1}, {0, 1}}});
}

Texture checks() {
    return {64, 64, [](Vec2 uv) {
                return (static_cast<int>(uv.x * 8) + static_cast<int>(uv.y * 8)) % 2 == 1 ? gray(1)
                                                                                          : Color{0.8f, 0.2f, 0.1f};
            }};
}

Mesh lines(std::vector<Vec3> ends) { return Mesh({.positions = std::move(ends), .topology = Topology::lines}); }

/// What the tour's camera sees of `draw(view)`, with a ring round the watched pixel.
template <class Draw>
Image seen(const Draw& draw, DebugView debug_view = DebugView::none) {
    Frame frame(width, height, {.background = backdrop});
    frame.show(debug_view);
    draw(frame.view(camera, lit));
    Image picture = enlarged(frame.image(), zoom);
    for (int i = -1; i <= zoom; ++i) {
        for (const int side : {-1, zoom}) {
            picture.at(watched_x * zoom + i, watched_y * zoom + side) =
                picture.at(watched_x * zoom + side, watched_y * zoom + i) = {0, 255, 0};
        }
    }
    return picture;
}

Image triangle_in(const Shader& shader, const DrawOptions& options = {}) {
    return seen([&](const View& view) { view.draw(triangle(), shader, options); });
}

Mesh frustum_edges() {
    const Mat4 world_from_clip =
        inverse(camera.clip_from_view(static_cast<float>(width) / height) * camera.view_from_world());
    const auto corner = [&](int i, float z) {
        const Vec4 p = world_from_clip * Vec4{i % 4 < 2 ? 1.f : -1.f, (i + 1) % 4 < 2 ? 1.f : -1.f, z, 1};
        return p.xyz() / p.w;
    };
    std::vector<Vec3> ends;
    for (int i = 0; i < 4; ++i)
        ends.insert(ends.end(),
                    {camera.eye, corner(i, 1), corner(i, -1), corner(i + 1, -1), corner(i, 1), corner(i + 1, 1)});
    return lines(std::move(ends));
}

/// The camera's frustum and `mesh`, for an onlooker.
Image from_aside(const Mesh& mesh) {
    Frame frame(width * zoom, height * zoom, {.background = backdrop, .samples = 4});
    const View view = frame.view({.eye = {8, 6, 2}, .target = {0, -0.3f, -0.8f}});
    view.draw(mesh, Unlit{orange}, {.depth_offset = {1, 1}});
    view.draw(mesh, Unlit{Color{}}, {.wireframe = true});
    view.draw(frustum_edges(), Unlit{});
    return frame.image();
}

/// The triangle, cut where its two long sides cross the near plane.
Mesh clipped() {
    const std::vector<Vec3> p = triangle().data().positions;
    const auto room = [](Vec3 point) {
        return -transform_point(camera.view_from_world(), point).z - camera.near_plane;
    };
    const auto crossing = [&](Vec3 kept) { return lerp(p[0], kept, room(p[0]) / (room(p[0]) - room(kept))); };
    return Mesh({.positions = {crossing(p[1]), p[1], p[2], crossing(p[2])}, .indices = {0, 1, 2, 0, 2, 3}});
}

/// The pixels round the triangle's far left corner, with their centers and its true edges.
Image corner_close_up() {
    constexpr int cell = 16, left = 9, top = 14;
    Frame coarse(width, height, {.background = backdrop});
    coarse.view(camera).draw(triangle(), Unlit{orange});

    Frame fine(width * zoom, height * zoom, {.samples = 4});
    fine.view().fill([&picture = coarse.image()](const Fragment& f) {
        const Vec2 place = f.pixel() / cell, within = {exact::fract(place.x), exact::fract(place.y)};
        if (length(within - Vec2{0.5f, 0.5f}) < 0.1f) return gray(1);
        const Color color = to_color(picture.at(left + static_cast<int>(place.x), top + static_cast<int>(place.y)));
        return exact::min(within.x, within.y) < 1.f / cell ? color * 0.6f : color;
    });
    fine.view(camera, {.rect = Rect{-left * cell, -top * cell, width * cell, height * cell}})
        .draw(triangle(), Unlit{Color{1, 0, 0}}, {.wireframe = true, .line_width = 1.5f});
    return fine.image();
}

void two_faces(const View& view) {
    const std::vector<Vec3> p = clipped().data().positions;
    view.draw(Mesh({.positions = {p[0], p[1], p[2]}}), Unlit{orange});
    view.draw(Mesh({.positions = {p[0], p[2], p[3]}}), Unlit{orange * 0.7f});
}

void draw_box(const View& view) { view.draw(cube(), Unlit{gray(0.6f)}, box_place); }

void draw_all(const View& view) {
    draw_box(view);
    view.draw(triangle(), Phong{.color = checks(), .opacity = 0.8f}, over);
}

const Figure transform("tour-transform", [] {
    return strip({{"world space", from_aside(triangle())}, {"on the screen", triangle_in(Unlit{orange})}});
});

const Figure clip("tour-clip", [] {
    return strip(
        {{"one corner behind the eye", from_aside(triangle())}, {"cut at the near plane", from_aside(clipped())}});
});

const Figure set_up("tour-setup", [] {
    const auto in_bands = [](const Fragment& f) {
        const float w = -transform_point(camera.view_from_world(), f.position()).z;
        return gray(exact::floor(20 / w) / 10);
    };
    return strip({{"two faces", seen(two_faces)}, {"1/w in even bands: a plane", triangle_in(in_bands)}});
});

const Figure coverage("tour-coverage", [] { return strip({{"centers inside all three edges", corner_close_up()}}); });

const Figure depth("tour-depth", [] {
    return strip({{"the z-buffer", seen(draw_all, DebugView::depth)}, {"the box hides the triangle", seen(draw_all)}});
});

const Figure interpolation("tour-interpolation", [] {
    return strip(
        {{"the three weights, as colors", triangle_in([](const Fragment& f) { return to_color(f.barycentric()); })},
         {"uv, in perspective", triangle_in(Unlit{checks()})},
         {"uv, linear on the screen", triangle_in(Unlit{checks()}, {.perspective_correct = false})}});
});

const Figure sampling("tour-sampling", [] {
    const auto draw = [](const View& view) { view.draw(triangle(), Unlit{checks()}); };
    return strip({{"the nearest texel", triangle_in(Unlit{checks().with_filter(Filter::nearest)})},
                  {"the level: red 0, orange 1, yellow 2", seen(draw, DebugView::mip_level)},
                  {"trilinear", seen(draw)}});
});

const Figure lighting("tour-lighting", [] {
    return strip({{"ambient and diffuse", triangle_in(Phong{.color = checks(), .specular = 0})},
                  {"specular", triangle_in(Phong{Color{}})},
                  {"their sum", triangle_in(Phong{checks()})}});
});

const Figure blending("tour-blending", [] {
    return strip({{"what the frame held", seen(draw_box)}, {"with the triangle over it", seen(draw_all)}});
});

}  // namespace
}  // namespace multum::figures
