#include "multum/model.hpp"

#include <bit>
#include <filesystem>
#include <string>
#include <vector>

#include "models.hpp"
#include "multum/file.hpp"
#include "support/folder.hpp"

using namespace multum;
using namespace std::string_literals;
using test::at_corners;

namespace {

Model load(const std::string& bytes) {
    const test::CurrentFolder folder;
    save_bytes(bytes, "in");
    return load_model("in");
}

Mesh mesh_of(const std::string& bytes) { return load(bytes).parts.at(0).mesh; }

/// Twice the area of each triangle as seen from +z: negative for one that faces away.
std::vector<float> doubled_areas(const Mesh& mesh) {
    const std::vector<Vec3> p = at_corners(mesh, mesh.positions());
    std::vector<float> areas;
    for (std::size_t i = 0; i < p.size(); i += 3) areas.push_back(cross(p[i + 1] - p[i], p[i + 2] - p[i]).z);
    return areas;
}

const std::string xyz = "property float x\nproperty float y\nproperty float z\n";
const std::string corners = "property list uchar int vertex_indices\n";

/// Four vertices, and one row of a second element, which starts on line 14 if it has one property.
std::string ply(const std::string& element, const std::string& row) {
    return "ply\nformat ascii 1.0\nelement vertex 4\n" + xyz + element + "end_header\n0 0 0\n2 0 0\n0 1 0\n3 1 0\n" +
           row;
}

}  // namespace

TEST_CASE("a PLY is read by its header") {
    const std::vector<Vec3> expected = {{1, 2, 3}, {-4, 5, 6}, {7, 8, 0}};
    const Mesh text = mesh_of(
        "\xef\xbb\xbfply\r\nformat ascii 1.0\r\nMade by hand\r\nelement face 1\r\nproperty uint8 flags\r\n"
        "property list int uint vertex_index\r\nelement vertex 3\r\nproperty double Z\r\nproperty float quality\r\n"
        "property int x\r\nproperty float32 y\r\nend_header\r\n9 3 0 1 2\r\n\r\n+3E0\t9 1 2\r\n6 9 -4 5. \r\n0 9 7 8");
    CHECK(at_corners(text, text.positions()) == expected);

    const std::string elements = "element vertex 3\n" + xyz + "element face 1\n" + corners + "end_header\n";
    for (const bool big : {false, true}) {
        std::string file = big ? "ply\nformat binary_big_endian 1.0\n" : "ply\nformat binary_little_endian 1.0\n";
        file += elements;
        const auto put = [&](std::uint32_t bits) {
            for (int i = 0; i < 4; ++i) file += static_cast<char>(bits >> 8 * (big ? 3 - i : i));
        };
        for (const Vec3 p : expected) {
            for (const float value : {p.x, p.y, p.z}) put(std::bit_cast<std::uint32_t>(value));
        }
        file += '\3';
        for (const std::uint32_t index : {0, 1, 2}) put(index);
        const Mesh binary = mesh_of(file);
        CHECK(at_corners(binary, binary.positions()) == expected);
        CHECK_ERROR(load(file.substr(0, file.size() - 1)), "truncated");
    }
}

TEST_CASE("a PLY may have strips, uv and colors on its faces, or no faces") {
    const std::string strips = ply("element tristrips 1\n" + corners, "8 0 1 2 3 -1 0 3 2");
    CHECK(doubled_areas(mesh_of(strips)) == std::vector<float>{2, 3, 3});

    const std::string rgb = "property uchar red\nproperty uchar green\nproperty uchar blue\n";
    const Mesh face = mesh_of(ply("element face 1\n" + corners + "property list uchar float texcoord\n" + rgb,
                                  "3 2 0 1 6 1 2 3 4 5 6 255 51 0"));
    CHECK(at_corners(face, face.uvs()) == std::vector<Vec2>{{1, 2}, {3, 4}, {5, 6}});
    CHECK(face.colors()[2] == Color{1, 0.2f, 0});
    CHECK(face.bounds().high == Vec3{2, 1, 0});  // the vertex that no face uses does not count

    const Model cloud =
        load("ply\nformat ascii 1.0\nelement vertex 2\n" + xyz + rgb + "end_header\nnan 0 0 1 1 1\n1 2 3 0 255 51\n");
    CHECK(cloud.points.colors == std::vector<Color>{{0, 1, 0.2f}});
    CHECK(cloud.bounds() == Bounds{{1, 2, 3}, {1, 2, 3}});
    CHECK(cloud.warnings.size() == 1);
}

