// The ways in which a glTF file may be spelled and packed, and what it may ask for.

#include <filesystem>

#include "gltf_triangle.hpp"
#include "multum/file.hpp"
#include "support/folder.hpp"

namespace multum::test {
namespace {

const std::vector<Vec3> plain_corners = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};

GltfBuilder shown_triangle(const std::string& members = "") {
    GltfBuilder file = gltf_triangle("", members);
    file.add("nodes", R"({"mesh": 0})");
    return file;
}

std::string replaced_in(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

GltfBuilder with_image_at(const std::string& uri) {
    GltfBuilder file = shown_triangle(R"(, "material": 0)");
    file.add("materials", R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})");
    file.add("textures", R"({"source": 0})");
    file.add("images", R"({"uri": ")" + uri + R"("})");
    return file;
}

}  // namespace

TEST_CASE("glTF is the same model however it is spelled") {
    const std::string text = shown_triangle().text(), glb = shown_triangle().glb();
    const std::string unknown = glb_word(4) + "NOTEabcd";
    const auto with_chunk_at = [&](std::size_t at) {
        return std::string(glb).insert(at, unknown).replace(8, 4, glb_word(glb.size() + unknown.size()));
    };
    for (const std::string& file :
         {text, glb, "\xef\xbb\xbf \r\n" + text, glb + "trailing", with_chunk_at(glb.size()),
          with_chunk_at(glb.find(std::string("BIN\0", 4)) - 4), replaced_in(text, R"("count": 3)", R"("count": 0.3e1)"),
          replaced_in(text, R"("mesh": 0)", R"("\u006desh": 0.0, "skin": -1, "camera": null, "name": 7)"),
          replaced_in(text, "application/octet-stream", "application/gltf-buffer"),
          replaced_in(text, "base64,AAAA", R"(base64,%41A\nAA)"), replaced_in(text, R"("2.0")", R"("2.3")")}) {
        const Model model = decode_model(file, "in");
        CHECK(corners_in(model.parts.at(0).mesh) == plain_corners);
        CHECK(model.warnings.empty());
        CHECK(model.front == Vec3{0, 0, 1});
        CHECK(corners_in(decode_mesh(file, "in")) == plain_corners);
    }
}

TEST_CASE("a misspelled glTF is refused with the cause") {
    const std::string text = shown_triangle().text();
    const auto changed = [&](const char* from, const char* to) {
        return decode_model(replaced_in(text, from, to), "in");
    };
    CHECK_ERROR(changed(R"("2.0")", R"("2.1", "minVersion": "2.1")"), "in: glTF 2.1 is not supported");
    CHECK_ERROR(changed(R"("2.0")", R"("20.0")"), "glTF 20.0 is not supported");
    CHECK_ERROR(changed("asset", "other"), "JSON, but not glTF");
    CHECK_ERROR(changed(R"("mesh": 0)", R"("mesh": 0.5)"), R"("mesh" must be a whole number)");
    CHECK_ERROR(changed(R"("count": 3)", R"("count": 1e300)"), R"("count" is too large)");
    CHECK_ERROR(changed("base64,AAAA", "base64,AA*A"), "not base64");
    CHECK_ERROR(changed("base64,AAAA", "base64,"), "buffer 0 is truncated: it has 93 of its 96 bytes");
    CHECK_ERROR(decode_model("{\n\n\"a\": NaN, \"b\": 0}", "in"), "in: line 3: the JSON is not valid");
    CHECK_ERROR(decode_model(text.substr(0, text.size() - 9), "in"), "truncated");
}

TEST_CASE("a glTF's URI names a file beside it") {
    const std::string_view pixel = "P2 1 1 255 51\n";
    const std::pair<const char*, const char*> spellings[] = {
        {"a+b.pgm", "a+b.pgm"},           {"a%20%C3%a9.pgm", "a \xc3\xa9.pgm"},
        {R"(maps\\a.pgm)", "maps/a.pgm"}, {"100%.pgm", "100%.pgm"},
        {"a%20b.pgm", "a%20b.pgm"},       {"./a.pgm?v=2#top", "a.pgm"},
        {"no#1.pgm", "no#1.pgm"},         {"data:,P2%201%201%20255%2051%0A", "unused"}};
    for (const auto& [uri, name] : spellings) {
        const Model model = decode_model(with_image_at(uri).glb(), "in", {{name, pixel}});
        REQUIRE(model.parts.at(0).material.image);
        CHECK(model.parts[0].material.image->pixels()[0] == Rgba8{51, 51, 51});
    }

    const CurrentFolder folder;
    std::filesystem::create_directory("model");
    save_bytes(pixel, "a.pgm");
    save_bytes(with_image_at("a.pgm").text(), "model/in.gltf");
    CHECK(load_model("model/in.gltf").warnings ==
          std::vector<std::string>{R"(model/in.gltf: the texture "a.pgm" is missing)"});
    CHECK(!decode_model(with_image_at("a.pgm").text(), "in").parts.at(0).material.image);
}

TEST_CASE("a glTF's buffer file may be longer than it says, and an unused one may be missing") {
    const std::string text = shown_triangle().text(), glb = shown_triangle().glb();
    const std::string file = text.substr(0, text.find("data:")) + R"(in.bin"}, {"byteLength": 9, "uri": "gone.bin"}]})";
    const CurrentFolder folder;
    save_bytes(file, "in.gltf");
    save_bytes(glb.substr(glb.size() - 96) + "more", "in.bin");
    CHECK(corners_in(load_mesh("in.gltf")) == plain_corners);
    CHECK_ERROR(decode_mesh(file, "in.gltf"), R"(the buffer file "in.bin" is missing)");
}

TEST_CASE("each glTF extension that is left out gets one warning, or an error if the shape needs it") {
    GltfBuilder file = shown_triangle(R"(, "material": 0)");
    file.add("materials", R"({"extensions": {"KHR_materials_sheen": {}, "ACME_unlisted": {}},
        "extras": {"extensions": {"not_one": {}}}, "normalTexture": {"index": 0}})");
    file.add("textures", R"({"extensions": {"EXT_texture_webp": {"source": 0}}})");
    file.set("extensionsUsed", R"(["KHR_materials_sheen", "KHR_texture_transform", "EXT_texture_webp"])");
    file.set("extensionsRequired", R"(["KHR_materials_sheen", "KHR_mesh_quantization"])");
    const std::vector<std::string> warnings = file.load().warnings;
    REQUIRE(warnings.size() == 3);
    CHECK(warnings[0] == R"(in: the extension "KHR_materials_sheen" is not supported, and is left out)");
    CHECK(warnings[1].find("EXT_texture_webp") != std::string::npos);
    CHECK(warnings[2].find("ACME_unlisted") != std::string::npos);

    file.set("extensionsRequired", R"(["EXT_meshopt_compression"])");
    CHECK_ERROR(file.load(), R"("EXT_meshopt_compression" is required)");
}

}  // namespace multum::test
