// The figures of docs/tour.md and its chapters, whose program draws the same scene.

#include "course_exam.hpp"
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

/// A panel of `color(p)` at each pixel's center p, smoothed.
template <class Paint>
Image diagram(const Paint& color) {
    Image fine(2 * width * zoom, 2 * height * zoom);
    for (int y = 0; y < fine.height(); ++y) {
        for (int x = 0; x < fine.width(); ++x)
            fine.at(x, y) = to_rgba8(color(Vec2{static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f} / 2));
    }
    return textbook::next_level(fine);
}

float distance_to_line(Vec2 p, Vec2 from, Vec2 to) {
    return length(p - lerp(from, to, clamp(dot(p - from, to - from) / dot(to - from, to - from), 0, 1)));
}

Vec2 center_of(Vec2 p) { return {exact::floor(p.x) + 0.5f, exact::floor(p.y) + 0.5f}; }

/// Two triangles that make a square whose every edge runs through pixel centers.
Image top_left_rule() {
    constexpr float cell = 32;
    constexpr Vec2 a = {1.5f, 0.5f}, b = {5.5f, 0.5f}, c = {5.5f, 4.5f}, d = {1.5f, 4.5f};
    return diagram([&](Vec2 at) {
        const Vec2 p = at / cell, center = center_of(p);
        if (length(p - center) < 0.08f) return gray(1);
        for (const auto& [from, to] : {std::pair{a, b}, {b, c}, {c, d}, {d, a}, {b, d}}) {
            if (distance_to_line(p, from, to) < 0.75f / cell) return Color{1, 0, 0};
        }
        const Color color = textbook::covers({{a}, {b}, {d}}, center)   ? orange
                            : textbook::covers({{b}, {c}, {d}}, center) ? Color{0.3f, 0.65f, 0.55f}
                                                                        : backdrop;
        return min(fract(p.x), fract(p.y)) < 1 / cell ? color * 0.6f : color;
    });
}

/// The three triangles that a point makes with the sides, each in the color of the corner that it weighs.
Image three_areas() {
    constexpr Vec2 corners[] = {{120, 16}, {236, 170}, {24, 150}}, point = {105, 118};
    constexpr Color colors[] = {{0.9f, 0.25f, 0.2f}, {0.25f, 0.75f, 0.3f}, {0.3f, 0.5f, 1}};
    return diagram([&](Vec2 p) {
        if (length(p - point) < 4) return gray(1);
        for (int i = 0; i < 3; ++i) {
            if (length(p - corners[i]) < 9) return length(p - corners[i]) < 7 ? colors[i] : gray(1);
        }
        for (int i = 0; i < 3; ++i) {
            if (textbook::covers({{point}, {corners[(i + 1) % 3]}, {corners[(i + 2) % 3]}}, p)) return colors[i];
        }
        return backdrop;
    });
}

/// What our pixel's shader is given.
Uv watched_uv() {
    Uv uv({}, {}, {});
    Frame frame(width, height, {.threads = 1});
    frame.view(camera).draw(triangle(), [&](const Fragment& f) {
        if (f.pixel() == Vec2{watched_x + 0.5f, watched_y + 0.5f}) uv = Uv(f.uv().value, f.uv().dx, f.uv().dy);
        return Color{};
    });
    return uv;
}

/// The texels of one level round our pixel's uv, with the cell of four that are read, and the pixel's outline.
Image taps(int level) {
    const Texture texture = checks();
    const Uv uv = watched_uv();
    const auto side = static_cast<float>(texture.width(level));
    constexpr float pixels_per_uv = 1100;
    const Vec2 first = center_of(uv.value * side - Vec2{0.5f, 0.5f});
    return diagram([&](Vec2 at) {
        const Vec2 off = Vec2{at.x - width * zoom / 2.f, height * zoom / 2.f - at.y} / pixels_per_uv;
        const Vec2 p = (uv.value + off) * side, center = center_of(p), from_first = center - first;
        const float pixel = side / pixels_per_uv;
        if (length(off) * pixels_per_uv < 3) return Color{0, 0.7f, 0};
        const Vec2 x = uv.dx / 2, y = uv.dy / 2;
        for (const auto& [from, to] : {std::pair{x + y, x - y}, {x - y, -x - y}, {-x - y, y - x}, {y - x, x + y}}) {
            if (distance_to_line(off, from, to) * pixels_per_uv < 1) return Color{0, 0.7f, 0};
        }
        const bool is_read = min(from_first.x, from_first.y) >= 0 && max(from_first.x, from_first.y) <= 1;
        if (is_read && length(p - center) < 4 * pixel) return gray(0);
        const Color color = texture.texel(static_cast<int>(p.x), static_cast<int>(p.y), level);
        return min(fract(p.x), fract(p.y)) < pixel ? color * 0.6f : color;
    });
}

/// Phong's four directions, from the side, over the lobe of the highlight.
Image directions() {
    constexpr Vec2 origin = {128, 160};
    const Vec2 light = normalize(Vec2{-1, -0.9f}), mirrored = {-light.x, light.y};
    const std::pair<Vec2, Color> arrows[] = {{{0, -1}, gray(1)},
                                             {light, {1, 0.9f, 0.2f}},
                                             {mirrored, orange * 0.9f},
                                             {normalize(Vec2{1, -0.4f}), {0, 1, 0}}};
    return diagram([&](Vec2 at) {
        const Vec2 p = at - origin;
        for (const auto& [d, color] : arrows) {
            const float along = dot(p, d), aside = abs(p.x * d.y - p.y * d.x);
            if (along > 0 && aside < (along < 118 ? 1.2f : (130 - along) * 0.45f)) return color;
        }
        if (p.y > 0) return gray(0.5f);
        return length(p) < 110 * exact::pow(max(dot(normalize(p), mirrored), 0), 32) ? backdrop * 2 : backdrop;
    });
}

