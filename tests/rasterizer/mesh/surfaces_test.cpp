#include "multum/shapes.hpp"
#include "support/checks.hpp"

using namespace multum;

namespace {

/// By the divergence theorem. It is right only if the mesh is closed and all its fronts face out.
double volume_of(const Mesh& mesh) {
    const Vec3 apex = {0.3f, -2, 0.7f};
    double volume = 0;
    for (std::size_t i = 0; i < mesh.indices().size(); i += 3) {
        const auto corner = [&](std::size_t k) { return mesh.positions()[mesh.indices()[i + k]] - apex; };
        volume += dot(corner(0), cross(corner(1), corner(2))) / 6;
    }
    return volume;
}

/// Checks that each triangle's normals agree with its winding, and that its texture is not mirrored.
void check_fronts(const Mesh& mesh) {
    int wrong = 0;
    for (std::size_t i = 0; i < mesh.indices().size(); i += 3) {
        const auto at = mesh.indices().subspan(i, 3);
        const auto p = mesh.positions();
        const Vec3 front = normalize(cross(p[at[1]] - p[at[0]], p[at[2]] - p[at[0]]));
        const Vec2 a = mesh.uvs()[at[1]] - mesh.uvs()[at[0]], b = mesh.uvs()[at[2]] - mesh.uvs()[at[0]];
        for (const std::uint32_t corner : at)
            wrong += dot(mesh.normals()[corner], front) > 0.9f && a.x * b.y > a.y * b.x ? 0 : 1;
    }
    CHECK(wrong == 0);
}

}  // namespace

TEST_CASE("the round shapes enclose their volumes, and face out") {
    // A polygon of 64 sides has 0.16% less area than its circle, and one of 32 has 0.64% less.
    CHECK(volume_of(cylinder()) == doctest::Approx(2 * pi * (1 - 0.0016)).epsilon(1e-4));
    CHECK(volume_of(torus(0.25f)) == doctest::Approx(2 * pi * 0.75 * pi * 0.0625 * (1 - 0.008)).epsilon(1e-4));
    CHECK(volume_of(sphere()) == doctest::Approx(4 * pi / 3).epsilon(0.005));
    for (const Mesh& mesh : {cylinder(32, 3), torus(), sphere()}) check_fronts(mesh);
    CHECK(cylinder(5, 2, Ends::open).triangle_count() == 20);
    CHECK(cylinder(5, 2).triangle_count() == 30);

    // The middle of the map faces +z.
    const Mesh ring = torus(0.25f, 4, 4);
    CHECK(ring.uvs()[12] == Vec2{0.5f, 0.5f});
    CHECK(ring.positions()[12] == Vec3{0, 0, 1});
}

TEST_CASE("a parametric surface has its function's normals, at seams and poles too") {
    const Mesh ball = parametric_surface(9, 6, [](Vec2 uv) {
        CHECK((uv.x >= 0 && uv.x <= 1 && uv.y >= 0 && uv.y <= 1));
        const float radius = std::sin(pi * uv.y);  // not quite 0 at the top
        return Vec3{radius * std::sin(2 * pi * uv.x), -std::cos(pi * uv.y), radius * std::cos(2 * pi * uv.x)} * 1e-12f;
    });
    REQUIRE(ball.positions().size() == 70);
    for (std::size_t i = 0; i < 70; ++i) CHECK(test::distance(ball.normals()[i], ball.positions()[i] * 1e12f) < 0.01f);
    CHECK(parametric_surface(2, 2, [](Vec2) { return Vec3{}; }).triangle_count() == 0);
}

TEST_CASE("a bicubic patch weighs its control points by Bernstein's polynomials") {
    std::array<Vec3, 16> points;
    for (int i = 0; i < 16; ++i)
        points[i] = {static_cast<float>(i & 3), static_cast<float>(i >> 2), i == 9 ? 1.f : 0.f};
    const Mesh patch = bicubic_patch(points, 4);
    // Point 9 is in column 1 and row 2, so z = 3u(1-u)^2 3v^2(1-v). At (1/4, 1/2) that is 27/64 times 3/8, and its
    // slopes along x = 3u and y = 3v are (9/16)(3/8)/3 and (27/64)(3/4)/3.
    CHECK(patch.uvs()[11] == Vec2{0.25f, 0.5f});
    CHECK(test::distance(patch.positions()[11], Vec3{0.75f, 1.5f, 81 / 512.f}) < 1e-6f);
    CHECK(test::distance(patch.normals()[11], normalize(Vec3{-9 / 128.f, -27 / 256.f, 1})) < 1e-4f);
    check_fronts(bicubic_patch(points));
}

