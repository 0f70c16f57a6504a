// How a glTF's primitives become parts.

#include "formats/gltf/accessor.hpp"
#include "gltf_triangle.hpp"

namespace multum::test {
namespace {

/// With no scene, each mesh is shown once.
Model with_primitives(GltfBuilder file, const std::string& primitives) {
    file.add("meshes", R"({"primitives": [)" + primitives + "]}");
    return file.load();
}

}  // namespace

TEST_CASE("glTF's three kinds of line become parts, which are unlit if they have no normals") {
    GltfBuilder file = gltf_vertices();
    file.shorts("SCALAR", {2, 1, 0, 2});
    const Vec3 a = {0, 0, 0}, b = {1, 0, 0}, c = {0, 1, 0};
    const Model model = with_primitives(file, R"({"attributes": {"POSITION": 0}, "mode": 1, "indices": 3},
        {"attributes": {"POSITION": 0, "NORMAL": 1}, "mode": 2}, {"attributes": {"POSITION": 0}, "mode": 3})");
    REQUIRE(model.parts.size() == 2);
    CHECK(model.parts[0].mesh.topology() == Topology::lines);
    CHECK(corners_in(model.parts[0].mesh) == std::vector{c, b, a, c, a, b, b, c});
    CHECK(corners_in(model.parts[1].mesh) == std::vector{a, b, b, c, c, a});
    CHECK((model.parts[0].material.unlit && !model.parts[1].material.unlit));
    CHECK_ERROR(with_primitives(file, R"({"attributes": {"POSITION": 0}, "mode": 1})"), "a multiple of 2");
}

TEST_CASE("glTF points take their material's color, and are a part if they need its image") {
    GltfBuilder file = gltf_vertices();
    file.shorts("VEC3", {13107, 65535, 0, 0, 0, 0, 0, 0, 0}, R"(, "normalized": true)");  // 0.2, 1, 0
    file.texture(Image(1, 1));
    file.add("materials", R"({"pbrMetallicRoughness": {"baseColorFactor": [0.5, 0.5, 1, 1]}})");
    file.add("materials", R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})");
    const Model model = with_primitives(file, R"({"attributes": {"POSITION": 0}, "mode": 0},
        {"attributes": {"POSITION": 0, "COLOR_0": 3}, "mode": 0, "material": 0},
        {"attributes": {"POSITION": 0, "TEXCOORD_0": 2}, "mode": 0, "material": 1})");
    REQUIRE(model.points.colors.size() == 6);
    CHECK(model.points.colors[0] == gray(1));
    CHECK(distance(model.points.colors[3], {0.3492f, 0.7354f, 0}) < 1e-3f);  // 0.1 and 0.5 in sRGB
    CHECK(model.parts.at(0).mesh.topology() == Topology::points);
}

TEST_CASE("glTF primitives are merged by material, but each translucent one stands alone") {
    GltfBuilder file = gltf_vertices();
    file.add("materials",
             R"({"name": "glass", "extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}}})");
    file.add("materials", R"({"name": "solid"})");
    file.add("materials", R"({"name": "smoke", "alphaMode": "BLEND"})");
    file.add("meshes", R"({"primitives": [{"attributes": {"POSITION": 0}, "material": 2},
        {"attributes": {"POSITION": 0}, "material": 1}, {"attributes": {"POSITION": 0}, "material": 0}]})");
    file.add("nodes", R"({"mesh": 0, "translation": [5, 0, 0]})");
    file.add("nodes", R"({"mesh": 0})");
    file.add("scenes", R"({"nodes": [1, 0]})");
    std::string seen;
    for (const ModelPart& part : file.load().parts) {
        seen += part.material.name + std::to_string(part.mesh.triangle_count());
        seen += part.mesh.positions()[0].x == 0 ? " near " : " far ";
    }
    CHECK(seen == "smoke1 near smoke1 far solid2 near glass1 near glass1 far ");
    CHECK(decode_mesh(file.glb(), "in").triangle_count() == 6);
}

TEST_CASE("a glTF's indices may be sparse, with no view of their own") {
    GltfBuilder file = gltf_vertices();
    file.view(std::string("\0\2\2\1", 4));  // rows 0 and 2 are 2 and 1
    file.add("accessors", R"({"componentType": 5121, "count": 3, "type": "SCALAR", "sparse": {"count": 2,
        "indices": {"bufferView": 3, "componentType": 5121}, "values": {"bufferView": 3, "byteOffset": 2}}})");
    const Model model = with_primitives(file, R"({"attributes": {"POSITION": 0}, "indices": 3})");
    CHECK(corners_in(model.parts.at(0).mesh) == std::vector<Vec3>{{0, 1, 0}, {0, 0, 0}, {1, 0, 0}});
}

TEST_CASE("EXT_mesh_gpu_instancing places copies inside their node") {
    GltfBuilder file = gltf_triangle();
    file.floats("VEC3", {1, 0, 0, 0, 0, 3});
    file.floats("VEC4", {0, 0, 0, 1, 0, 0, 1, 0});  // none, and half a turn about z
    file.add("nodes", R"({"mesh": 0, "scale": [2, 2, 2],
        "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 3, "ROTATION": 4}}}})");
    CHECK(has_corners(file.load().parts.at(0).mesh,
                      {{2, 0, 0}, {4, 0, 0}, {2, 2, 0}, {0, 0, 6}, {-2, 0, 6}, {0, -2, 6}}));
}

TEST_CASE("a Draco primitive is decoded, or its plain twin is read, or the lack of libdraco is named") {
    // Draco's simplest form, which compresses nothing: a header; 1 face and 3 points; the face; 1 decoder, of 1
    // attribute, which is a position of 3 floats with the id 7; and the floats.
    std::string draco(
        "DRACO\2\2\1\0\0\0"
        "\1\3"
        "\1\2\0\1"
        "\1\1"
        "\0\x09\3\0\7"
        "\0",
        25);
    for (const std::size_t bits : {0, 0, 0, 0x40000000, 0, 0, 0, 0x40400000, 0}) draco += glb_word(bits);
    const auto load = [](const std::string& bytes, int positions, int id = 7) {
        GltfBuilder file = gltf_vertices();
        file.view(bytes);
        file.add("accessors", R"({"componentType": 5126, "count": 3, "type": "VEC3"})");
        file.set("extensionsRequired", R"(["KHR_draco_mesh_compression"])");
        return with_primitives(file, R"({"attributes": {"POSITION": )" + std::to_string(positions) + R"(},
            "extensions": {"KHR_draco_mesh_compression": {"bufferView": 3, "attributes": {"POSITION": )" +
                                         std::to_string(id) + "}}}}");
    };
    CHECK(has_corners(load("damaged", 0).parts.at(0).mesh, {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}));
    if (!detail::gltf::reads_draco()) {
        CHECK_ERROR(load(draco, 3), "built without libdraco");
        return;
    }
    CHECK(has_corners(load(draco, 3).parts.at(0).mesh, {{0, 3, 0}, {0, 0, 0}, {2, 0, 0}}));
    CHECK_ERROR(load(draco.substr(0, 30), 3), "mesh 0: its Draco data cannot be decoded");
    CHECK_ERROR(load(draco, 3, 1), "its Draco data have no POSITION");
}

}  // namespace multum::test
