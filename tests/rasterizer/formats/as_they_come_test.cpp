// What programs really write into OBJ, PLY and STL files.
#include "models.hpp"
#include "multum/file.hpp"
#include "support/folder.hpp"

using namespace multum;

namespace {

const std::string three_vertices = "v 0 0 0\nv 2 0 0\nv 0 1 0\n";

Model read_model(const std::string& file) { return decode_model(file, "in"); }

}  // namespace

TEST_CASE("a normal or a uv with the index 0 is missing") {
    const Mesh mesh = decode_mesh(three_vertices + "vt 1 1\nvn 1 0 0\nf 1/1/0 2/0/1 3/1/1", "in");
    CHECK(test::at_corners(mesh, mesh.normals()) == std::vector<Vec3>{{0, 0, 1}, {1, 0, 0}, {1, 0, 0}});
    CHECK(test::at_corners(mesh, mesh.uvs()) == std::vector<Vec2>{{1, 1}, {0, 0}, {1, 1}});
}

TEST_CASE("NaN in any spelling is a missing normal or color, and spoils no other") {
    for (const std::string nan : {"nan", "-NaN", "-nan(ind)", "-1.#IND00", "1.#QNAN0", "1.#INF", "-1.#J",
                                  "1.#IND00e+000", "NaNQ", "inf", "-Infinity", "1e99", "\xef\xbf\xbd"}) {
        CAPTURE(nan);
        const auto with_nan = [&](std::string text) {
            for (std::size_t at = 0; (at = text.find('?')) != std::string::npos;) text.replace(at, 1, nan);
            return text;
        };
        const std::string obj = "v 0 0 0 ? ? ?\nv 2 0 0 0.5 1 0\nv 0 1 0 0 0 0\nvn 1 0 ?\nf 1//1 2//1 3//1";
        const std::string ply =
            test::text_ply({"x", "y", "z", "nx", "ny", "nz", "r", "g", "b"},
                           {"0 0 0 ? ? ? ? ? ?", "2 0 0 0 0 1 0.5 1 0", "0 1 0 0 0 1 0 0 0"}, {"3 0 1 2"});
        for (const std::string& file : {obj, ply}) {
            const Mesh mesh = decode_mesh(with_nan(file), "in");
            CHECK(mesh.normals()[0] == Vec3{0, 0, 1});
            CHECK(test::at_corners(mesh, mesh.colors()) == std::vector<Color>{gray(1), {0.5f, 1, 0}, gray(0)});
        }
        CHECK_ERROR(read_model(with_nan("v 0 0 ?")), "NaN or infinite");
    }
    CHECK(read_model("v 0 0 1.#meters\n").bounds().high.z == 1);
}

TEST_CASE("a Gaussian splat's color is its constant harmonic") {
    // sqrt(pi) times 1 / (2 sqrt(pi)) is 1/2.
    const Model model = read_model(
        test::text_ply({"x", "y", "z", "f_dc_0", "f_dc_1", "f_dc_2"}, {"0 0 0 0.886227 0 -1.772454", "1 0 0 9 9 9"}));
    CHECK(test::distance(model.points.colors.at(0), Color{0.75f, 0.5f, 0}) < 1e-6f);
    CHECK(model.points.colors.at(1) == gray(1));
    CHECK(model.warnings.size() == 1);
}

TEST_CASE("a model far from the origin keeps its shape, and says where it was") {
    const std::vector<std::string> rows = {"612344.001 5432108.002 310", "612345.3 5432108.1 310.5",
                                           "612344.2 5432109.7 311"};
    const double given[3][3] = {
        {612344.001, 5432108.002, 310}, {612345.3, 5432108.1, 310.5}, {612344.2, 5432109.7, 311}};
    const std::string obj = "v " + rows[0] + "\nv " + rows[1] + "\nv " + rows[2] + "\n";
    for (const std::string& file :
         {obj, obj + "v 0 0 0\nf 1 2 3", obj + "p 1 2 3\nv 0 0 0", test::text_stl({rows}),
          test::text_ply({"x", "y", "z"}, rows), test::text_ply({"x", "y", "z"}, rows, {"3 0 1 2"})}) {
        const Model model = read_model(file);
        const std::vector<Vec3> p =
            model.parts.empty() ? model.points.positions : test::corners_of(model.parts[0].mesh);
        for (std::size_t i = 0; i < 3; ++i) {
            const float got[] = {p.at(i).x, p.at(i).y, p.at(i).z};
            for (int axis = 0; axis < 3; ++axis)
                CHECK(std::abs(got[axis] + model.offset[axis] - given[i][axis]) < 1e-6);
        }
    }
    CHECK(decode_mesh(obj + "f 1 2 3", "in").positions()[1] == Vec3{612345.3f, 5432108.1f, 310.5f});

    for (const char* near :
         {"v 1000.1 0 0\nv 1001 0 0\nv 1000 1 0\nf 1 2 3", "v 5e6 0 0\nv 6e6 0 0\nv 5e6 1e6 0\nf 1 2 3"}) {
        CHECK(read_model(near).offset == std::array<double, 3>{});
    }
}

TEST_CASE("an OBJ's lines and points are unlit parts") {
    const std::string file =
        "mtllib m\n" + three_vertices + "vt 0 0\nusemtl red\nf 1 2 3\nl 1/1 2/1 -1/1\np 2\nl 1 9\nl 0 1\n";
    const Model model = decode_model(file, "in", {{"m", "newmtl red\nKd 1 0 0"}});
    REQUIRE(model.parts.size() == 3);
    const ModelPart &lines = model.parts[1], &points = model.parts[2];
    CHECK((lines.mesh.topology() == Topology::lines && points.mesh.topology() == Topology::points));
    CHECK(test::corners_of(lines.mesh) == std::vector<Vec3>{{0, 0, 0}, {2, 0, 0}, {2, 0, 0}, {0, 1, 0}});
    CHECK(test::corners_of(points.mesh) == std::vector<Vec3>{{2, 0, 0}});
    CHECK((lines.material.unlit && lines.material.color == Color{1, 0, 0} && !model.parts[0].material.unlit));
    CHECK(model.warnings.size() == 1);
    CHECK(decode_mesh(file, "in").indices().size() == 3);
    CHECK(read_model(three_vertices + "l 1 2").parts.at(0).mesh.primitive_count() == 1);
    CHECK(read_model(three_vertices + "p 1 2 3").points.positions.size() == 3);
}

TEST_CASE("an OBJ that is read a block at a time gives what it gives whole, wherever a block ends") {
    const test::CurrentFolder folder;
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        std::string statements = "v 1 2 \\ ";
        statements.append(end).append("3").append(end);
        constexpr int count = 32'000;  // over 320 KiB, the first two blocks
        std::string body;
        for (int i = 0; i < count; ++i) body += statements;
        for (std::size_t shift = 0; shift < statements.size(); ++shift) {
            save_bytes(std::string(shift, ' ') + body + "f 1 2 32001", "in");
            CHECK_ERROR(load_mesh("in"), "line 64001: index 32001 is past the file's 32000 vertices");
        }
    }
}
