#include "cli/viewer/textbook_scene.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "multum/error.hpp"

namespace multum::cli {
namespace {

/// The options that the textbook obeys, each with the values that it takes, if it does not take them all.
/// An option that is not here is refused, so a new one cannot be ignored in silence.
const std::map<std::string, std::vector<std::string>>& options_obeyed() {
    static const std::map<std::string, std::vector<std::string>> options = [] {
        std::map<std::string, std::vector<std::string>> table = {{"--shading", {"unlit", "phong"}},
                                                                 {"--sampler", {"trilinear"}},
                                                                 {"--msaa", {"1"}},
                                                                 {"--threads", {"1"}},
                                                                 {"--show", {"none"}}};
        for (const char* name : {"--textbook", "MODEL",         "TEXTURE",      "--eye",   "--target", "--up",
                                 "--fov",      "--near",        "--far",        "--light", "--wrap",   "--cull",
                                 "--spin",     "--opacity",     "--background", "-o",      "--size",   "--stats",
                                 "--frames",   "--first-frame", "--script",     "--tour",  "--no-ui",  "--json"}) {
            table[name] = {};
        }
        return table;
    }();
    return options;
}

void refuse_if_lacking(const std::string& name, const Arguments& arguments) {
    const std::optional<std::string> value = arguments.text(name);
    if (!value) return;
    const auto found = options_obeyed().find(name);
    if (found == options_obeyed().end()) throw Error("the textbook has no " + name + ": leave out that or --textbook");

    const std::vector<std::string>& values = found->second;
    if (values.empty() || std::find(values.begin(), values.end(), *value) != values.end()) return;
    std::string list;
    for (const std::string& allowed : values) list += (list.empty() ? "" : " or ") + allowed;
    arguments.refuse(name, "with --textbook it must be " + list);
}

textbook::Wrap wrap_for(WrapHint hint, std::optional<Wrap> asked) {
    if (asked ? asked == Wrap::clamp : hint == WrapHint::clamp) return textbook::Wrap::clamp;
    if (asked ? asked == Wrap::mirror : hint == WrapHint::mirror) return textbook::Wrap::mirror;
    return textbook::Wrap::repeat;
}

textbook::Cull cull_for(Cull cull) {
    if (cull == Cull::none) return textbook::Cull::none;
    return cull == Cull::back ? textbook::Cull::back : textbook::Cull::front;
}

Image without_alpha(Image image) {
    for (Rgba8& pixel : image.pixels()) pixel.a = 255;
    return image;
}

Vec3 direction_toward(const Light& light, const Camera& camera) {
    const Vec3 given = *light.place.constant();
    // Scaled first, since a direction on the command line may be too long or too short to square.
    const Vec3 direction = given / std::max({abs(given.x), abs(given.y), abs(given.z)});
    if (light.kind != Light::Kind::attached_to_camera) return direction;
    return transform_direction(transpose(camera.view_from_world()), direction);
}

/// A frame that holds only its background is left alone, so that the window can say that nothing was drawn.
void copy_into(Frame& frame, const Image& picture) {
    const Rgba8 background = to_rgba8(frame.options().background);
    const auto pixels = picture.pixels();
    if (std::all_of(pixels.begin(), pixels.end(), [&](Rgba8 pixel) { return pixel == background; })) return;
    frame.view().fill([&](const Fragment& f) {
        return to_color(picture.at(static_cast<int>(f.pixel().x), static_cast<int>(f.pixel().y)));
    });
}

}  // namespace

Parameter textbook_parameter() {
    return {"--textbook", "", "Draw with the short, slow rasterizer of rasterizer/textbook/"};
}

void limit_to_textbook(const std::vector<Parameter>& parameters, const Arguments& arguments, SceneSettings& settings) {
    if (!arguments.has("--textbook")) return;
    for (const Parameter& parameter : parameters) refuse_if_lacking(parameter.name, arguments);
    settings.window.frame.threads = 1;
    settings.window.debug_view_key = settings.window.trace_key = std::nullopt;
}

std::optional<TextbookScene> TextbookScene::if_asked(const Model& model, const SceneSettings& settings,
                                                     const Arguments& arguments, const Console& console) {
    if (!arguments.has("--textbook")) return std::nullopt;

    TextbookScene scene;
    std::set<std::string> lacks;
    std::map<std::tuple<const Image*, textbook::Wrap, textbook::Wrap, bool>, std::shared_ptr<const textbook::Texture>>
        textures;
    const std::optional<Wraps> asked = settings.surfaces.wrap;
    for (const ModelPart& part : model.parts) {
        if (part.mesh.topology() != Topology::triangles) {
            lacks.insert("draws only triangles, so points and lines are left out");
            continue;
        }
        const ModelMaterial& material = part.material;
        if (material.alpha_mode == AlphaMode::mask) lacks.insert("has no alpha test, so cut-outs are blended");
        if (material.normal.image || material.emission.image)
            lacks.insert("reads one texture, so normal maps and emissive ones are left out");
        scene.parts_.push_back({part.mesh, material, nullptr});
        if (material.emission.image) scene.parts_.back().material.emissive = gray(0);
        if (!material.image) continue;

        const textbook::Wrap u = wrap_for(material.wrap_u, asked ? std::optional(asked->u) : std::nullopt);
        const textbook::Wrap v = wrap_for(material.wrap_v, asked ? std::optional(asked->v) : std::nullopt);
        const bool opaque = material.alpha_mode == AlphaMode::opaque;
        auto& texture = textures[{material.image.get(), u, v, opaque}];
        if (!texture) {
            texture = std::make_shared<const textbook::Texture>(
                textbook::mipmapped(opaque ? without_alpha(*material.image) : *material.image, u, v));
        }
        scene.parts_.back().texture = texture;
    }
    for (const std::string& lack : lacks) console.warn(arguments.text("MODEL").value_or("") + ": the textbook " + lack);

    // What is see-through comes last, over all that is behind it.
    if (settings.opacity == 1) {
        std::stable_partition(scene.parts_.begin(), scene.parts_.end(),
                              [](const Part& part) { return part.material.alpha_mode == AlphaMode::opaque; });
    }
    return scene;
}

void TextbookScene::draw(Frame& frame, const SceneSettings& settings, const Camera& camera, Angle turn,
                         bool textured) const {
    textbook::Framebuffer picture(frame.width(), frame.height(), frame.options().background);
    const Mat4 clip_from_world = frame.view(camera).clip_from_world();
    const Vec3 to_light = direction_toward(settings.light.value_or(headlight()), camera);
    const ModelMaterial plain = {.color = gray(0.8f)};

    for (const Part& part : parts_) {
        const ModelMaterial& material = textured ? part.material : plain;
        const bool opaque = material.alpha_mode == AlphaMode::opaque;
        const Color tint = with_alpha(material.color, settings.opacity * (opaque ? 1 : material.opacity));
        const textbook::Material finish = {.specular = material.specular, .shininess = material.shininess};

        const auto shader = [&](const textbook::Fragment& fragment) {
            Color color = tint * fragment.color;
            if (textured && part.texture) color *= textbook::sample(*part.texture, fragment);
            if (material.unlit) return color;
            if (settings.look.shading == Shading::unlit) return color + material.emissive;
            const Vec3 to_eye = camera.eye - fragment.position;
            const bool from_behind = material.sides == ModelMaterial::Sides::both && dot(fragment.normal, to_eye) < 0;
            return textbook::phong(color, from_behind ? -fragment.normal : fragment.normal, to_light, to_eye, finish) +
                   material.emissive;
        };
        const bool blends = !opaque || settings.opacity < 1;
        textbook::draw(picture, part.mesh, clip_from_world, shader,
                       {.world_from_model = rotate(turn, {0, 1, 0}),
                        .cull = cull_for(settings.cull.value_or(
                            part.material.sides == ModelMaterial::Sides::front ? Cull::back : Cull::none)),
                        .blend = blends,
                        .write_depth = !blends});
    }
    copy_into(frame, picture.color);
}

}  // namespace multum::cli