TEST_CASE("a height field is laid out like a map") {
    // y = (x + 1) + 2 (z + 1)
    const float heights[] = {0, 1, 2, 4, 5, 6};
    const Mesh ground = height_field(3, 2, heights);
    REQUIRE(ground.triangle_count() == 4);
    for (std::size_t i = 0; i < 6; ++i) {
        const Vec3 p = ground.positions()[i];
        CHECK(p.y == p.x + 2 * p.z + 3);
        CHECK(ground.uvs()[i] == Vec2{(1 + p.x) / 2, (1 - p.z) / 2});
        CHECK(test::distance(ground.normals()[i], normalize(Vec3{-1, 1, -2})) < 1e-6f);
    }
    check_fronts(ground);

    Image image(2, 2);
    image.at(1, 0) = {255, 255, 0};
    CHECK(test::distance(height_field(image, 3).positions()[3], Vec3{1, 2, -1}) < 1e-6f);
}

TEST_CASE("a transformed mesh keeps its normals square to it, and its fronts outside") {
    const Mesh slanted({.positions = {{0, 0, 0}}, .normals = {{1, 1, 0}}, .topology = Topology::points});
    const Mesh stretched = transformed(slanted, translate({1, 2, 3}) * scale({2, 1, 1}));
    CHECK(stretched.positions()[0] == Vec3{1, 2, 3});
    CHECK(test::distance(stretched.normals()[0], Vec3{1, 2, 0} / std::sqrt(5.f)) < 1e-6f);

    const Mesh mirrored = transformed(cube(), scale({-2, 1, 3}));
    CHECK(volume_of(mirrored) == doctest::Approx(48));
    for (std::size_t i = 0; i < 24; ++i) CHECK(dot(mirrored.normals()[i], mirrored.positions()[i]) > 0);
}

TEST_CASE("joined meshes keep their shapes, and fill in the colors and uv that they lack") {
    const Mesh bare({.positions = {{0.3f, -2, 0.7f}, {1, 0, 0}, {0, 1, 0}}});
    const Mesh all = joined({bare, painted(cube(), {1, 0, 0}), Mesh(MeshData{}), transformed(cube(), scale(2)), bare});
    CHECK(volume_of(all) == doctest::Approx(8 + 64));
    REQUIRE(all.colors().size() == 54);
    CHECK(test::count(all.colors().subspan(3, 24), Color{1, 0, 0}) == 24);
    CHECK(test::count(all.colors(), gray(1)) == 30);
    CHECK(all.uvs()[5] == Vec2{1, 1});
    CHECK(all.uvs()[53] == Vec2{});
    CHECK(joined({quad(), quad()}).colors().empty());
    CHECK(joined({}).triangle_count() == 0);
}

TEST_CASE("shapes refuse numbers that make no mesh") {
    const float heights[] = {0, 1, 2, 3, std::nanf(""), 5};
    CHECK_ERROR(cylinder(2), "a cylinder of 2 slices");
    CHECK_ERROR(torus(0.6f), "radius 0.6");
    CHECK_ERROR(torus(0.2f, 100000, 100000), "at most 100000000 triangles");
    CHECK_ERROR(bicubic_patch({}, 0), "0 steps");
    CHECK_ERROR(height_field(2, 2, heights), "needs 4 heights, not 6");
    CHECK_ERROR(height_field(1, 6, heights), "1 columns");
    CHECK_ERROR(height_field(3, 2, heights), "NaN");
    CHECK_ERROR(transformed(cube(), translate({heights[4], 0, 0})), "NaN");
    CHECK_ERROR(joined({cube(), Mesh({.positions = {{0, 0, 0}}, .topology = Topology::points})}), "part 1");
}
