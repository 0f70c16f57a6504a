#include "terrain/terrain.hpp"

#include <map>
#include <tuple>

#include "framework/rehearsal.hpp"
#include "multum/file.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"
#include "support/golden.hpp"
#include "support/statistics.hpp"
#include "terrain/details.hpp"

using namespace multum;
using namespace multum::demos;

namespace {

Rehearsal small_terrain(Arguments arguments = {}) {
    if (!arguments.has("--resolution")) arguments.add("--resolution", "64");
    return Rehearsal(terrain_demo(), {.height = 90, .arguments = std::move(arguments)});
}

/// From straight above, `meters` across.
Image map_view(const TerrainDemo& demo, Vec3 center, float meters, int side) {
    Frame frame(side, side);
    const Vec3 ground = {center.x, demo.land.height_under(center), center.z};
    demo.draw_land(frame.view({.eye = ground + Vec3{0, 150, 0},
                               .target = ground,
                               .up = {0, 0, -1},
                               .far_plane = 500,
                               .orthographic_height = meters}));
    return frame.image();
}

}  // namespace

TEST_CASE("golden: the terrain") {
    Rehearsal terrain = small_terrain();
    test::check_golden("terrain", terrain.image());
    terrain.play("0 key 2\n0 key f\n0 key m\n0.2 end");
    test::check_golden("terrain_classic", terrain.image());
}

TEST_CASE("the cured terrain keeps its brightness to 1%, and the classic one loses its contrast") {
    Rehearsal terrain = small_terrain();
    const auto& demo = terrain.demo<TerrainDemo>();
    CHECK(demo.layers().size() >= 4);

    const auto view_in_mode = [&](const char* keys, Vec3 center) {
        terrain.play(keys);
        return map_view(demo, center, 240, 96);
    };
    for (const Vec3 center : {Vec3{0, 0, 0}, Vec3{200, 0, 250}, Vec3{-280, 0, -100}}) {
        const Image plain = view_in_mode("0 key 1", center), cured = view_in_mode("0 key 3", center);
        CHECK(cured != plain);
        CHECK(std::abs(test::mean_brightness(cured) / test::mean_brightness(plain) - 1) < 0.01);

        // 40% of the noise lies over everything.
        const double washed_out =
            0.6 * test::mean_brightness(plain) + 0.4 * test::mean_brightness(terrain::paint_noise(64));
        CHECK(std::abs(test::mean_brightness(view_in_mode("0 key 2", center)) - washed_out) < 1);
    }
}

TEST_CASE("hex-tiling at least halves the autocorrelation of each of the terrain's layers") {
    Rehearsal terrain = small_terrain();
    for (DetailLayer layer : terrain.demo<TerrainDemo>().layers()) {
        const auto at_period = [&](std::optional<HexTilingOptions> hexagons) {
            Frame frame(96, 96);
            frame.view().fill(
                Unlit{with_detail(0.5f, {{.texture = layer.texture, .repeats = {4, 4}, .hex_tiling = hexagons}})});
            return std::max(test::autocorrelation(frame.image(), 24, 0), test::autocorrelation(frame.image(), 0, 24));
        };
        CHECK(at_period({}) > 0.99);
        CHECK(at_period(layer.hex_tiling) < 0.25);
    }
}

TEST_CASE("a user's pictures make the terrain, and h shows their repeat") {
    const test::CurrentFolder folder;
    save_image(Image(6, 3, Rgba8{51, 51, 51}), "heights.png");
    save_image(Image(2, 2, Rgba8{10, 120, 60}), "colors.ppm");
    save_image(Image(1, 1, Rgba8{0, 0, 0}), "mask.ppm");
    Rehearsal terrain = small_terrain({{"HEIGHTS", "heights.png"},
                                       {"COLORS", "colors.ppm"},
                                       {"--mask", "mask.ppm"},
                                       {"--relief", "500"},
                                       {"--sea", "0.1"}});
    const auto& demo = terrain.demo<TerrainDemo>();
    CHECK(demo.land.size == Vec2{1400, 700});
    CHECK(demo.land.height_under({}) == doctest::Approx((0.2 - 0.1) * 500));

    // All is grass, whose tile is 30 meters: 24 pixels here.
    const double with_hexagons = test::autocorrelation(map_view(demo, {}, 120, 96), 24, 0);
    terrain.play("0 key h");
    const double without = test::autocorrelation(map_view(demo, {}, 120, 96), 24, 0);
    CHECK(without > 0.9);
    CHECK(with_hexagons < without / 2);

    terrain.play("0 key 1");
    CHECK(map_view(demo, {}, 10, 1).at(0, 0) == Rgba8{10, 120, 60});
    CHECK_ERROR(TerrainDemo({{"--resolution", "100"}}), "--resolution is '100'");
    CHECK_ERROR(TerrainDemo({{"--resolution", "32"}, {"--rock", "missing.png"}}), "missing.png");
}

