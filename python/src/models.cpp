// Models: loading them, posing them, and drawing them in their own materials.

#include "canvas.hpp"
#include "cli/scene/loading.hpp"
#include "multum/pbr_surface.hpp"
#include "render.hpp"

namespace multum::python {
namespace {

/// The package tells of its warnings once, as it is loaded, and not with each frame.
std::pair<HeldModel, std::vector<nb::str>> adopted(Model model) {
    std::vector<nb::str> warnings;
    for (const std::string& warning : std::exchange(model.warnings, {})) warnings.push_back(text_of(warning));
    cli::make_points_a_part(model);
    return {HeldModel{std::move(model)}, std::move(warnings)};
}

auto decode(const nb::bytes& bytes, const nb::bytes& name, const std::vector<std::pair<nb::bytes, nb::bytes>>& given) {
    std::vector<CompanionFile> companions;
    companions.reserve(given.size());
    for (const auto& [called, content] : given) companions.push_back({view_of(called), view_of(content)});
    return adopted(without_gil(
        [&, file = view_of(bytes), called = view_of(name)] { return decode_model(file, called, companions); }));
}

HeldModel model_of_parts(const std::vector<Mesh>& meshes, const std::vector<std::optional<Pixels>>& images) {
    Model model;
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        ModelMaterial material = {.unlit = meshes[i].topology() != Topology::triangles};
        if (const std::optional<Pixels>& image = images.at(i))
            material.image = std::make_shared<const Image>(image_of(*image));
        model.parts.push_back({meshes[i], material});
    }
    return {model};
}

std::vector<Mesh> meshes_of(const HeldModel& held, std::optional<float> time, int animation) {
    if (time) return without_gil([&] { return held.model.pose(*time, animation).meshes; });
    std::vector<Mesh> meshes;
    meshes.reserve(held.model.parts.size());
    for (const ModelPart& part : held.model.parts) meshes.push_back(part.mesh);
    return meshes;
}

template <class Items>
std::vector<nb::str> names_of(const Items& items) {
    std::vector<nb::str> names;
    names.reserve(items.size());
    for (const auto& item : items) names.push_back(text_of(item.name));
    return names;
}

void draw_model(HeldModel& held, Canvas& canvas, const Lens& lens, const nb::dict& look, const nb::dict& given) {
    enum class Kind { unlit, gouraud, phong, pbr } kind = Kind::phong;
    SurfaceOptions dress = {.srgb = canvas.frame.options().srgb};
    std::optional<float> time;
    int animation = 0;
    Options options(look, "the look");
    options.choose("shading", kind, {"unlit", "gouraud", "phong", "pbr"})
        .take("filter", dress.filter)
        .take("time", time)
        .take("animation", animation);
    SurfaceStyle style = {.shading = kind == Kind::pbr ? Shading::phong : static_cast<Shading>(kind)};
    PbrShading physical;
    if (const nb::handle probe = options.find("probe"))
        physical.probe = native<LightProbe>(probe, "probe", "a LightProbe");
    if (kind == Kind::pbr) style.shader = physical;

    const DrawOptions draw = draw_options_of(given);
    cli::Wardrobe wardrobe = held.wardrobe;
    canvas.alone([&] {
        std::vector<Surface> surfaces = wardrobe.surfaces(held.model, dress, 0);
        if (time) pose_surfaces(surfaces, held.model.pose(*time, animation));
        draw_surfaces(canvas.frame.view(lens.camera, lens.options), surfaces, style, draw);
    });
    held.wardrobe = std::move(wardrobe);
}

}  // namespace

void bind_models(nb::module_& module) {
    nb::class_<HeldModel>(module, "Model")
        .def("meshes", meshes_of, nb::arg("time").none(), nb::arg("animation"))
        .def("material_names",
             [](const HeldModel& held) {
                 std::vector<nb::str> names;
                 names.reserve(held.model.parts.size());
                 for (const ModelPart& part : held.model.parts) names.push_back(text_of(part.material.name));
                 return names;
             })
        .def("animation_names", [](const HeldModel& held) { return names_of(held.model.animations); })
        .def("duration",
             [](const HeldModel& held, std::size_t animation) { return held.model.animations.at(animation).duration; })
        .def("camera_names", [](const HeldModel& held) { return names_of(held.model.cameras); })
        .def("bounds", [](const HeldModel& held) { return std::bit_cast<std::array<float, 6>>(held.model.bounds()); })
        .def("offset", [](const HeldModel& held) { return held.model.offset; })
        .def("companions",
             [](const HeldModel& held) {
                 std::vector<nb::bytes> names;
                 names.reserve(held.model.companions.size());
                 for (const std::string& name : held.model.companions) names.push_back(bytes_of(name));
                 return names;
             })
        .def("wearing",
             [](const HeldModel& held, const Pixels& image, bool blends) {
                 return HeldModel{cli::wearing(held.model, std::make_shared<const Image>(image_of(image)), blends)};
             })
        .def("draw", draw_model)
        .def("render", render);
    module.def("load_model", [](const nb::bytes& path) {
        return adopted(without_gil([name = view_of(path)] { return load_model(name); }));
    });
    module.def("decode_model", decode);
    module.def("make_model", model_of_parts);
}

}  // namespace multum::python
