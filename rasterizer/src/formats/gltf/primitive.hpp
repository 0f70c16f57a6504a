#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "formats/gltf/accessor.hpp"
#include "formats/gltf/material.hpp"
#include "mesh/rig.hpp"

// A glTF mesh is a list of primitives, each with its own vertices and material.
namespace multum::detail::gltf {

/// Throws if the primitive's mode is none of glTF's.
[[nodiscard]] Topology topology_of(const JsonValue& primitive);

class PrimitiveReader {
public:
    PrimitiveReader(Document& document, Accessors& accessors) : document_(document), accessors_(accessors) {}

    /// How many indices its shape will have at most, found without making it.
    [[nodiscard]] std::size_t count_corners(const JsonValue& primitive);

    /// Only the vertices that are used. Their colors are multiplied by `tint`, in linear light. Null if it draws
    /// nothing.
    [[nodiscard]] std::shared_ptr<const RigShape> read(const JsonValue& primitive, const Finish& finish, bool skinned,
                                                       Color tint);

private:
    [[nodiscard]] bool needs_draco(const JsonValue& primitive) const;
    [[nodiscard]] const Table* attribute(const std::string& name, std::size_t columns);
    [[nodiscard]] std::vector<std::uint32_t> read_corners();
    void keep_used_rows(std::vector<std::uint32_t>& corners);
    [[nodiscard]] std::vector<Vec3> vectors(const Table& table) const;
    [[nodiscard]] std::vector<Vec2> uvs(int set, const UvTransform& transform);
    void read_vertices(const Finish& finish, Color tint, MeshData& data);
    void read_targets(RigShape& shape);
    void read_influences(RigShape& shape);

    Document& document_;
    Accessors& accessors_;

    // Of the primitive that is being read.
    const JsonValue* primitive_ = nullptr;
    DracoMesh draco_;
    std::size_t row_count_ = 0;
    /// For each vertex, its row in the tables.
    std::vector<std::uint32_t> rows_;
    /// The other way round, plus 1. It is all zeros between primitives, thousands of which may share one long table.
    std::vector<std::uint32_t> vertex_of_row_;
};

}  // namespace multum::detail::gltf
