#include "formats/gltf/gltf.hpp"

#include <utility>

#include "formats/gltf/scene.hpp"
#include "formats/model_file.hpp"
#include "mesh/rig.hpp"
#include "multum/shapes.hpp"

namespace multum::detail {
namespace {

Model gltf_model(const Source& source, const Companions& companions, bool with_images) {
    try {
        gltf::Document document(source, companions);
        gltf::Accessors accessors(document);
        Model model;
        model.front = {0, 0, 1};
        const std::vector<int> scene = gltf::read_nodes(document, model);
        gltf::read_cameras_and_lamps(document, scene, model);
        const std::vector<char> animated = gltf::read_animations(document, accessors, scene, model);

        const std::vector<Mat4> places = model_from_nodes(model.nodes);
        place_cameras_and_lamps(model.cameras, model.lamps, places);
        gltf::read_parts(document, accessors, {scene, animated, places}, with_images, model);
        if (model.parts.empty() && model.points.positions.empty())
            throw Error("the scene has no triangles, lines or points");
        model.warnings = std::move(document.warnings);
        return model;
    } catch (const Error& error) {
        source.fail(error.what());
    }
}

}  // namespace

bool is_gltf(std::string_view bytes) {
    const std::string_view text = without_byte_order_mark(bytes);
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    // A binary STL may start with any text.
    return (bytes.starts_with("glTF") || (first != std::string_view::npos && text[first] == '{')) && !is_stl(bytes);
}

Model read_gltf(const Source& source, const Companions& companions) { return gltf_model(source, companions, true); }

Mesh read_gltf_mesh(const Source& source, const Companions& companions) {
    std::vector<Mesh> meshes;
    for (const ModelPart& part : gltf_model(source, companions, false).parts) {
        if (part.mesh.topology() == Topology::triangles) meshes.push_back(part.mesh);
    }
    if (meshes.empty()) source.fail("the file has points or lines but no faces: read it with load_model");
    return meshes.size() == 1 ? meshes[0] : joined(meshes);
}

}  // namespace multum::detail
