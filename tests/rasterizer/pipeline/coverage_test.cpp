// Which pixels are drawn: the fill rule, culling, clipping, lines and points.

#include "support/canvas.hpp"
#include "support/random.hpp"

namespace multum::test {
namespace {

std::string coverage_of(const FrameOptions& options, int width, int height, const Mesh& mesh,
                        const DrawOptions& how = {}) {
    Frame frame(width, height, options);
    frame.view(pixel_camera(frame)).draw(mesh, Unlit{}, how);
    return as_text(frame);
}

Mesh lines(std::vector<Vec3> ends) { return Mesh({.positions = std::move(ends), .topology = Topology::lines}); }

/// Cells of two triangles, whose corners are at `corner_at(column, row)`.
template <class CornerAt>
Mesh net(int side, const CornerAt& corner_at) {
    MeshData mesh;
    for (int row = 0; row <= side; ++row) {
        for (int column = 0; column <= side; ++column) {
            mesh.positions.push_back(corner_at(static_cast<float>(column), static_cast<float>(row)));
            const auto here = static_cast<std::uint32_t>(row * (side + 1) + column), below = here + side + 1;
            if (row < side && column < side)
                mesh.indices.insert(mesh.indices.end(), {here, below, here + 1, here + 1, below, below + 1});
        }
    }
    return Mesh(std::move(mesh));
}

const DrawOptions see_through = {.blend = Blend::over, .depth_test = Compare::always};
const Unlit half_white = {white, 0.5f};
constexpr Rgba8 drawn_once = {128, 128, 128, 255};

}  // namespace

TEST_CASE("a center on an edge belongs to the triangle whose top or left edge it is") {
    in_both_pipelines([](const FrameOptions& options) {
        // Every edge runs through pixel centers. The diagonal is the lower triangle's left edge.
        Frame frame(6, 6, options);
        const View view = frame.view(pixel_camera(frame));
        view.draw(triangles({{0.5f, 0.5f, 0}, {4.5f, 0.5f, 0}, {0.5f, 4.5f, 0}}), Unlit{red});
        view.draw(triangles({{4.5f, 0.5f, 0}, {0.5f, 4.5f, 0}, {4.5f, 4.5f, 0}}), Unlit{green});
        CHECK(as_text(frame) == rows({"rrrr..",  //
                                      "rrrg..", "rrgg..", "rggg..", "......", "......"}));
    });
}

TEST_CASE("vertices snap to 1/256 pixel") {
    in_both_pipelines([](const FrameOptions& options) {
        // A left edge a quarter of a step past the center snaps onto it; at three quarters it snaps beyond.
        CHECK(coverage_of(options, 4, 1, rectangle(1.5f + 0.25f / 256, 0, 3, 1)) == rows({".##."}));
        CHECK(coverage_of(options, 4, 1, rectangle(1.5f + 0.75f / 256, 0, 3, 1)) == rows({"..#."}));
    });
}

TEST_CASE("shared edges have no holes and no double hits") {
    in_both_pipelines([](const FrameOptions& options) {
        Random random(1);
        const auto hair = [&] { return static_cast<float>(random.whole(-2, 2)) / 300; };

        // Corners on pixel centers or a hair off them. The outer ring lies beyond the guard band, so it is clipped.
        const auto spread = [&](float i) { return (i == 0 ? -5000 : i == 12 ? 7000 : 7 * i - 6.5f) + hair(); };
        Frame frame(80, 80, options);
        frame.view(pixel_camera(frame))
            .draw(net(12,
                      [&](float x, float y) {
                          return Vec3{spread(x), spread(y), 0.5f};
                      }),
                  half_white, see_through);
        CHECK(count_of(frame, drawn_once) == 80 * 80);

        // A rough net on the ground, seen from above it, that runs through the near plane and behind the eye.
        frame.clear();
        const Mesh ground = net(14, [&](float x, float z) {
            return Vec3{3 * x - 21 + random.between(-0.7f, 0.7f), 0, 3 * z - 21 + random.between(-0.7f, 0.7f)};
        });
        frame.view({.eye = {0, 0.2f, 0}, .target = {0.1f, 0, -0.2f}, .fov = degrees(70), .near_plane = 0.05f})
            .draw(ground, half_white, see_through);
        CHECK(count_of(frame, drawn_once) == 80 * 80);
    });
}

TEST_CASE("counter-clockwise is the front") {
    in_both_pipelines([](const FrameOptions& options) {
        const Mesh front = rectangle(0, 0, 1, 1), back = rectangle(2, 0, 1, 1);
        for (const auto& [cull, expected] : {std::pair{Cull::none, "gr"}, {Cull::back, "g."}, {Cull::front, ".r"}}) {
            Frame frame(2, 1, options);
            for (const Mesh& mesh : {front, back}) {
                frame.view(pixel_camera(frame))
                    .draw(mesh, [](const Fragment& f) { return f.front_facing() ? green : red; }, {.cull = cull});
            }
            CHECK(as_text(frame) == rows({expected}));
        }
    });
}

TEST_CASE("a floor that runs behind the eye is drawn up to the horizon, even when culled") {
    in_both_pipelines([](const FrameOptions& options) {
        Frame frame(4, 4, options);
        frame.view({.eye = {0, 1, 0}, .target = {0, 1, -1}, .fov = degrees(90)})
            .draw(quad(), Unlit{}, {.model = rotate(degrees(-90), {1, 0, 0}) * scale(50), .cull = Cull::back});
        CHECK(as_text(frame) == rows({"....", "....", "####", "####"}));
    });
}

TEST_CASE("the near and far planes cut a triangle") {
    in_both_pipelines([](const FrameOptions& options) {
        // Depth runs from -1/2 at x = 0 to 3/2 at x = 8, so it is from 0 to 1 between x = 2 and 6.
        const Mesh ramp = triangles({{0, -9, -0.5f}, {0, 9, -0.5f}, {8, 0.5f, 1.5f}});
        CHECK(coverage_of(options, 8, 1, ramp, {.depth_test = Compare::always}) == rows({"..####.."}));
    });
}

TEST_CASE("vertices far beyond 32767 pixels fill the view and nothing else") {
    in_both_pipelines([](const FrameOptions& options) {
        for (const float far : {4e4f, 1e9f, 1e30f}) {
            Frame frame(5, 4, options);
            frame.view({.orthographic_height = 2}, {.rect = Rect{1, 1, 3, 2}})
                .draw(triangles({{-far, -far, 0}, {3 * far, -far, 0}, {-far, 3 * far, 0}}), Unlit{});
            CHECK(as_text(frame) == rows({".....", ".###.", ".###.", "....."}));
        }
    });
}

TEST_CASE("the widest frame's edges are as exact as the narrowest's") {
    in_both_pipelines([](const FrameOptions& options) {
        // The slanted edge crosses the centers' row at x = 12288.
        Frame frame(max_image_side, 1, options);
        frame.view(pixel_camera(frame)).draw(triangles({{0, 2, 0}, {16384, 0, 0}, {0, 0, 0}}), Unlit{});
        CHECK(count_of(frame, {255, 255, 255, 255}) == 12288);
    });
}

TEST_CASE("a line covers one pixel for each step along its major axis") {
    in_both_pipelines([](const FrameOptions& options) {
        // At the centers x = 0.5, 1.5 and so on, y = x / 2 is 0.25, 0.75, 1.25 and so on.
        CHECK(coverage_of(options, 6, 3, lines({{0, 0, 0}, {6, 3, 0}})) == rows({"##....", "..##..", "....##"}));
        CHECK(coverage_of(options, 2, 4, lines({{2, 0, 0}, {0, 4, 0}})) == rows({".#", ".#", "#.", "#."}));
        CHECK(coverage_of(options, 4, 4, lines({{1, 2, 0}, {3, 2, 0}}), {.line_width = 2}) ==
              rows({"....", ".##.", ".##.", "...."}));
    });
}

TEST_CASE("a line from 1e20 away is clipped to a short diagonal") {
    in_both_pipelines([](const FrameOptions& options) {
        Frame frame(16, 16, options);
        frame.view(pixel_camera(frame)).draw(lines({{-1e20f, -1e20f, 0}, {10, 10, 0}}), Unlit{});
        CHECK(count_of(frame, {255, 255, 255, 255}) == 10);
        for (int i = 0; i < 10; ++i) CHECK(frame.image().at(i, i).r == 255);
    });
}

TEST_CASE("lines and points are depth-tested, and cut by the near plane") {
    in_both_pipelines([](const FrameOptions& options) {
        Frame frame(8, 3, options);
        const View view = frame.view(pixel_camera(frame));
        view.draw(rectangle(0, 0, 8, 3), Unlit{blue});
        // Depth is x / 4 - 1/2: past the near plane at x = 2, and behind the rectangle from x = 4.
        view.draw(lines({{0, 0.5f, -0.5f}, {8, 0.5f, 1.5f}}), Unlit{red});
        view.draw(Mesh({.positions = {{1, 2, 0.2f}, {4, 2, 0.7f}, {7, 2, -0.1f}}, .topology = Topology::points}),
                  Unlit{green}, {.point_size = 2});
        CHECK(as_text(frame) == rows({"bbrrbbbb", "ggbbbbbb", "ggbbbbbb"}));
    });
}

TEST_CASE("a wireframe is a triangle's three edges, and is culled with it") {
    in_both_pipelines([](const FrameOptions& options) {
        const Mesh corner = triangles({{0.5f, 0.5f, 0}, {0.5f, 4.5f, 0}, {4.5f, 0.5f, 0}});
        CHECK(coverage_of(options, 5, 5, corner, {.cull = Cull::back, .wireframe = true}) ==
              rows({"####.", "#..#.", "#.#..", "##...", "#...."}));
        CHECK(coverage_of(options, 2, 2, corner, {.cull = Cull::front, .wireframe = true}) == rows({"..", ".."}));
    });
}

TEST_CASE("a stipple's rows look like the pixels, and repeat every 32") {
    in_both_pipelines([](const FrameOptions& options) {
        Stipple pattern = {};
        pattern[1] = 0b1101u << 28 | 1;
        Frame frame(40, 40, options);
        frame.view(pixel_camera(frame)).draw(rectangle(0, 0, 40, 40), Unlit{}, {.stipple = pattern});
        const std::string row = "\n##.#" + std::string(27, '.') + "###.#....";
        CHECK(as_text(frame).substr(41, 41) == row);
        CHECK(as_text(frame).substr(33 * 41, 41) == row);
        CHECK(count_of(frame, {255, 255, 255, 255}) == 2 * 7);
        CHECK(frame.depth(2, 1) == 1);
    });
}

TEST_CASE("four samples lie at Vulkan's standard places") {
    in_both_pipelines(
        [](const FrameOptions& options) {
            // In eighths of a pixel, they are at (3, 1), (7, 3), (1, 5) and (5, 7). A square round each finds it alone.
            for (int x = 1; x < 8; x += 2) {
                for (int y = 1; y < 8; y += 2) {
                    Frame frame(1, 1, options);
                    const Vec2 center = Vec2{static_cast<float>(x), static_cast<float>(y)} / 8;
                    frame.view(pixel_camera(frame))
                        .draw(rectangle(center.x - 0.01f, center.y - 0.01f, center.x + 0.01f, center.y + 0.01f),
                              Unlit{});
                    const bool is_sample =
                        (x == 3 && y == 1) || (x == 7 && y == 3) || (x == 1 && y == 5) || (x == 5 && y == 7);
                    CHECK(frame.image().at(0, 0).r == (is_sample ? 64 : 0));
                }
            }
        },
        {.samples = 4});
}

}  // namespace multum::test