/// A ball, cut into the tiled pipeline's tiles. With `shaded` false, each pixel shows only which triangle is nearest.
Image in_tiles(bool shaded) {
    Frame frame(width * zoom, height * zoom, {.background = backdrop});
    MeshData facets;
    const Mesh ball = sphere(16, 8);
    for (std::size_t i = 0; i < ball.indices().size(); ++i) {
        const auto triangle = static_cast<float>(i - i % 3);
        facets.positions.push_back(ball.positions()[ball.indices()[i]]);
        facets.colors.push_back({fract(triangle * 0.206f), fract(triangle * 0.138f), fract(triangle * 0.244f)});
    }
    frame.view({}).draw(shaded ? ball : Mesh(facets), shaded ? Shader(Phong{checks()}) : Shader(Unlit{}));
    Image picture = frame.image();
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (x % 64 == 0 || y % 64 == 0) picture.at(x, y) = {255, 255, 255};
        }
    }
    return picture;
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

/// One of the two triangles of the fan, over its bounding box.
Image boxed(int which) {
    const std::vector<Vec3> p = clipped().data().positions;
    const Mesh half({.positions = {p[0], p[which + 1], p[which + 2]}});
    const Mat4 matrix = camera.clip_from_view(static_cast<float>(width) / height) * camera.view_from_world();
    const auto corner = [&](int i) {
        return textbook::to_screen(textbook::transform({half.positions()[i]}, matrix, {}, {}), {width, height});
    };
    const auto t = textbook::set_up(corner(0), corner(1), corner(2), textbook::Cull::none, {width, height}).value();
    return seen([&](const View& view) {
        view.fill([&](const Fragment& f) {
            const int x = static_cast<int>(f.pixel().x), y = static_cast<int>(f.pixel().y);
            return x >= t.left && x < t.right && y >= t.top && y < t.bottom ? backdrop * 1.8f : backdrop;
        });
        view.draw(half, Unlit{which == 0 ? orange : orange * 0.7f});
    });
}

const Figure set_up("tour-setup", [] {
    return strip({{"a fan of two triangles", seen(two_faces)},
                  {"the first, in its box", boxed(0)},
                  {"the second, in its box", boxed(1)}});
});

const Figure coverage("tour-coverage", [] {
    return strip({{"centers inside all three edges", corner_close_up()},
                  {"centers on edges: the top-left rule", top_left_rule()}});
});

const Figure depth("tour-depth", [] {
    return strip({{"each area weighs the corner opposite", three_areas()},
                  {"the z-buffer", seen(draw_all, DebugView::depth)},
                  {"the box hides the triangle", seen(draw_all)}});
});

const Figure interpolation("tour-interpolation", [] {
    return strip(
        {{"the three weights, as colors", triangle_in([](const Fragment& f) { return to_color(f.barycentric()); })},
         {"uv, in perspective", triangle_in(Unlit{checks()})},
         {"uv, linear on the screen", triangle_in(Unlit{checks()}, {.perspective_correct = false})}});
});

const Figure pyramid("tour-pyramid", [] {
    Frame ball(64, 64, {.background = backdrop, .samples = 4});
    ball.view({.eye = {0, 1.2f, 2.6f}}).draw(sphere(), Phong{checks()});
    std::vector<Panel> panels;
    for (const Image& image : {ball.image(), checks().image()}) {
        int number = 0;
        for (const Image& level : textbook::mipmapped(image).levels) {
            const int side = level.width();
            panels.push_back(
                {textbook::course::text("level ", number++, ": ", side, 'x', side), enlarged(level, 128 / side)});
        }
    }
    return strip(panels, 7);
});

const Figure eight_taps("tour-taps", [] {
    return strip({{"four taps in level 1", taps(1)}, {"four in level 2", taps(2)}});
});

const Figure sampling("tour-sampling", [] {
    const auto draw = [](const View& view) { view.draw(triangle(), Unlit{checks()}); };
    return strip({{"the nearest texel", triangle_in(Unlit{checks().with_filter(Filter::nearest)})},
                  {"the level: red 0, orange 1, yellow 2", seen(draw, DebugView::mip_level)},
                  {"trilinear", seen(draw)}});
});

const Figure lighting("tour-lighting", [] {
    return strip({{"L yellow, N white, R orange, V green", directions()},
                  {"ambient and diffuse", triangle_in(Phong{.color = checks(), .specular = 0})},
                  {"specular", triangle_in(Phong{Color{}})},
                  {"their sum", triangle_in(Phong{checks()})}},
                 2);
});

const Figure blending("tour-blending", [] {
    return strip({{"what the frame held", seen(draw_box)}, {"with the triangle over it", seen(draw_all)}});
});

const Figure tiles("tour-tiles", [] {
    return strip(
        {{"first, the nearest triangle", in_tiles(false)}, {"then each pixel is shaded once", in_tiles(true)}});
});

const Figure course("tour-course", [] {
    std::vector<Panel> panels;
    for (const char* caption : {"1 transform", "2 clip", "3 set up", "4 cover", "5 test depth", "6 interpolate",
                                "7 the pyramid", "8 sample", "9 light", "10 blend"})
        panels.push_back({caption, textbook::course::picture(static_cast<int>(panels.size()) + 1, {})});
    return strip(panels, 5);
});

}  // namespace
}  // namespace multum::figures
