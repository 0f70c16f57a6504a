#include "formats/gltf/material.hpp"

#include <algorithm>

namespace multum::detail::gltf {
namespace {

/// What a material says of one of its textures.
struct TextureUse {
    /// -1 if there is none.
    int image = -1;
    int uv_set = 0;
    UvTransform transform = {};
    ModelMaterial::Layer layer = {};
};

using TextureUses = std::array<TextureUse, Finish::slots>;

WrapHint wrap_of(const JsonValue& code) {
    return code.number == 33071 ? WrapHint::clamp : code.number == 33648 ? WrapHint::mirror : WrapHint::repeat;
}

std::optional<ModelMaterial::Sampling::Filter> filter_of(const JsonValue& code, int choices) {
    constexpr int codes[] = {9728, 9729, 9984, 9985, 9986, 9987};  // OpenGL's, in the order of `Filter`
    for (int i = 0; i < choices; ++i) {
        if (code.number == codes[i]) return static_cast<ModelMaterial::Sampling::Filter>(i);
    }
    return {};
}

/// It scales, then turns, then moves.
UvTransform uv_transform_of(Document& document, const JsonValue& record) {
    if (!record) return {};
    float offset[] = {0, 0}, scale[] = {1, 1};
    document.read(record["offset"], offset);
    document.read(record["scale"], scale);
    const float angle = document.number(record["rotation"], 0), cos = exact::cos(angle), sin = exact::sin(angle);
    return {{offset[0], offset[1]}, Vec2{cos, -sin} * scale[0], Vec2{sin, cos} * scale[1]};
}

TextureUse texture_use_of(Document& document, const JsonValue& reference) {
    const int index = reference["index"].index();
    if (index < 0) return {};
    const JsonValue& texture = record_at(document["textures"], index, "texture");
    const JsonValue& transform = reference["extensions"]["KHR_texture_transform"];
    TextureUse use = {texture["source"].index()};
    if (use.image >= 0) static_cast<void>(record_at(document["images"], use.image, "image"));
    // One whose image is an extension's has had that extension's warning.
    if (use.image < 0 && texture["extensions"].members().empty())
        document.warn(numbered("texture", index) + " is left out: it has no image");
    use.uv_set = std::max((transform["texCoord"] ? transform : reference)["texCoord"].index(), 0);
    use.transform = uv_transform_of(document, transform);

    if (texture["sampler"].index() < 0) return use;
    const JsonValue& sampler = record_at(document["samplers"], texture["sampler"].index(), "sampler");
    use.layer = {nullptr, wrap_of(sampler["wrapS"]), wrap_of(sampler["wrapT"])};
    use.layer.sampling = {filter_of(sampler["minFilter"], 6), filter_of(sampler["magFilter"], 2)};
    return use;
}

/// The same for a texture that the surface can do without.
TextureUse detail_use_of(Document& document, const JsonValue& reference) {
    try {
        return texture_use_of(document, reference);
    } catch (const Error& error) {
        document.warn("a " + in_quotes(reference.key) + " is left out: " + error.what());
        return {};
    }
}

/// Shares the textures out between a mesh's two sets of uv.
void lay_out(Document& document, TextureUses& uses, Finish& finish) {
    const TextureUse* first = nullptr;
    bool alike = true;
    for (TextureUse& use : uses) {
        if (use.image < 0) continue;
        if (first == nullptr) first = &use;
        if (use.uv_set == first->uv_set) {
            alike = alike && use.transform == first->transform;
        } else if (finish.second_uv_set < 0 || finish.second_uv_set == use.uv_set) {
            finish.second_uv_set = use.uv_set;
            use.layer.sampling.second_uvs = true;
        } else {
            document.warn("textures that need a third set of uv are left out");
            use = {};
        }
    }
    if (first == nullptr) return;
    finish.uv_set = first->uv_set;
    if (alike) finish.baked = first->transform;

    for (std::size_t slot = 0; slot < uses.size(); ++slot) {
        ModelMaterial::Sampling& sampling = uses[slot].layer.sampling;
        finish.images[slot] = uses[slot].image;
        if (alike && !sampling.second_uvs) continue;
        // The same transform, between two flips of v.
        const auto [origin, along_u, along_v] = uses[slot].transform;
        sampling.origin = {origin.x + along_v.x, 1 - (origin.y + along_v.y)};
        sampling.along_u = {along_u.x, -along_u.y};
        sampling.along_v = {-along_v.x, along_v.y};
    }
}

Color linear_color(Document& document, const JsonValue& value, std::size_t channels, float otherwise) {
    float c[] = {otherwise, otherwise, otherwise, 1};
    document.read(value, {c, value.list().size() == 3 ? 3 : channels});
    return {c[0], c[1], c[2], c[3]};
}

float fraction(Document& document, const JsonValue& value, float otherwise) {
    return exact::clamp(document.number(value, otherwise), 0, 1);
}

float brightest_channel(Color c) { return std::max({c.r, c.g, c.b}); }

/// In the older workflow, a metal is black with a bright reflection, and anything else has its color in the diffuse.
void read_specular_glossiness(Document& document, const JsonValue& record, Finish& finish) {
    const Color specular = linear_color(document, record["specularFactor"], 3, 1);
    finish.base = linear_color(document, record["diffuseFactor"], 4, 1);
    const bool is_metal = brightest_channel(finish.base) < 0.05f && brightest_channel(specular) > 0.2f;
    if (is_metal) finish.base = with_alpha(specular, finish.base.a);
    finish.material.metalness = is_metal ? 1 : 0;
    const float glossiness = fraction(document, record["glossinessFactor"], 1);
    finish.material.roughness = 1 - glossiness;
    if (!record["specularGlossinessTexture"]) return;
    finish.glossiness = glossiness;
    document.warn(R"(the colors of a "specularGlossinessTexture" are left out, and only its glossiness is used)");
}

}  // namespace

Finish read_finish(Document& document, int index) {
    Finish finish;
    ModelMaterial& material = finish.material;
    material.sides = ModelMaterial::Sides::front;
    material.metalness = material.roughness = 1;
    if (index < 0) return finish;

    const JsonValue& record = record_at(document["materials"], index, "material");
    const JsonValue &pbr = record["pbrMetallicRoughness"], &extensions = record["extensions"];
    const JsonValue& older = extensions["KHR_materials_pbrSpecularGlossiness"];
    if (older) {
        read_specular_glossiness(document, older, finish);
    } else {
        finish.base = linear_color(document, pbr["baseColorFactor"], 4, 1);
        material.metalness = fraction(document, pbr["metallicFactor"], 1);
        material.roughness = fraction(document, pbr["roughnessFactor"], 1);
    }

    // glTF's factors are in linear light, and its images in sRGB.
    material.name = record["name"].text;
    material.color = with_alpha(encode_srgb(finish.base), 1);
    if (record["alphaMode"].text == "MASK") material.alpha_mode = AlphaMode::mask;
    if (record["alphaMode"].text == "BLEND") material.alpha_mode = AlphaMode::blend;
    if (material.alpha_mode != AlphaMode::opaque) material.opacity = exact::clamp(finish.base.a, 0, 1);
    material.alpha_cutoff = document.number(record["alphaCutoff"], 0.5f);
    material.specular *= 1 - material.roughness;  // Phong has no roughness, so the highlight just fades with it
    if (record["doubleSided"].number != 0) material.sides = ModelMaterial::Sides::both;
    material.unlit = static_cast<bool>(extensions["KHR_materials_unlit"]);

    TextureUses uses = {texture_use_of(document, older ? older["diffuseTexture"] : pbr["baseColorTexture"])};
    if (!material.unlit) {
        const JsonValue& glass = extensions["KHR_materials_transmission"];
        const JsonValue& strength = extensions["KHR_materials_emissive_strength"]["emissiveStrength"];
        material.emissive = encode_srgb(linear_color(document, record["emissiveFactor"], 3, 0));
        material.emissive_strength = exact::max(document.number(strength, 1), 0);
        material.normal_strength = document.number(record["normalTexture"]["scale"], 1);
        material.occlusion_strength = fraction(document, record["occlusionTexture"]["strength"], 1);
        material.transmission = fraction(document, glass["transmissionFactor"], 0);

        uses[Finish::metal_rough] =
            detail_use_of(document, older ? older["specularGlossinessTexture"] : pbr["metallicRoughnessTexture"]);
        uses[Finish::normal] = detail_use_of(document, record["normalTexture"]);
        uses[Finish::occlusion] = detail_use_of(document, record["occlusionTexture"]);
        if (material.emissive != gray(0)) uses[Finish::emission] = detail_use_of(document, record["emissiveTexture"]);
        if (material.transmission > 0)
            uses[Finish::transmitted] = detail_use_of(document, glass["transmissionTexture"]);
    }
    lay_out(document, uses, finish);
    // A factor that is meant for an emissive image would make the whole surface glow.
    if (record["emissiveTexture"]["index"] && finish.images[Finish::emission] < 0) material.emissive = gray(0);

    material.wrap_u = uses[Finish::color].layer.wrap_u;
    material.wrap_v = uses[Finish::color].layer.wrap_v;
    material.sampling = uses[Finish::color].layer.sampling;
    material.metal_rough = uses[Finish::metal_rough].layer;
    material.normal = uses[Finish::normal].layer;
    material.occlusion = uses[Finish::occlusion].layer;
    material.emission = uses[Finish::emission].layer;
    material.transmitted = uses[Finish::transmitted].layer;
    return finish;
}

}  // namespace multum::detail::gltf
