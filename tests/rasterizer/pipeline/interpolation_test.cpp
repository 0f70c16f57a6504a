// What a shader is told about its pixel, against rays traced by hand.

#include "support/canvas.hpp"

namespace multum::test {
namespace {

/// With a 90 degree view of 32x32 pixels, looking level from a height of 1, the ray through (x, y) runs along
/// ((x - 16) / 16, (16 - y) / 16, -1), and meets the ground after 16 / (y - 16) of that.
const Camera level = {.eye = {0, 1, 0}, .target = {0, 1, -1}, .fov = degrees(90), .near_plane = 0.5f, .far_plane = 50};

Vec3 ground_under(Vec2 pixel) { return Vec3{pixel.x - 16, 0, -16} / (pixel.y - 16); }

/// One triangle of ground with a corner behind the eye, on which uv is (x / 2, -z / 4).
Mesh ground() {
    MeshData mesh = {.positions = {{0, 0, 30}, {40, 0, -20}, {-40, 0, -20}}};
    for (const Vec3 p : mesh.positions) mesh.uvs.push_back({p.x / 2, -p.z / 4});
    return Mesh(std::move(mesh));
}

struct Extras {
    float first;
    Vec3 place;
    Vec2 uv;
};

}  // namespace

TEST_CASE("a clipped triangle's attributes and derivatives are what rays through the pixels find") {
    in_both_pipelines([](const FrameOptions& options) {
        Frame frame(32, 32, options);
        const View view = frame.view(level);
        const auto at = [&](const auto& read) { return read_at(view, ground(), 21, 26, read); };

        // At (21.5, 26.5), y - 16 is 10.5. Snapping moves the clipped corners by up to 1/512 pixel.
        const Vec3 hit = ground_under({21.5f, 26.5f}), dx = {1 / 10.5f, 0, 0}, dy = hit * (-1 / 10.5f);
        const auto uv_of = [](Vec3 p) { return Vec2{p.x / 2, -p.z / 4}; };
        CHECK(distance(at([](const Fragment& f) { return f.position(); }), hit) < 1e-3f);
        CHECK(distance(at([](const Fragment& f) { return f.position_dx(); }), dx) < 1e-4f);
        CHECK(distance(at([](const Fragment& f) { return f.position_dy(); }), dy) < 1e-4f);
        const Uv uv = at([](const Fragment& f) { return f.uv(); });
        CHECK(distance(uv.value, uv_of(hit)) < 1e-3f);
        CHECK(distance(uv.dx, uv_of(dx)) < 1e-4f);
        CHECK(distance(uv.dy, uv_of(dy)) < 1e-4f);

        // The first vertex's weight runs from 0 at z = -20 to 1 at z = 30, and the other two differ by x / 40.
        const float first = (hit.z + 20) / 50;
        const Vec3 weights = {first, (1 - first + hit.x / 40) / 2, (1 - first - hit.x / 40) / 2};
        CHECK(distance(at([](const Fragment& f) { return f.barycentric(); }), weights) < 1e-4f);

        // At distance d along the view, depth is f (d - n) / (d (f - n)).
        const float depth = 50 * (-hit.z - 0.5f) / (-hit.z * 49.5f);
        CHECK(std::abs(at([](const Fragment& f) { return f.depth(); }) - depth) < 1e-4f);
        CHECK(std::abs(frame.depth(21, 26) - depth) < 1e-4f);
    });
}

TEST_CASE("a sliver from behind the eye to far away keeps its texture in place") {
    in_both_pipelines([](const FrameOptions& options) {
        // 4,000 times as long as it is wide, and under the center of pixel (400, 400).
        const Vec3 hit = Vec3{400.5f - 256, 0, -256} / (400.5f - 256);
        const Mesh sliver({.positions = {{hit.x, 0, 100}, {hit.x + 0.025f, 0, -100}, {hit.x - 0.025f, 0, -100}}});
        Frame frame(512, 512, options);
        Camera camera = level;
        camera.near_plane = 0.1f;
        camera.far_plane = 400;
        const Vec3 found =
            read_at(frame.view(camera), sliver, 400, 400, [](const Fragment& f) { return f.position(); });
        CHECK(distance(found, hit) < 0.002f);  // a third of a pixel
    });
}

TEST_CASE("affine interpolation is linear on the screen") {
    in_both_pipelines([](const FrameOptions& options) {
        // A wall from w = 1 at the left edge to w = 3 at the right. Pixel 0 of 2 is a quarter of the way across the
        // screen, which is (1/4 / 3) / (3/4 / 1 + 1/4 / 3) = 1/10 of the way along the wall.
        const Mesh wall({.positions = {{-1, -3, -1}, {3, 1, -3}, {-1, 5, -1}}, .uvs = {{0, 0}, {1, 0}, {0, 0}}});
        Frame frame(2, 2, options);
        const auto u = [](const Fragment& f) { return f.uv().value.x; };
        CHECK(read_at(frame.view(level), wall, 0, 0, u) == doctest::Approx(0.1));
        CHECK(read_at(frame.view(level), wall, 0, 0, u, {.perspective_correct = false}) == doctest::Approx(0.25));
    });
}

TEST_CASE("a normal stays at right angles to a stretched or mirrored surface") {
    in_both_pipelines([](const FrameOptions& options) {
        MeshData data = quad().data();
        data.normals.assign(4, {1, 1, 0});
        Frame frame(4, 4, options);
        const auto normal_under = [&](Vec3 stretch) {
            return read_at(frame.view(), Mesh(data), 2, 2, [](const Fragment& f) { return f.normal(); },
                           {.model = scale(stretch)});
        };
        CHECK(distance(normal_under({2, 1, 1}), Vec3{1, 2, 0} / std::sqrt(5.f)) < 1e-6f);
        CHECK(distance(normal_under({-2, 1, 1}), Vec3{-1, 2, 0} / std::sqrt(5.f)) < 1e-6f);
    });
}

TEST_CASE("a normal's derivatives are those of the unit vector") {
    in_both_pipelines([](const FrameOptions& options) {
        // The normal is (x, 0, 2) before it is normalized, so at x = 3/2 it is (3, 0, 4) / 5, and turning toward
        // (4, 0, -3) / 5 at 2 / (x^2 + 4) = 8/25 radians for each pixel.
        MeshData data = rectangle(0, 0, 4, 1).data();
        data.normals = {{0, 0, 2}, {4, 0, 2}, {4, 0, 2}, {0, 0, 2}};
        Frame frame(4, 1, options);
        const View view = frame.view(pixel_camera(frame));
        CHECK(distance(read_at(view, Mesh(data), 1, 0, [](const Fragment& f) { return f.normal_dx(); }),
                       Vec3{0.8f, 0, -0.6f} * 0.32f) < 1e-6f);
        CHECK(distance(read_at(view, Mesh(data), 1, 0, [](const Fragment& f) { return f.normal_dy(); }), Vec3{}) <
              1e-6f);
    });
}

TEST_CASE("vertex colors are mixed, and a mesh without colors or uv is white at (0, 0)") {
    in_both_pipelines([](const FrameOptions& options) {
        Frame frame(4, 4, options);
        const View view = frame.view(pixel_camera(frame));
        const auto color = [](const Fragment& f) { return f.color(); };

        // (1.5, 0.5) is 3/8 of the way to the green corner and 1/8 of the way to the blue one.
        MeshData data = {.positions = {{0, 0, 0}, {4, 0, 0}, {0, 4, 0}}};
        CHECK(read_at(view, Mesh(data), 1, 0, color) == white);
        CHECK(read_at(view, Mesh(data), 1, 0, [](const Fragment& f) { return f.uv().value; }) == Vec2{});
        data.colors = {red, green, with_alpha(blue, 0)};
        CHECK(distance(read_at(view, Mesh(data), 1, 0, color), Color{0.5f, 0.375f, 0.125f, 0.875f}) < 1e-6f);
    });
}

TEST_CASE("a vertex shader places the vertices, and its varyings reach both widths in perspective") {
    in_both_pipelines([](const FrameOptions& options) {
        Frame frame(32, 32, options);
        const View view = frame.view(level);

        // The mesh is a tenth of the size, and the shader scales it up.
        MeshData small = ground().data();
        for (Vec3& position : small.positions) position /= 10;
        const auto enlarge = [&](const Vertex& v) {
            const Vec3 p = v.position * 10;
            return ShadedVertex{view.clip_from_world() * Vec4{p.x, p.y, p.z, 1}, Extras{7, p, {p.z, p.x}}};
        };
        const Vec2 pixel = {21.5f, 26.5f};
        const Vec3 hit = ground_under(pixel);
        int checked = 0;
        const auto check = [&](float first, Vec3 place, const Uv& uv) {
            CHECK(first == 7);
            CHECK(distance(place, hit) < 1e-3f);
            CHECK(distance(uv.dx, {0, 1 / 10.5f}) < 1e-4f);
            CHECK(distance(uv.dy, Vec2{hit.z, hit.x} / -10.5f) < 1e-4f);
            ++checked;
        };
        const Shader plain = [&](const Fragment& f) {
            if (f.pixel() == pixel)
                check(f.varyings<Extras>().first, f.varying(&Extras::place), f.varying_uv(&Extras::uv));
            return white;
        };
        const Shader packed = wide([&](const Fragments& f) {
            for (int i = 0; i < f.size(); ++i) {
                if (f.pixel()[i] == pixel)
                    check(f.varying(&Extras::first)[i], f.varying(&Extras::place)[i], f.varying_uv(&Extras::uv)[i]);
            }
            return Colors(white);
        });
        for (const Shader& shader : {plain, packed})
            view.draw(Mesh(small), shader.with_vertex_shader(enlarge), {.depth_test = Compare::always});
        CHECK(checked == 2);
        CHECK_ERROR(view.draw(ground(), plain, {.depth_test = Compare::always}), "with_vertex_shader");
    });
}

TEST_CASE("a full-screen shader sees the view's uv and each pixel's ray, and can stay behind what is drawn") {
    in_both_pipelines([](const FrameOptions& options) {
        Frame frame(4, 2, options);
        const View view = frame.view(level, {.rect = Rect{2, 0, 2, 2}});
        view.fill([](const Fragment& f) {
            return Color{f.uv().value.x, f.uv().value.y, normalize(f.position() - f.eye()).y};
        });
        // The top right pixel looks along (1/2, 1/2, -1), whose unit vector has y = 1 / sqrt 6.
        CHECK(frame.image().at(3, 0) == to_rgba8({0.75f, 0.75f, 0.4082f}));
        CHECK(frame.image().at(2, 1) == to_rgba8({0.25f, 0.25f, 0}));
        CHECK(frame.image().at(1, 0) == Rgba8{});

        frame.view(pixel_camera(frame)).draw(rectangle(0, 0, 3, 1), Unlit{red});
        frame.view().fill(Unlit{blue}, {.depth_test = Compare::less_equal});
        CHECK(as_text(frame) == rows({"rrrb", "bbbb"}));
    });
}

}  // namespace multum::test