TEST_CASE("a bad model is refused with the place and the cause") {
    const std::string face = "element face 1\n" + corners;
    CHECK_ERROR(load(ply(face, "3 0 1 4")), "in: line 14: index 4 is not one of the file's 4 vertices");
    CHECK_ERROR(load(ply(face, "3 0 1 2 3")), "line 14: the values here do not match");
    CHECK_ERROR(load(ply(face, "3 0 1 2\n3 1 3 2")), "more rows");
    CHECK_ERROR(load(ply(face, "200 0 1 2")), "claims 200 values");
    CHECK_ERROR(load(ply("element face 4000000000\n" + corners, "")), "claims 4000000000 rows of face");
    CHECK_ERROR(load(ply("property real w\n", "")), "line 7: unknown property type \"real\"");
    CHECK_ERROR(load("v 0 0 0\nv 0,5 0 0"),
                "line 2: a coordinate must be a number, not \"0,5\": write a decimal point");
    CHECK_ERROR(load("v 0 0 1e39"), "NaN or infinite");
    CHECK_ERROR(load("v 0 0 0\rf 1 1 2\r"), "line 2: index 2 is past the file's 1 vertices");
    CHECK_ERROR(load("v 0 0 0\nf 0 1 1"), "OBJ counts from 1");
    CHECK_ERROR(load("v 0 0 0\nf 1 1 -2"), "reaches back");
    CHECK_ERROR(load("OFF\n"), "an OFF model");
    CHECK_ERROR(load("Dear reader\n"), "no vertices");
}

TEST_CASE("a concave face keeps its outline, whichever corner comes first") {
    // A 3x3 square with a 1x2 notch, so its area is 7. A fan would cover the notch with triangles that face away.
    const std::string u = "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nf";
    for (int first = 0; first < 8; ++first) {
        std::string file = u;
        for (int i = 0; i < 8; ++i) file += " " + std::to_string((first + i) % 8 + 1);
        float unsigned_total = 0;
        for (const float area : doubled_areas(mesh_of(file))) unsigned_total += std::abs(area);
        CHECK(unsigned_total == 14);
    }
}

TEST_CASE("missing normals are smooth across uv seams, and flat where the file says so") {
    // A roof whose ridge, from vertex 1 to 2, is written a second time as 5 and 6. Its sides slope by 1 in 4.
    const std::string roof = "v 0 0 1\nv 0 1 1\nv -4 0 0\nv 4 0 0\nv 0 0 1\nv 0 1 1\nvt 0 0\nvt 1 1\n";
    const auto at_ridge = [&](const std::string& faces) { return mesh_of(roof + faces).normals()[0]; };
    const Vec3 up = {0, 0, 1}, left_side = normalize(Vec3{-1, 0, 4});
    CHECK(at_ridge("f 1/1 2/1 3/1\nf 2/2 1/2 4/2") == up);
    CHECK(at_ridge("f 1/1 2/1 3/1\nf 6/2 5/2 4/2") == up);
    for (const char* faces : {"f 1 2 3\nf 6 5 4", "s off\nf 1 2 3\nf 2 1 4", "s 1\nf 1 2 3\ns 2\nf 2 1 4"}) {
        CHECK(test::distance(at_ridge(faces), left_side) < 1e-6f);  // rounding
    }
}

TEST_CASE("a box of eight shared vertices keeps its edges, unless the file asks for it smooth") {
    const std::string box =
        "v -1 -1 -9\nv 1 -1 -9\nv 1 1 -9\nv -1 1 -9\nv -1 -1 9\nv 1 -1 9\nv 1 1 9\nv -1 1 9\n"
        "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n";
    const Mesh sharp = mesh_of(box);
    CHECK(sharp.positions().size() == 24);
    const std::vector<Vec3> normals = at_corners(sharp, sharp.normals());
    const Vec3 outward[] = {{0, 0, -1}, {0, 0, 1}, {0, -1, 0}, {1, 0, 0}, {0, 1, 0}, {-1, 0, 0}};
    for (std::size_t i = 0; i < normals.size(); ++i) CHECK(normals[i] == outward[i / 6]);
    CHECK(mesh_of("s 1\n" + box).positions().size() == 8);
}

