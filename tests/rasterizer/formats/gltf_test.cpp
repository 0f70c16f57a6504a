#include "multum/model.hpp"

#include <string>

#include "multum/file.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"
#include "support/gltf_builder.hpp"

using namespace multum;

namespace {

/// The corners (0, 0, 0), (1, 0, 0) and (0, 1, 0), whose x and y serve as uv too, and then four indices.
std::string buffer() {
    const std::string one("\0\0\x80\x3f", 4), zero = test::glb_word(0);
    return zero + zero + zero + one + zero + zero + zero + one + zero + std::string("\0\1\2\3", 4);
}

const std::string triangle = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
"nodes": [{"translation": [10, 0, 0], "children": [1]}, {"mesh": 0, "rotation": [0, 0, 1, 1], "scale": [2, 3, 1]}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}]}],
"materials": [{"alphaMode": "MASK", "alphaCutoff": 0.25,
  "pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0, 0.75], "baseColorTexture": {"index": 0}}}],
"textures": [{"source": 0, "sampler": 0}], "samplers": [{"wrapT": 33071}], "images": [{"uri": "a%20b.png"}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
  {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"},
  {"bufferView": 1, "byteOffset": 0, "componentType": 5121, "count": 3, "type": "SCALAR"}],
"bufferViews": [{"buffer": 0, "byteLength": 36, "byteStride": 12}, {"buffer": 0, "byteOffset": 36, "byteLength": 4}],
"buffers": [{"byteLength": 40, "uri": "c++.bin"}]})";

std::string changed(const std::string& from, const std::string& to) {
    return std::string(triangle).replace(triangle.find(from), from.size(), to);
}

Model load(const std::string& bytes) {
    const test::CurrentFolder folder;
    save_bytes(bytes, "in");
    save_bytes(buffer(), "c++.bin");
    save_image(Image(3, 2), "a b.png");
    return load_model("in");
}

}  // namespace

TEST_CASE("glTF nodes scale, turn and then move their meshes, in text and in GLB") {
    std::string json = changed(R"(, "uri": "c++.bin")", "");
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const std::string glb = "glTF" + test::glb_word(2) + test::glb_word(28 + json.size() + 40) +
                            test::glb_word(json.size()) + "JSON" + json + test::glb_word(40) + std::string("BIN\0", 4) +
                            buffer();
    for (const std::string& file : {triangle, glb}) {
        const auto [mesh, material, rig] = load(file).parts.at(0);
        // A quarter turn about z takes (2, 0) to (0, 2), and (0, 3) to (-3, 0).
        CHECK(mesh.data().positions == std::vector<Vec3>{{10, 0, 0}, {10, 2, 0}, {7, 0, 0}});
        CHECK(mesh.data().uvs == std::vector<Vec2>{{0, 1}, {1, 1}, {0, 0}});
        CHECK(test::distance(material.color, {1, 0.7354f, 0}) < 1e-3f);  // 1.055 * 0.5^(1 / 2.4) - 0.055
        CHECK((material.alpha_mode == AlphaMode::mask && material.alpha_cutoff == 0.25f && material.opacity == 0.75f));
        CHECK((material.image && material.wrap_u == WrapHint::repeat && material.wrap_v == WrapHint::clamp));
    }
    CHECK_ERROR(load(glb.substr(0, glb.size() - 4)), "truncated");
}

TEST_CASE("a mirrored glTF node keeps its front, and a missing texture or number is a warning") {
    CHECK(load(changed("[2, 3, 1]", "[null, 3, 1]")).warnings.at(0).starts_with("in: a \"scale\" holds null"));
    CHECK(load(changed("[2, 3, 1]", "[-2, 3, 1]")).parts.at(0).mesh.normals()[0].z > 0.99f);
    CHECK(load(changed("a%20b", "gone")).warnings.at(0) == "in: the texture \"gone.png\" is missing");
}

TEST_CASE("a glTF file that cannot be drawn is refused by name") {
    CHECK_ERROR(load(changed("2.0", "1.0")), "in: glTF 1.0 is not supported");
    CHECK_ERROR(load(changed("c++", "gone")), "the buffer file \"gone.bin\" is missing");
    CHECK_ERROR(load(changed(R"("byteOffset": 0)", R"("byteOffset": 1)")), "index 3 is past its 3 vertices");
    CHECK_ERROR(load(changed(R"("count": 3)", R"("count": 4000000000)")), "accessor 0: it claims 4000000000");
    CHECK_ERROR(load(changed(R"("byteLength": 36)", R"("byteLength": 44)")), "buffer view 0 reaches past");
    CHECK_ERROR(load(changed(R"("mesh": 0)", R"("mesh": 5)")), "there is no mesh 5");
    CHECK_ERROR(load(changed("[1]", "[1, 0]")), "its own ancestor");
    CHECK_ERROR(load("{\"extras\": " + std::string(1000, '[')), "nested");
}
