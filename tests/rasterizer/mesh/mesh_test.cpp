#include "multum/shapes.hpp"
#include "support/checks.hpp"

namespace multum::test {
namespace {

/// By the divergence theorem: positive only if the triangles face outward.
float volume_of(const Mesh& mesh) {
    float sum = 0;
    const auto corner = [&](std::size_t i) { return mesh.positions()[mesh.indices()[i]]; };
    for (std::size_t i = 0; i < mesh.indices().size(); i += 3)
        sum += dot(corner(i), cross(corner(i + 1), corner(i + 2)));
    return sum / 6;
}

}  // namespace

TEST_CASE("a mesh works out its bounds, and normals weighted by area") {
    // A triangle of area 3 that faces +z meets one of area 4 that faces +y.
    const Mesh mesh(
        {.positions = {{0, 0, 0}, {2, 0, 0}, {0, 3, 0}, {0, 0, 4}, {-1, 7, 1}}, .indices = {0, 1, 2, 0, 3, 1}});
    CHECK(mesh.triangle_count() == 2);
    CHECK(distance(mesh.normals()[0], {0, 0.8f, 0.6f}) < 1e-6f);
    CHECK(mesh.normals()[3] == Vec3{0, 1, 0});
    CHECK(mesh.normals()[4] == Vec3{0, 0, 1});
    CHECK((mesh.bounds() == Bounds{{-1, 0, 0}, {2, 7, 4}}));
    CHECK(mesh.uvs().empty());
    CHECK(Mesh(mesh.data()).positions().size() == 5);
}

TEST_CASE("a bad mesh says what is wrong") {
    const std::vector<Vec3> three(3);
    CHECK_ERROR(Mesh({.positions = three, .indices = {0, 1, 40}}),
                "index 40 of triangle 0 is past the mesh's 3 vertices");
    CHECK_ERROR(Mesh({.positions = three, .indices = {0, 1}}), "multiple of 3");
    CHECK_ERROR(Mesh({.positions = three, .topology = Topology::lines}), "multiple of 2");
    CHECK_ERROR(Mesh({.positions = three, .uvs = {{0, 0}}}), "3 positions but 1 uv");
    CHECK_ERROR(Mesh({.positions = {{}, {0, INFINITY, 0}, {}}}), "position of vertex 1 is NaN or infinite");
    CHECK_ERROR(sphere(2, 2), "at least 3");
}

TEST_CASE("the cube and the sphere are closed, face outward, and wear their textures unmirrored") {
    CHECK(volume_of(cube()) == doctest::Approx(8));
    CHECK(volume_of(sphere(128, 64)) == doctest::Approx(4 * pi / 3).epsilon(0.002));  // flat faces cut off a little
    for (const Mesh& mesh : {quad(), cube(), sphere(8, 4)}) {
        const auto index = mesh.indices();
        for (std::size_t i = 0; i < index.size(); i += 3) {
            const Vec2 u = mesh.uvs()[index[i + 1]] - mesh.uvs()[index[i]],
                       v = mesh.uvs()[index[i + 2]] - mesh.uvs()[index[i]];
            const Vec3 a = mesh.positions()[index[i]];
            CHECK(u.x * v.y - u.y * v.x > 0);
            CHECK(dot(cross(mesh.positions()[index[i + 1]] - a, mesh.positions()[index[i + 2]] - a),
                      mesh.normals()[index[i]]) > 0);
        }
    }
}

}  // namespace multum::test
