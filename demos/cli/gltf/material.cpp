#include "cli/gltf/document.hpp"
#include "multum/error.hpp"

namespace multum::cli::gltf {
namespace {

using tinygltf::Value;

// Extensions come as loose JSON, whose accessors assert on a value of the wrong type.

Value member(const Value& object, const std::string& key) { return object.Has(key) ? object.Get(key) : Value(); }

Value extension(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    const auto found = extensions.find(name);
    return found == extensions.end() ? Value() : found->second;
}

float number(const Value& value, float otherwise) {
    return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : otherwise;
}

int whole_number(const Value& value, int otherwise) { return value.IsInt() ? value.GetNumberAsInt() : otherwise; }

float item(const Value& array, int i, float otherwise) {
    return static_cast<std::size_t>(i) < array.ArrayLen() ? number(array.Get(i), otherwise) : otherwise;
}

Color color_of(const std::vector<double>& values) {
    const auto channel = [&](std::size_t i) { return i < values.size() ? static_cast<float>(values[i]) : 1; };
    return {channel(0), channel(1), channel(2), channel(3)};
}

WrapHint wrap_hint(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return WrapHint::clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? WrapHint::mirror : WrapHint::repeat;
}

std::shared_ptr<const Image> open_image(Document& document, int index) {
    const tinygltf::Image& record = at(document.records.images, index, "image");
    const std::string name =
        record.uri.empty() ? "image " + std::to_string(index) : '"' + record.uri.substr(0, 200) + '"';
    if (record.bufferView < 0 && !document.image_bytes.contains(index)) {
        document.warn("the texture " + name + " is missing");
        return {};
    }
    const std::string_view bytes =
        record.bufferView >= 0 ? document.view(record.bufferView) : std::string_view(document.image_bytes[index]);
    try {
        return std::make_shared<const Image>(decode_image(bytes, name));
    } catch (const Error& error) {
        document.warn(error.what());
        return {};
    }
}

void set_texture(Document& document, int index, ImageCache& images, ModelMaterial& material) {
    const tinygltf::Texture& texture = at(document.records.textures, index, "texture");
    if (texture.source < 0) {
        const std::string reason = texture.extensions.empty() ? "an image" : texture.extensions.begin()->first;
        return document.warn("texture " + std::to_string(index) + " is left out: it needs " + reason);
    }
    if (!images.contains(texture.source)) images[texture.source] = open_image(document, texture.source);
    material.image = images[texture.source];
    if (texture.sampler < 0) return;
    const tinygltf::Sampler& sampler = at(document.records.samplers, texture.sampler, "sampler");
    material.wrap_u = wrap_hint(sampler.wrapS);
    material.wrap_v = wrap_hint(sampler.wrapT);
}

/// KHR_texture_transform scales, then turns, then moves.
void set_placement(const Value& transform, int uv_set, Surface& surface) {
    surface.uv_attribute = "TEXCOORD_" + std::to_string(whole_number(member(transform, "texCoord"), uv_set));
    if (!transform.IsObject()) return;
    const Value offset = member(transform, "offset"), scale = member(transform, "scale");
    const float angle = number(member(transform, "rotation"), 0);
    surface.origin = {item(offset, 0, 0), item(offset, 1, 0)};
    surface.along_u = Vec2{exact::cos(angle), -exact::sin(angle)} * item(scale, 0, 1);
    surface.along_v = Vec2{exact::sin(angle), exact::cos(angle)} * item(scale, 1, 1);
}

}  // namespace

Surface read_material(Document& document, int index, ImageCache& images) {
    if (index < 0) return {};
    const tinygltf::Material& record = at(document.records.materials, index, "material");
    const tinygltf::PbrMetallicRoughness& pbr = record.pbrMetallicRoughness;
    Color base = color_of(pbr.baseColorFactor);
    int texture = pbr.baseColorTexture.index;
    int uv_set = pbr.baseColorTexture.texCoord;
    Value transform = extension(pbr.baseColorTexture.extensions, "KHR_texture_transform");
    auto roughness = static_cast<float>(pbr.roughnessFactor);

    if (const Value older = extension(record.extensions, "KHR_materials_pbrSpecularGlossiness"); older.IsObject()) {
        const Value factor = member(older, "diffuseFactor"), map = member(older, "diffuseTexture");
        base = {item(factor, 0, 1), item(factor, 1, 1), item(factor, 2, 1), item(factor, 3, 1)};
        texture = whole_number(member(map, "index"), -1);
        uv_set = whole_number(member(map, "texCoord"), 0);
        transform = member(member(map, "extensions"), "KHR_texture_transform");
        roughness = 1 - number(member(older, "glossinessFactor"), 1);
    }

    // glTF's factors are in linear light, and its images in sRGB.
    Surface surface;
    ModelMaterial& material = surface.material;
    material.name = record.name;
    material.color = with_alpha(encode_srgb(base), 1);
    if (record.alphaMode == "MASK") material.alpha_mode = AlphaMode::mask;
    if (record.alphaMode == "BLEND") material.alpha_mode = AlphaMode::blend;
    if (material.alpha_mode != AlphaMode::opaque) material.opacity = exact::clamp(base.a, 0, 1);
    material.alpha_cutoff = static_cast<float>(record.alphaCutoff);
    // Phong has no roughness, so the highlight just fades with it.
    material.specular *= 1 - exact::clamp(roughness, 0, 1);
    // A factor that is meant for an emissive image would make the whole surface glow.
    if (record.emissiveTexture.index < 0 && record.emissiveFactor.size() == 3) {
        material.emissive = encode_srgb(color_of(record.emissiveFactor));
    }
    if (texture >= 0) {
        set_texture(document, texture, images, material);
        set_placement(transform, uv_set, surface);
    }
    return surface;
}

}  // namespace multum::cli::gltf
