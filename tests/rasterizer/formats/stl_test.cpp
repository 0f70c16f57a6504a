#include <bit>

#include "models.hpp"

using namespace multum;
using test::little_endian;

namespace {

/// Two facets that meet at a gentle angle along the y axis, with normals that are wrong.
const std::vector<Vec3> tent = {{0, 0, 1}, {0, 1, 1}, {-4, 0, 0}, {0, 1, 1}, {0, 0, 1}, {4, 0, 0}};

std::string binary_stl(std::string title, int first_spare = 0, int second_spare = 0, int count = 2) {
    title.resize(80, ' ');
    std::string file = title + little_endian(4, {count});
    const auto put = [&](Vec3 v) {
        for (const float value : {v.x, v.y, v.z}) file += little_endian(4, {std::bit_cast<std::uint32_t>(value)});
    };
    for (const int first : {0, 3}) {
        for (const Vec3 v : {Vec3{1, 0, 0}, tent[first], tent[first + 1], tent[first + 2]}) put(v);
        file += little_endian(2, {first == 0 ? first_spare : second_spare});
    }
    return file;
}

const std::string left_solid = test::text_stl({{"0 0 1", "0 1.0e+000 1", "-4 0 0"}});

}  // namespace

TEST_CASE("an STL has flat facets, in either form and however it is dressed") {
    const std::string right_solid = test::text_stl({{"0 1 1", "0 0 1", "+4 0 0"}});
    const std::string shouted =
        "\xef\xbb\xbfSOLID vertex FACET NORMAL -1.#IND nan 0 OUTER LOOP VERTEX 0 0 1 VERTEX 0 1 1 VERTEX -4 0 0 "
        "ENDLOOP "
        "ENDFACET\r\nfacet\r\nouter loop\tvertex 0 1 1 vertex 0 0 1 vertex 4 0\r\n0 endloop endfacet endsolid";
    for (const std::string& file : {binary_stl(""), binary_stl("solid part\n"), binary_stl("ply cutter"),
                                    binary_stl("solid") + "\r\n", binary_stl("Exported") + std::string(99, '\0'),
                                    binary_stl("piped", 0, 0, 0), left_solid + right_solid, shouted}) {
        CAPTURE(file);
        const Model model = decode_model(file, "in");
        const Mesh& mesh = model.parts.at(0).mesh;
        REQUIRE(test::corners_of(mesh) == tent);
        const std::vector<Vec3> normals = test::at_corners(mesh, mesh.normals());
        for (int i = 0; i < 6; ++i)
            CHECK(test::distance(normals[i], normalize(Vec3{i < 3 ? -1.f : 1.f, 0, 4})) < 1e-6f);
        CHECK(mesh.colors().empty());
        CHECK(model.warnings.empty());
    }
}

TEST_CASE("a binary STL's spare bytes are colors, in either convention") {
    const auto colors = [](const std::string& file) {
        const Mesh mesh = decode_mesh(file, "in");
        const std::vector<Color> all = test::at_corners(mesh, mesh.colors());
        return std::vector<Color>{all[2], all[3]};
    };
    CHECK(colors(binary_stl("VisCAM", 0x801f, 0x001f)) == std::vector<Color>{{0, 0, 1}, {1, 1, 1}});
    CHECK(colors(binary_stl("COLOR=" + little_endian(1, {0, 255, 0, 255}), 0x801f, 0x001f)) ==
          std::vector<Color>{{0, 1, 0}, {1, 0, 0}});
    CHECK(decode_mesh(binary_stl("blanks", 0x2020, 0x2020), "in").colors().empty());
}

TEST_CASE("a bad STL is refused with the cause") {
    const auto read = [](const std::string& file) { return decode_model(file, "in"); };
    for (const char* title : {"solid", "part"}) CHECK_ERROR(read(binary_stl(title).substr(0, 183)), "claims 2 facets");
    CHECK_ERROR(read(binary_stl("").replace(100, 4, "\xff\xff\xff\xff")), "byte 96: a coordinate is NaN");
    CHECK_ERROR(read(binary_stl("", 10).insert(132, "\r")), "Windows text mode");
    CHECK_ERROR(read(left_solid.substr(0, left_solid.find("endloop"))), "truncated");
    CHECK_ERROR(read(test::text_stl({{"0 0 0", "1 0 0"}})), "line 7: a facet has 2 vertices");
    CHECK_ERROR(read(test::text_stl({{"0 0 0", "1 0 0 0", "0 1 0"}})), "line 5: \"0\" is out of place");
    CHECK_ERROR(read(test::text_stl({{"0,5 0 0"}})), "decimal comma");
    CHECK_ERROR(read("solid cube\nendsolid\n"), "no facets");
    CHECK(read(left_solid.substr(0, left_solid.find("endsolid"))).warnings.size() == 1);
    CHECK(read(binary_stl("", 0, 0, 1)).warnings.at(0) == "in: 50 bytes after the last of the 1 facets are left out");
}
