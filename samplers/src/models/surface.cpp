// From a model's images to textures.

#include "multum/surface.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <tuple>
#include <utility>

#include "image/alpha.hpp"
#include "models/cut_out.hpp"
#include "multum/error.hpp"

namespace multum {
namespace {

using Layer = ModelMaterial::Layer;

Wrap wrap_for(WrapHint hint) {
    if (hint == WrapHint::clamp) return Wrap::clamp;
    return hint == WrapHint::mirror ? Wrap::mirror : Wrap::repeat;
}

Filter filter_for(ModelMaterial::Sampling::Filter hint) {
    using Hint = ModelMaterial::Sampling::Filter;
    switch (hint) {
        case Hint::nearest: return Filter::nearest;
        case Hint::bilinear: return Filter::bilinear;
        case Hint::nearest_mip: return Filter::nearest_mip;
        case Hint::bilinear_mip: return Filter::bilinear_mip;
        case Hint::nearest_mip_linear: return Filter::nearest_mip_linear;
        case Hint::trilinear: break;
    }
    return Filter::trilinear;
}

bool magnifies_by_nearest(Filter filter) {
    return filter == Filter::nearest || filter == Filter::nearest_mip || filter == Filter::nearest_mip_linear;
}

/// What an image is to its material.
struct Role {
    bool is_color = false, has_alpha = false;
    /// The alpha test that a cut-out meets, or 0.
    float cutoff = 0;
};

/// Makes each texture once, however many parts wear it.
class TextureCache {
public:
    explicit TextureCache(const SurfaceOptions& options) : options_(options) {}

    std::optional<Texture> texture_of(const Layer& layer, Role role) {
        if (!layer.image) return std::nullopt;
        const TextureOptions options = options_for(layer, role);
        const Key key = {layer.image.get(), options.wrap.u, options.wrap.v, options.magnification,
                         options.srgb,      role.has_alpha, role.cutoff};
        auto found = made_.find(key);
        if (found == made_.end()) found = made_.try_emplace(key, make(*layer.image, role, options)).first;
        const Texture& texture = found->second;
        return texture.options().filter == options.filter ? texture : texture.with_filter(options.filter);
    }

    /// It looks at each image once.
    bool has_alpha(const Image& image) {
        const auto [entry, is_new] = alphas_.try_emplace(&image);
        if (is_new) entry->second = detail::has_alpha(image);
        return entry->second;
    }

private:
    using Key = std::tuple<const Image*, Wrap, Wrap, std::optional<Filter>, bool, bool, float>;

    static Texture make(const Image& image, Role role, const TextureOptions& options) {
        if (role.cutoff > 0) return detail::cut_out_texture(image, role.cutoff, options);
        if (role.has_alpha || !detail::has_alpha(image)) return Texture(image, options);
        Image solid = image;
        for (Rgba8& pixel : solid.pixels()) pixel.a = 255;
        return Texture(solid, options);
    }

    [[nodiscard]] TextureOptions options_for(const Layer& layer, Role role) const {
        TextureOptions options = {.filter = options_.filter,
                                  .wrap = options_.wrap.value_or(Wraps(wrap_for(layer.wrap_u), wrap_for(layer.wrap_v))),
                                  .srgb = options_.srgb && role.is_color};
        if (options_.filter_all) return options;

        const auto &shrinking = layer.sampling.minification, &growing = layer.sampling.magnification;
        Filter asked = shrinking ? filter_for(*shrinking) : Filter::trilinear;
        if (asked != Filter::trilinear) options.filter = asked;
        if (growing && magnifies_by_nearest(filter_for(*growing)) != magnifies_by_nearest(asked))
            options.magnification = filter_for(*growing);
        return options;
    }

    SurfaceOptions options_;
    std::map<Key, Texture> made_;
    std::map<const Image*, bool> alphas_;
};

Surface dressed(const ModelPart& part, TextureCache& textures) {
    Surface surface = {part.mesh, part.material};
    ModelMaterial& material = surface.material;
    const auto take = [&](Layer& layer, Role role) {
        std::optional<Texture> texture = textures.texture_of(layer, role);
        layer.image = nullptr;
        return texture;
    };
    Layer base = {std::exchange(material.image, nullptr), material.wrap_u, material.wrap_v, material.sampling};
    Role role = {.is_color = true, .has_alpha = material.alpha_mode != AlphaMode::opaque};
    if (material.alpha_mode == AlphaMode::mask && material.alpha_cutoff > 0 &&
        material.alpha_cutoff <= material.opacity && base.image && textures.has_alpha(*base.image)) {
        role.cutoff = material.alpha_cutoff / material.opacity;
        if (role.cutoff > 0.5f) material.alpha_cutoff = detail::cutoff_with_headroom(role.cutoff) * material.opacity;
    }
    surface.texture = take(base, role);
    surface.layers = {take(material.metal_rough, {}), take(material.normal, {}), take(material.occlusion, {}),
                      take(material.emission, {.is_color = true}), take(material.transmitted, {})};
    return surface;
}

void decode_colors(Surface& surface) {
    surface.material.color = decode_srgb(surface.material.color);
    surface.material.emissive = decode_srgb(surface.material.emissive);
    if (surface.mesh.colors().empty()) return;
    MeshData data = surface.mesh.data();
    for (Color& color : data.colors) color = decode_srgb(color);
    surface.mesh = Mesh(std::move(data));
}

}  // namespace

std::vector<Surface> surfaces_of(const Model& model, const SurfaceOptions& options) {
    TextureCache textures(options);
    std::vector<Surface> surfaces;
    for (const ModelPart& part : model.parts) {
        Surface& surface = surfaces.emplace_back(dressed(part, textures));
        if (options.srgb) {
            decode_colors(surface);
        } else if (float& strength = surface.material.emissive_strength; strength != 1) {
            strength = exact::pow(strength, 1 / 2.2f);  // what it does to an encoded color
        }
    }
    return surfaces;
}

void pose_surfaces(std::span<Surface> surfaces, const Model::Pose& pose) {
    const auto mismatch = [&](const std::string& what) {
        return Error("the pose has " + what + ": it must be of the model that they came from");
    };
    if (surfaces.size() != pose.meshes.size())
        throw mismatch(std::to_string(pose.meshes.size()) + " meshes for " + std::to_string(surfaces.size()) +
                       " surfaces");

    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        const Mesh& posed = pose.meshes[i];
        Mesh& mesh = surfaces[i].mesh;
        const std::span<const Color> colors = mesh.colors();
        if (std::equal(colors.begin(), colors.end(), posed.colors().begin(), posed.colors().end())) {
            mesh = posed;
            continue;
        }
        // The surface's vertex colors have been decoded, so they stay.
        if (posed.positions().size() != mesh.positions().size())
            throw mismatch("other vertices than surface " + std::to_string(i));
        MeshData data = posed.data();
        data.colors.assign(colors.begin(), colors.end());
        mesh = Mesh(std::move(data));
    }
}

}  // namespace multum
