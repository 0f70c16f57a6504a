// Materials, and the options of views and draws.

#include "multum/normal_map.hpp"
#include "multum/tone_mapping.hpp"
#include "options.hpp"

namespace multum::python {
namespace {

const std::vector<const char*> comparisons = {"never",   "less",      "equal",         "less_equal",
                                              "greater", "not_equal", "greater_equal", "always"};

bool is_set(nb::handle value) { return value && !value.is_none(); }

template <class Material>
Material classic_material(Options& options) {
    Material m;
    options.take("color", m.color)
        .take("ambient", m.ambient)
        .take("diffuse", m.diffuse)
        .take("specular", m.specular)
        .take("shininess", m.shininess)
        .take("emissive", m.emissive)
        .take("opacity", m.opacity)
        .choose("highlight", m.highlight, {"phong", "blinn"})
        .take("two_sided", m.two_sided);
    return m;
}

std::optional<Map<Vec3>> normals_in(Options& options) {
    const nb::handle texture = options.find("normal_map");
    if (!is_set(texture)) return std::nullopt;
    return normal_map(native<Texture>(texture, "normal_map", "a Texture"));
}

Shader physical_material(Options& options) {
    Pbr m = {.normal = normals_in(options)};
    ToneMapping mapping;
    options.take("color", m.color)
        .take("metalness", m.metalness)
        .take("roughness", m.roughness)
        .take("metal_rough", m.metal_rough)
        .take("emissive", m.emissive)
        .take("opacity", m.opacity)
        .take("two_sided", m.two_sided)
        .choose("tone_map", mapping.curve, {"clamp", "reinhard", "aces", "neutral", "none"})
        .take("exposure", mapping.exposure);
    if (const nb::handle probe = options.find("probe"); is_set(probe))
        m.probe = native<LightProbe>(probe, "probe", "a LightProbe");
    return tone_mapped(m, mapping);
}

Light light_of(nb::handle given) {
    Light light;
    Options options(given, "a light");
    options.choose("kind", light.kind, {"directional", "point", "attached_to_camera"})
        .take("place", light.place)
        .take("color", light.color)
        .take("attenuation", light.attenuation)
        .take("range", light.range);
    if (const nb::handle given_cone = options.find("cone"); is_set(given_cone)) {
        Light::Cone& cone = light.cone.emplace();
        Options(given_cone, "cone")
            .take("direction", cone.direction)
            .take("inner", cone.inner)
            .take("outer", cone.outer)
            .finish();
    }
    options.finish();
    return light;
}

StencilRule stencil_rule_of(nb::handle given) {
    const std::vector operations = {"keep",      "zero",      "replace",        "invert",
                                    "increment", "decrement", "increment_wrap", "decrement_wrap"};
    StencilRule rule;
    Options(given, "stencil")
        .choose("test", rule.test, comparisons)
        .take("reference", rule.reference)
        .choose("on_fail", rule.on_fail, operations)
        .choose("on_depth_fail", rule.on_depth_fail, operations)
        .choose("on_pass", rule.on_pass, operations)
        .take("read_mask", rule.read_mask)
        .take("write_mask", rule.write_mask)
        .finish();
    return rule;
}

}  // namespace

Shader material_of(nb::handle material) {
    const nb::object kind = nb::getattr(material, "_kind", nb::none());
    if (kind.is_none()) refuse(material, "the shader", "an Unlit, Gouraud, Phong or Pbr, or a function of Fragments");
    Options options(material, "the material");
    switch (choice_of(kind, "the material", {"unlit", "gouraud", "phong", "pbr"})) {
        case 0: {
            Unlit unlit;
            options.take("color", unlit.color).take("opacity", unlit.opacity);
            return unlit;
        }
        case 1: return classic_material<Gouraud>(options);
        case 2: {
            auto phong = classic_material<Phong>(options);
            phong.normal = normals_in(options);
            return phong;
        }
        default: return physical_material(options);
    }
}

ViewOptions view_options_of(nb::handle given) {
    ViewOptions view;
    Options options(given, "the view's options");
    options.take("rect", view.rect).take("scissor", view.scissor);
    if (const nb::handle lights = options.find("lights"); is_set(lights)) {
        view.lights.clear();
        for (const nb::handle light : lights) view.lights.push_back(light_of(light));
    }
    if (const nb::handle given_fog = options.find("fog"); is_set(given_fog)) {
        Fog& fog = view.fog.emplace();
        Options(given_fog, "fog")
            .take("color", fog.color)
            .choose("kind", fog.kind, {"linear", "exponential", "exponential_squared"})
            .take("start", fog.start)
            .take("end", fog.end)
            .take("density", fog.density)
            .finish();
    }
    options.finish();
    return view;
}

DrawOptions draw_options_of(nb::handle given, DrawOptions defaults) {
    DrawOptions& draw = defaults;
    Options options(given, "the draw's options");
    Vec2 offset;
    bool color_write = true;
    options.take("model", draw.model)
        .choose("cull", draw.cull, {"none", "back", "front"})
        .choose("depth_test", draw.depth_test, comparisons)
        .take("depth_write", draw.depth_write)
        .take("depth_offset", offset)
        .take("color_write", color_write)
        .take("alpha_test", draw.alpha_test)
        .take("alpha_to_coverage", draw.alpha_to_coverage)
        .take("wireframe", draw.wireframe)
        .take("line_width", draw.line_width)
        .take("point_size", draw.point_size)
        .take("perspective_correct", draw.perspective_correct);
    draw.depth_offset = {offset.x, offset.y};
    if (!color_write) draw.color_mask = ColorMask::none;
    if (const nb::handle blend = options.find("blend")) {
        constexpr Blend blends[] = {Blend::replace, Blend::over, Blend::add, Blend::multiply};
        draw.blend = blends[choice_of(blend, "blend", {"replace", "over", "add", "multiply"})];
    }
    if (const nb::handle rule = options.find("stencil")) draw.stencil = stencil_rule_of(rule);
    if (const nb::handle rule = options.find("back_stencil")) draw.back_stencil = stencil_rule_of(rule);
    options.finish();
    return draw;
}

}  // namespace multum::python
