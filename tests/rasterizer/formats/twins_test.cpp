#include "models.hpp"

using namespace multum;

namespace {

constexpr auto front_only = ModelMaterial::Sides::front;

/// Whether every part is of twins, and every normal is within 30 degrees of its own triangle's.
bool is_lit_twins(const Model& model) {
    for (const ModelPart& part : model.parts) {
        const std::vector<Vec3> p = test::corners_of(part.mesh), n = test::at_corners(part.mesh, part.mesh.normals());
        for (std::size_t i = 0; i < p.size(); ++i) {
            const Vec3* const corner = &p[i - i % 3];
            if (dot(n[i], normalize(cross(corner[1] - corner[0], corner[2] - corner[0]))) < 0.866f) return false;
        }
        if (part.material.sides != front_only) return false;
    }
    return true;
}

const std::string pane = "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nvn 0 0 1\nvn 0 0 -1\n";

}  // namespace

TEST_CASE("faces given back to back are each seen from the front alone, and lit from there") {
    for (const char* faces : {"f 1 2 3 4\nf 4 3 2 1", "s 1\nf 4 3 2 1\nf 1 2 3 4", "s off\nf 1 2 3\nf 2 1 3",
                              "f 1//1 2//1 3//1\nf 3//2 2//2 1//2", "f 1//1 2//1 3//1\nf 3//1 2//1 1//1",
                              "s 1\nf 1 2 3\nf 1 3 4\nf 4 3 2\nf 4 2 1", "s 1\nf 1 2 3 4\nf 4 3 2\nf 4 2 1",
                              "s 1\nf 1 2 3\nf 1 2 3\nf 3 2 1", "v -0 0 0\nv 2 0 0\nv 2 1 0\nf 1 2 3\nf 7 6 5",
                              "s 1\nusemtl in\nf 3 2 1\nusemtl out\nf 1 2 3"}) {
        CAPTURE(faces);
        CHECK(is_lit_twins(decode_model(pane + faces, "in")));
    }
    const std::vector<std::string> corners = {"0 0 0 0 0 1", "2 0 0 0 0 1", "0 1 0 0 0 1"},
                                   faces = {"3 2 1 0", "3 0 1 2"};
    CHECK(is_lit_twins(decode_model(test::text_ply({"x", "y", "z", "nx", "ny", "nz"}, corners, faces), "in")));
    CHECK(is_lit_twins(decode_model(test::text_ply({"x", "y", "z", "i", "j", "k"}, corners, faces), "in")));
    CHECK(is_lit_twins(decode_model(test::text_stl({{"0 0 0", "2 0 0", "0 1 0"}, {"2 0 0", "0 0 0", "0 1 0"}}), "in")));
}

TEST_CASE("each side of a doubled surface is as smooth as the surface alone, in any order of faces") {
    // An octahedron, whose smooth normals are its positions.
    const std::string vertices = "v 1 0 0\nv 0 1 0\nv -1 0 0\nv 0 -1 0\nv 0 0 1\nv 0 0 -1\ns 1\n";
    std::vector<std::string> faces;
    for (int i = 0; i < 4; ++i) {
        const std::string a = std::to_string(i + 1) + " ", b = std::to_string((i + 1) % 4 + 1) + " ";
        for (const char* pole : {"5", "6"}) {
            faces.push_back(std::string("f ").append(a).append(b).append(pole));
            faces.push_back(std::string("f ").append(b).append(a).append(pole));
        }
    }
    for (const std::size_t stride : {1, 3, 7, 11, 15}) {
        std::string file = vertices;
        for (std::size_t i = 0; i < 16; ++i) file += faces[i * stride % 16] + "\n";
        const Mesh mesh = decode_mesh(file, "in");
        CHECK(mesh.positions().size() == 12);
        const std::vector<Vec3> p = test::corners_of(mesh), n = test::at_corners(mesh, mesh.normals());
        for (std::size_t i = 0; i < p.size(); ++i) {
            const Vec3* const corner = &p[i - i % 3];
            CHECK(n[i] == p[i] * dot(corner[0], cross(corner[1], corner[2])));  // 1 outside and -1 inside
        }
    }
}

TEST_CASE("faces that have no twin are left as they are") {
    const Model mixed = decode_model(pane + "f 1 2 3\nf 1 3 4\nf 3 2 1", "in");
    REQUIRE(mixed.parts.size() == 2);
    CHECK(mixed.parts[0].mesh.triangle_count() == 2);
    CHECK(test::corners_of(mixed.parts[1].mesh) == std::vector<Vec3>{{0, 0, 0}, {2, 1, 0}, {0, 1, 0}});
    CHECK(mixed.parts[1].material.sides != front_only);

    for (const char* faces : {"f 1 2 3\nf 1 2 3", "f 1 1 2\nf 2 1 1", "v 0 0 1\nf 1 4 2\nf 1 2 5\nf 2 4 5\nf 4 1 5"}) {
        const Model model = decode_model(pane + faces, "in");
        CHECK((model.parts.size() == 1 && model.parts[0].material.sides != front_only));
    }
}
