#include "gltf_triangle.hpp"

namespace multum::test {
namespace {

using Sampling = ModelMaterial::Sampling;

/// Textures 0 to 4 are 1 to 5 pixels wide, with an alpha of 0.4, and 5 cannot be decoded. Texture 1 has a sampler.
/// The second set of uv is (0.25, 0.125) throughout.
Model dressed_in(const std::string& material) {
    GltfBuilder file = gltf_triangle(R"(, "TEXCOORD_1": 3, "TEXCOORD_2": 3)", R"(, "material": 0)");
    file.floats("VEC2", {0.25f, 0.125f, 0.25f, 0.125f, 0.25f, 0.125f});
    for (int width = 1; width <= 5; ++width) {
        Image image(width, 1);
        image.pixels()[0].a = 102;
        file.texture(image, width == 2 ? R"(, "sampler": 0)" : "");
    }
    file.add("images", R"({"bufferView": 0})");
    file.add("textures", R"({"source": 5})");
    file.add("samplers", R"({"minFilter": 9986, "magFilter": 9728, "wrapS": 33648, "wrapT": 33071})");
    file.add("nodes", R"({"mesh": 0})");
    file.add("materials", material);
    return file.load();
}

int width_of(const ModelMaterial::Layer& layer) { return layer.image ? layer.image->width() : 0; }

}  // namespace

TEST_CASE("a glTF material gives each of its images and factors") {
    const Model model = dressed_in(R"({"doubleSided": true, "emissiveFactor": [1, 0.5, 0],
        "pbrMetallicRoughness": {"metallicFactor": 0.25, "roughnessFactor": 0.75,
            "baseColorTexture": {"index": 0}, "metallicRoughnessTexture": {"index": 1}},
        "normalTexture": {"index": 2, "scale": 2}, "occlusionTexture": {"index": 1, "strength": 0.5},
        "emissiveTexture": {"index": 3}, "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 8},
            "KHR_materials_transmission": {"transmissionFactor": 0.125, "transmissionTexture": {"index": 4}}}})");
    const ModelMaterial& m = model.parts.at(0).material;
    CHECK(model.warnings.empty());  // the bad image is not used
    CHECK(std::vector{m.image->width(), width_of(m.metal_rough), width_of(m.normal), width_of(m.emission),
                      width_of(m.transmitted)} == std::vector{1, 2, 3, 4, 5});
    CHECK(m.occlusion.image == m.metal_rough.image);
    CHECK(std::vector{m.metalness, m.roughness, m.normal_strength, m.occlusion_strength, m.emissive_strength,
                      m.transmission} == std::vector{0.25f, 0.75f, 2.f, 0.5f, 8.f, 0.125f});
    CHECK(distance(m.emissive, {1, 0.7354f, 0}) < 1e-3f);
    CHECK(m.sides == ModelMaterial::Sides::both);
    CHECK(m.sampling == Sampling{});
    CHECK(m.occlusion.sampling == Sampling{Sampling::Filter::nearest_mip_linear, Sampling::Filter::nearest});
    CHECK((m.occlusion.wrap_u == WrapHint::mirror && m.occlusion.wrap_v == WrapHint::clamp));
}

TEST_CASE("glTF's default material is a rough metal with one side") {
    GltfBuilder bare = gltf_triangle();
    bare.add("nodes", R"({"mesh": 0})");
    const ModelMaterial none = bare.load().parts.at(0).material, empty = dressed_in("{}").parts.at(0).material;
    for (const ModelMaterial& m : {none, empty})
        CHECK((m.metalness == 1 && m.roughness == 1 && m.sides == ModelMaterial::Sides::front && !m.unlit));
    CHECK((none.specular == gray(0.3f) && empty.specular == gray(0)));
    CHECK(dressed_in(R"({"extensions": {"KHR_materials_unlit": {}}})").parts.at(0).material.unlit);
}

TEST_CASE("a glTF surface does without a bad image, and does not glow all over for lack of one") {
    for (const std::string index : {"5", "9"}) {
        const Model model = dressed_in(R"({"emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": )" + index + "}}");
        CHECK(model.parts.at(0).material.emissive == gray(0));
        CHECK(model.warnings.size() == 1);
    }
}

TEST_CASE("a glTF's base color has the first uv, another set the second, and a third a warning") {
    const Model model = dressed_in(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "texCoord": 1}},
        "normalTexture": {"index": 2}, "occlusionTexture": {"index": 3, "texCoord": 2}})");
    const ModelPart& part = model.parts.at(0);
    CHECK(part.mesh.uvs()[1] == Vec2{0.25f, 0.875f});
    CHECK(part.mesh.second_uvs()[1] == Vec2{1, 1});
    CHECK((!part.material.sampling.second_uvs && part.material.normal.sampling.second_uvs));
    CHECK((!part.material.occlusion.image && model.warnings.size() == 1));
    CHECK(dressed_in(R"({"normalTexture": {"index": 0, "texCoord": 1}})").parts.at(0).mesh.uvs()[1].x == 0.25f);
}

TEST_CASE("a glTF texture transform finds the same texel, whether it is baked or left to the sampling") {
    const std::string color = R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions":
        {"KHR_texture_transform": {"offset": [0.5, 0.25], "rotation": 1.5707963, "scale": [2, 3]}}}})";
    for (const bool shared : {true, false}) {
        const ModelPart part = dressed_in(color + (shared ? "}" : R"(, "normalTexture": {"index": 2}})")).parts.at(0);
        const Sampling& s = part.material.sampling;
        CHECK((s == Sampling{}) == shared);
        CHECK(part.material.normal.sampling == Sampling{});
        // The turn takes (2u, 3v) to (3v, -2u). Then the offset is added, and v is flipped.
        const Vec2 wanted[] = {{0.5f, 0.75f}, {0.5f, 2.75f}, {3.5f, 0.75f}};
        for (int i = 0; i < 3; ++i) {
            const Vec2 uv = part.mesh.uvs()[i];
            CHECK(distance(s.origin + s.along_u * uv.x + s.along_v * uv.y, wanted[i]) < 1e-5f);
        }
    }
}

TEST_CASE("specular and glossiness become metalness and roughness") {
    const auto older = [](const std::string& members) {
        return dressed_in(R"({"extensions": {"KHR_materials_pbrSpecularGlossiness": {)" + members + "}}}")
            .parts.at(0)
            .material;
    };
    const ModelMaterial paint = older(R"("diffuseFactor": [1, 0, 0, 1], "glossinessFactor": 0.75)");
    CHECK((paint.metalness == 0 && paint.roughness == 0.25f && distance(paint.color, {1, 0, 0}) < 1e-6f));
    const ModelMaterial gold = older(R"("diffuseFactor": [0, 0, 0, 1], "specularFactor": [1, 0.5, 0])");
    CHECK((gold.metalness == 1 && gold.roughness == 0 && distance(gold.color, {1, 0.7354f, 0}) < 1e-3f));
    const ModelMaterial worn = older(R"("glossinessFactor": 0.5, "specularGlossinessTexture": {"index": 0})");
    CHECK((worn.roughness == 1 && worn.metal_rough.image->pixels()[0].g == 204));  // 1 - 0.5 * 0.4
}

}  // namespace multum::test
