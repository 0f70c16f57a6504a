#include "multum/model.hpp"

#include <optional>
#include <utility>

#include "file/open_file.hpp"
#include "file/signature.hpp"
#include "formats/gltf/gltf.hpp"
#include "formats/obj/material_files.hpp"
#include "multum/error.hpp"

namespace multum {
namespace {

detail::ModelFile read_model_file(std::string_view bytes, const Path& path) {
    const detail::Source source = {path.utf8(), bytes};
    if (detail::is_stl(bytes)) return detail::read_stl(source);
    if (detail::is_ply(bytes)) return detail::read_ply(source);

    // OBJ has no magic number, so it is whatever is nothing else.
    detail::refuse_known_kinds(source, "a glTF, PLY, OBJ or STL model");
    return detail::may_be_binary_stl(bytes) ? detail::read_stl(source) : detail::read_obj(source);
}

/// Puts the file's name on an error from a step that does not know it.
template <class Step>
auto naming(const Path& path, const Step& step) {
    try {
        return step();
    } catch (const Error& error) {
        detail::Source{path.utf8(), {}}.fail(error.what());
    }
}

Model model_of(detail::ModelFile file, const Path& path, const detail::Companions& companions) {
    Model model = {.warnings = std::move(file.warnings)};
    model.offset = detail::recenter(file);
    MeshData& vertices = file.polygons.vertices;
    std::vector<detail::Piece> lines = detail::assemble_strokes(vertices, file.lines);
    std::vector<detail::Piece> points = detail::assemble_strokes(vertices, file.points);
    if (file.polygons.sizes.empty() && lines.empty() && points.empty()) {
        if (vertices.positions.empty()) detail::Source{path.utf8(), {}}.fail("every point is NaN or infinite");
        model.points = {std::move(vertices.positions), std::move(vertices.colors)};
        return model;
    }

    detail::MaterialFiles materials(path, companions, file.libraries, model.warnings);
    const auto add_parts = [&](std::vector<detail::Piece> pieces) {
        for (detail::Piece& piece : pieces) {
            ModelMaterial material = materials.complete(file.materials[piece.material], piece.data);
            if (piece.twins) material.sides = ModelMaterial::Sides::front;
            model.parts.push_back({naming(path, [&] { return Mesh(std::move(piece.data)); }), std::move(material)});
        }
    };
    add_parts(naming(path, [&] { return detail::assemble(std::move(file.polygons)); }));
    add_parts(std::move(lines));
    add_parts(std::move(points));
    return model;
}

Mesh mesh_of(detail::Polygons polygons, const Path& path) {
    return naming(path, [&] {
        if (polygons.sizes.empty()) throw Error("the file has points but no faces: read it with load_model");
        return Mesh(detail::assemble_whole(std::move(polygons)));
    });
}

/// The file's bytes are let go before meshes are built from it. A glTF gives nothing, and its bytes in `gltf`.
std::optional<detail::ModelFile> load_model_file(const Path& path, std::string& gltf) {
    detail::OpenFile file(path);
    std::string bytes;
    if (file.read(bytes, 1 << 16) && detail::starts_as_obj(bytes))
        return detail::read_obj_by_blocks(path.utf8(), std::move(bytes), file);
    file.read_rest(bytes);
    if (!detail::is_gltf(bytes)) return read_model_file(bytes, path);
    gltf = std::move(bytes);
    return {};
}

}  // namespace

Bounds Model::bounds() const {
    std::optional<Bounds> all;
    const auto add = [&](const Bounds& more) { all = all ? merge(*all, more) : more; };
    for (const ModelPart& part : parts) {
        if (!part.mesh.positions().empty()) add(part.mesh.bounds());
    }
    for (const Vec3 point : points.positions) add({point, point});
    return all.value_or(Bounds{});
}

Model load_model(const Path& path) {
    std::string gltf;
    std::optional<detail::ModelFile> file = load_model_file(path, gltf);
    const detail::Companions disk;
    Model model = file ? model_of(std::move(*file), path, disk) : detail::read_gltf({path.utf8(), gltf}, disk);
    model.companions = disk.names_read();
    return model;
}

Mesh load_mesh(const Path& path) {
    std::string gltf;
    std::optional<detail::ModelFile> file = load_model_file(path, gltf);
    return file ? mesh_of(std::move(file->polygons), path) : detail::read_gltf_mesh({path.utf8(), gltf}, {});
}

Model detail::model_in_memory(std::string_view bytes, std::string_view name,
                              const std::vector<CompanionFile>& companions) {
    Companions::Files files;
    for (const CompanionFile& file : companions) files.emplace(file.name, file.bytes);
    if (is_gltf(bytes)) return read_gltf({name, bytes}, Companions(files));
    return model_of(read_model_file(bytes, name), name, Companions(files));
}

Mesh detail::mesh_in_memory(std::string_view bytes, std::string_view name) {
    if (is_gltf(bytes)) return read_gltf_mesh({name, bytes}, Companions(Companions::Files{}));
    return mesh_of(read_model_file(bytes, name).polygons, name);
}

}  // namespace multum