TEST_CASE("the terrain keeps all 16 bits of a height") {
    const test::CurrentFolder folder;
    save_bytes("P2 1 1 65535 13200", "heights.pgm");  // as a byte, 51, which would be 400 meters
    const TerrainDemo demo({{"HEIGHTS", "heights.pgm"}, {"--relief", "2000"}, {"--sea", "0"}, {"--resolution", "32"}});
    CHECK(demo.land.height_under({}) == doctest::Approx(13200. / 65535 * 2000));
}

TEST_CASE("the terrain's mesh coarsens with distance, and has no cracks") {
    const terrain::Land land = terrain::make_island({.cells = 128});
    terrain::Chunks chunks(land.mesh(), 128);
    for (const auto& [eye, reach] : {std::pair{Vec3{300, 40, 350}, 110.f}, std::pair{Vec3{-610, 0, 20}, 15.f}}) {
        chunks.update(eye, reach);
        // A sheet is whole if each edge is walked once in each direction, but for those on its rim. And no triangle
        // folds over if their areas, seen from above, are all positive.
        std::map<std::tuple<float, float, float, float, float, float>, int> walks;
        std::size_t fewest = 1000, most = 0;
        int folded = 0, cracks = 0;
        for (const Mesh& mesh : chunks.all()) {
            fewest = std::min(fewest, mesh.triangle_count());
            most = std::max(most, mesh.triangle_count());
            for (std::size_t i = 0; i < mesh.indices().size(); ++i) {
                const auto corner = [&](std::size_t n) {
                    return mesh.positions()[mesh.indices()[i - i % 3 + (i + n) % 3]];
                };
                const Vec3 a = corner(0), b = corner(1);
                folded += cross(b - a, corner(2) - a).y <= 0;
                const bool on_rim = (a.x == b.x && std::abs(a.x) == 700) || (a.z == b.z && std::abs(a.z) == 700);
                if (!on_rim) ++walks[{a.x, a.y, a.z, b.x, b.y, b.z}];
            }
        }
        for (const auto& [edge, count] : walks) {
            const auto [ax, ay, az, bx, by, bz] = edge;
            cracks += count != 1 || !walks.contains({bx, by, bz, ax, ay, az});
        }
        CHECK(cracks == 0);
        CHECK(folded == 0);
        CHECK(fewest == 8);
        CHECK(most > 100);
    }
}

TEST_CASE("the flight obeys its keys, and stays above the ground") {
    Rehearsal terrain = small_terrain({{"--resolution", "32"}});
    const auto& demo = terrain.demo<TerrainDemo>();
    const terrain::Flight start = demo.flight;

    terrain.play("0 key space\n0.2 end");
    CHECK(demo.flight.position == start.position);
    const Image still = terrain.image();
    terrain.play("0 key m");
    CHECK(test::mean_brightness(terrain.image()) < test::mean_brightness(still));

    terrain.play("0 key space\n0 key right 0.5\n0 key w 0.5");
    CHECK_FALSE(demo.flight.autopilot);
    CHECK((demo.flight.heading - start.heading).in_degrees() == doctest::Approx(25));
    CHECK(demo.flight.speed == doctest::Approx(start.speed + 20));

    terrain.play("0 key down 1.5\n2 end");
    const float ground = std::max(demo.land.height_under(demo.flight.position), 0.f);
    CHECK(demo.flight.position.y == doctest::Approx(ground + terrain::Flight::least_clearance).epsilon(0.02));

    terrain.play("0 key r");
    CHECK(demo.flight.autopilot);
    CHECK(test::distance(demo.flight.position, start.position) < 1);
}