TEST_CASE("an OBJ has a part for each material, and names what is missing") {
    const test::CurrentFolder folder;
    std::filesystem::create_directory("maps");
    save_image(Image(2, 1, {1, 2, 3}), "maps/my hide.png");
    save_bytes(
        "newmtl cow hide\r\nKd 1 0.5 0\r\nKs 0.25\r\nNs 8\r\nmap_Kd -s 2 3 1 -clamp on C:\\cow\\Maps\\My Hide.PNG\r\n"
        "newmtl glass\r\nd 0.25\r\nmap_Kd gone.png\r\n",
        "my cow.mtl");
    save_bytes(
        "mtllib my cow.mtl\nmtllib lost.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0 # last\nvt 1 1\nusemtl cow hide\n"
        "f 1/1 \\\n2/1 3/1\nusemtl glass\nf -1 -2 -3\nusemtl cow hide\nf 1/1 2/1 3/1\n",
        "cow.obj");

    const Model model = load_model("cow.obj");
    REQUIRE(model.parts.size() == 2);
    const ModelMaterial &hide = model.parts[0].material, &glass = model.parts[1].material;
    CHECK(doubled_areas(model.parts[0].mesh) == std::vector<float>{1, 1});
    CHECK(doubled_areas(model.parts[1].mesh) == std::vector<float>{-1});
    CHECK(model.parts[0].mesh.uvs()[0] == Vec2{2, 3});
    CHECK((hide.color == Color{1, 0.5f, 0} && hide.specular == gray(0.25f) && hide.shininess == 8));
    CHECK((hide.image && *hide.image == Image(2, 1, {1, 2, 3}) && hide.wrap_u == WrapHint::clamp));
    CHECK((!glass.image && glass.opacity == 0.25f && glass.alpha_mode == AlphaMode::blend));
    CHECK(model.warnings == std::vector{"cow.obj: the material library \"lost.mtl\" is missing"s,
                                        "my cow.mtl: the texture \"gone.png\" is missing"s});
    CHECK(doubled_areas(load_mesh("cow.obj")) == std::vector<float>{1, -1, 1});
}

TEST_CASE("an OBJ's image is cut out by map_d, and a warning says so where it has alpha but no map_d") {
    const test::CurrentFolder folder;
    save_image(Image(1, 1, {1, 2, 3, 0}), "leaf.png");
    save_image(Image(1, 1, {5, 5, 5}), "gray.png");
    save_bytes("mtllib a.mtl\nusemtl leaf\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "a.obj");
    const auto load_with = [](const std::string& statement) {
        save_bytes("newmtl leaf\nmap_Kd leaf.png\n" + statement, "a.mtl");
        return load_model("a.obj");
    };
    CHECK(load_with("").warnings.at(0).starts_with("a.mtl: the alpha of \"leaf.png\" is not used"));
    for (const auto& [statement, alpha] : {std::pair("map_d leaf.png", 0), std::pair("map_d gray.png", 5)}) {
        const Model model = load_with(statement);
        CHECK(model.warnings.empty());
        CHECK(model.parts.at(0).material.alpha_mode == AlphaMode::mask);
        CHECK(model.parts.at(0).material.image->at(0, 0).a == alpha);
    }
}

TEST_CASE("a model in memory finds its files among those that it is given, and never on the disk") {
    const test::CurrentFolder folder;
    save_bytes("newmtl hide\nKd 0 0 1\n", "cow.mtl");
    const std::string obj = "mtllib cow.mtl\nusemtl hide\nv 0 0 0\nv 2 0 0\nv 0 3 0\nvt 0 0\nf 1/1 2/1 3/1\n";
    const std::string mtl = "newmtl hide\nKd 1 0 0\nmap_Kd C:\\cow\\Maps\\hide.PGM\n";

    for (const std::string farm : {"", "farm/"}) {
        const Model model =
            decode_model(obj, "farm/cow.obj", {{farm + "cow.mtl", mtl}, {farm + "./maps/hide.pgm", "P2 1 1 255 7"}});
        CHECK(model.warnings.empty());
        const ModelMaterial& material = model.parts.at(0).material;
        CHECK(material.color == Color{1, 0, 0});
        REQUIRE(material.image);
        CHECK(material.image->at(0, 0) == Rgba8{7, 7, 7});
    }
    CHECK(decode_model(obj, "cow.obj").warnings.at(0) == "cow.obj: the material library \"cow.mtl\" is missing");
    CHECK(decode_mesh(obj, "cow.obj").bounds().high == Vec3{2, 3, 0});
    CHECK_ERROR(decode_mesh("v 0 0 0\nf 1 2 3\n", "calf.obj"), "calf.obj: line 2");
}
