#include "multum/model.hpp"

#include <optional>
#include <utility>

#include "file/signature.hpp"
#include "formats/obj/material_files.hpp"
#include "multum/error.hpp"
#include "multum/file.hpp"

namespace multum {
namespace {

detail::ModelFile read_model_file(std::string_view bytes, const Path& path) {
    const detail::Source source = {path.utf8(), bytes};
    if (detail::is_ply(bytes)) return detail::read_ply(source);

    // OBJ has no magic number, so it is whatever is nothing else.
    detail::refuse_known_kinds(source, "a PLY or OBJ model");
    return detail::read_obj(source);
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
    if (file.polygons.sizes.empty()) {
        MeshData& vertices = file.polygons.vertices;
        if (vertices.positions.empty()) detail::Source{path.utf8(), {}}.fail("every point is NaN or infinite");
        model.points = {std::move(vertices.positions), std::move(vertices.colors)};
        return model;
    }

    detail::MaterialFiles materials(path, companions, file.libraries, model.warnings);
    for (detail::Piece& piece : naming(path, [&] { return detail::assemble(std::move(file.polygons)); })) {
        const detail::MaterialEntry entry = materials.complete(file.materials[piece.material]);
        if (entry.uv_scale != Vec2{1, 1} || entry.uv_offset != Vec2{}) {
            for (Vec2& uv : piece.data.uvs) uv = uv * entry.uv_scale + entry.uv_offset;
        }
        model.parts.push_back({naming(path, [&] { return Mesh(std::move(piece.data)); }), entry.material});
    }
    return model;
}

Mesh mesh_of(detail::Polygons polygons, const Path& path) {
    return naming(path, [&] {
        if (polygons.sizes.empty()) throw Error("the file has points but no faces: read it with load_model");
        polygons.corner_materials.clear();
        return Mesh(std::move(detail::assemble(std::move(polygons)).front().data));
    });
}

/// The file's bytes are let go before meshes are built from it.
detail::ModelFile load_model_file(const Path& path) { return read_model_file(load_bytes(path), path); }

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

Model load_model(const Path& path) { return model_of(load_model_file(path), path, {}); }

Mesh load_mesh(const Path& path) { return mesh_of(load_model_file(path).polygons, path); }

Model detail::model_in_memory(std::string_view bytes, std::string_view name,
                              const std::vector<CompanionFile>& companions) {
    Companions::Files files;
    for (const CompanionFile& file : companions) files.emplace(file.name, file.bytes);
    return model_of(read_model_file(bytes, name), name, Companions(files));
}

Mesh detail::mesh_in_memory(std::string_view bytes, std::string_view name) {
    return mesh_of(read_model_file(bytes, name).polygons, name);
}

}  // namespace multum
