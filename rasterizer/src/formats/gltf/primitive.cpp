#include "formats/gltf/primitive.hpp"

#include <algorithm>
#include <utility>

#include "math/finite.hpp"

namespace multum::detail::gltf {
namespace {

enum class DrawMode { points, lines, line_loop, line_strip, triangles, triangle_strip, triangle_fan };

DrawMode mode_of(const JsonValue& primitive) {
    const std::size_t mode = primitive["mode"].whole(4);
    if (mode > 6) throw Error("glTF has no primitive mode " + std::to_string(mode));
    return static_cast<DrawMode>(mode);
}

/// With strips, loops and fans taken apart.
std::vector<std::uint32_t> as_list(std::vector<std::uint32_t> indices, DrawMode mode) {
    const std::size_t count = indices.size();
    if (mode == DrawMode::triangles && count % 3 != 0)
        throw Error("it has " + std::to_string(count) + " corners: triangles need a multiple of 3");
    if (mode == DrawMode::lines && count % 2 != 0)
        throw Error("it has " + std::to_string(count) + " ends: lines need a multiple of 2");
    if (mode == DrawMode::points || mode == DrawMode::lines || mode == DrawMode::triangles) return indices;

    std::vector<std::uint32_t> list;
    if (mode < DrawMode::triangles) {
        if (mode == DrawMode::line_loop && count > 1) indices.push_back(indices[0]);
        for (std::size_t i = 1; i < indices.size(); ++i) list.insert(list.end(), {indices[i - 1], indices[i]});
        return list;
    }
    for (std::size_t i = 2; i < count; ++i) {
        std::uint32_t a = indices[mode == DrawMode::triangle_fan ? 0 : i - 2], b = indices[i - 1];
        if (mode == DrawMode::triangle_strip && i % 2 == 1) std::swap(a, b);
        list.insert(list.end(), {a, b, indices[i]});
    }
    return list;
}

}  // namespace

Topology topology_of(const JsonValue& primitive) {
    const DrawMode mode = mode_of(primitive);
    return mode == DrawMode::points     ? Topology::points
           : mode < DrawMode::triangles ? Topology::lines
                                        : Topology::triangles;
}

/// A file may hold a primitive both compressed and plain. The plain one is exact, and every build can read it.
bool PrimitiveReader::needs_draco(const JsonValue& primitive) const {
    if (!primitive["extensions"][draco_extension]) return false;
    return !record_at(document_["accessors"], primitive["attributes"]["POSITION"].index(), "accessor")["bufferView"];
}

std::size_t PrimitiveReader::count_corners(const JsonValue& primitive) {
    const JsonValue& positions = primitive["attributes"]["POSITION"];
    if (!positions) return 0;
    const JsonValue& listed = primitive["indices"].index() >= 0 ? primitive["indices"] : positions;
    if (needs_draco(primitive)) return record_at(document_["accessors"], listed.index(), "accessor")["count"].whole();
    constexpr std::size_t corners_per_row[] = {1, 1, 2, 2, 1, 3, 3};
    return accessors_.table(listed).rows * corners_per_row[static_cast<int>(mode_of(primitive))];
}

/// Null if the primitive lacks it.
const Table* PrimitiveReader::attribute(const std::string& name, std::size_t columns) {
    for (const DracoMesh::Attribute& decoded : draco_.attributes) {
        if (decoded.name != name) continue;
        check_size(decoded.table, name, columns, row_count_);
        return &decoded.table;
    }
    const JsonValue& index = (*primitive_)["attributes"][name];
    return index.index() >= 0 ? &accessors_.table(index, columns, row_count_) : nullptr;
}

std::vector<std::uint32_t> PrimitiveReader::read_corners() {
    if (needs_draco(*primitive_)) {
        if (topology_of(*primitive_) != Topology::triangles) throw Error("only triangles may be compressed with Draco");
        return std::move(draco_.corners);
    }
    const JsonValue& accessor = (*primitive_)["indices"];
    const Table* table = accessor.index() >= 0 ? &accessors_.table(accessor) : nullptr;
    if (table != nullptr && table->columns != 1) throw Error("its indices must be of type SCALAR");
    std::vector<std::uint32_t> indices(table != nullptr ? table->rows : row_count_);
    for (std::size_t i = 0; i < indices.size(); ++i)
        indices[i] = table != nullptr ? table->whole(i) : static_cast<std::uint32_t>(i);
    return as_list(std::move(indices), mode_of(*primitive_));
}

/// Makes a vertex of each row that a corner names, and has the corners name those.
void PrimitiveReader::keep_used_rows(std::vector<std::uint32_t>& corners) {
    rows_.clear();
    vertex_of_row_.resize(std::max(vertex_of_row_.size(), row_count_));
    for (std::uint32_t& corner : corners) {
        if (corner >= row_count_)
            throw Error(numbered("index", corner) + " is past its " + std::to_string(row_count_) + " vertices");
        if (vertex_of_row_[corner] == 0) {
            rows_.push_back(corner);
            vertex_of_row_[corner] = static_cast<std::uint32_t>(rows_.size());
        }
        corner = vertex_of_row_[corner] - 1;
    }
    for (const std::uint32_t row : rows_) vertex_of_row_[row] = 0;
}

/// One for each vertex. Any that is not finite becomes zero.
std::vector<Vec3> PrimitiveReader::vectors(const Table& table) const {
    std::vector<Vec3> values(rows_.size());
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (const Vec3 value = table.vec3(rows_[i]); is_finite(value)) values[i] = value;
    }
    return values;
}

std::vector<Vec2> PrimitiveReader::uvs(int set, const UvTransform& transform) {
    const Table* table = attribute("TEXCOORD_" + std::to_string(set), 2);
    std::vector<Vec2> values(table != nullptr ? rows_.size() : 0);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const float u = table->get(rows_[i], 0), v = table->get(rows_[i], 1);
        const Vec2 uv = transform.origin + transform.along_u * u + transform.along_v * v;
        if (is_finite(uv)) values[i] = {uv.x, 1 - uv.y};  // glTF's v runs down the image, and ours up
    }
    return values;
}

void PrimitiveReader::read_vertices(const Finish& finish, Color tint, MeshData& data) {
    const std::size_t count = rows_.size();
    const Table& positions = *attribute("POSITION", 3);
    data.positions.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
        data.positions[i] = positions.vec3(rows_[i]);
        if (!is_finite(data.positions[i]))
            throw Error("a coordinate of " + numbered("vertex", rows_[i]) + " is NaN or infinite");
    }
    data.uvs = uvs(finish.uv_set, finish.baked);
    if (finish.second_uv_set >= 0) data.second_uvs = uvs(finish.second_uv_set, {});

    const Table* colors = attribute("COLOR_0", 3);
    if (colors != nullptr || tint != gray(1)) data.colors.assign(count, encode_srgb(tint));
    for (std::size_t i = 0; colors != nullptr && i < count; ++i) {
        const float alpha = colors->columns > 3 ? colors->get(rows_[i], 3) : 1;
        data.colors[i] = encode_srgb(to_color(colors->vec3(rows_[i]), alpha) * tint);
    }

    // Where there is no normal, glTF asks for flat shading, and for no tangents.
    const Table* normals = attribute("NORMAL", 3);
    if (normals == nullptr) {
        if (data.topology == Topology::triangles) data.normals.resize(count);
        return;
    }
    data.normals = vectors(*normals);
    const Table* tangents = attribute("TANGENT", 0);
    if (tangents == nullptr) return;
    if (tangents->columns != 4) return document_.warn("tangents that are not of type VEC4 are left out");
    const std::vector<Vec3> along = vectors(*tangents);
    data.tangents.resize(count);
    for (std::size_t i = 0; i < count; ++i)
        data.tangents[i] = {along[i].x, along[i].y, along[i].z, tangents->get(rows_[i], 3) < 0 ? -1.f : 1.f};
}

void PrimitiveReader::read_targets(RigShape& shape) {
    const std::span<const JsonValue> records = (*primitive_)["targets"].list();
    if (records.empty()) return;
    const bool has_normals = attribute("NORMAL", 3) != nullptr, has_tangents = !shape.mesh.tangents().empty();
    const auto offsets = [&](const JsonValue& index) {
        document_.spend(rows_.size());
        return index ? vectors(accessors_.table(index, 3, row_count_)) : std::vector<Vec3>(rows_.size());
    };
    std::vector<MorphTarget> targets(records.size()), tangent_targets(has_tangents ? records.size() : 0);
    for (std::size_t i = 0; i < records.size(); ++i) {
        targets[i].positions = offsets(records[i]["POSITION"]);
        if (has_normals && records[i]["NORMAL"]) targets[i].normals = offsets(records[i]["NORMAL"]);
        if (has_tangents) tangent_targets[i].positions = offsets(records[i]["TANGENT"]);
        for (const JsonValue& member : records[i].members()) {
            if (member.key.starts_with("TEXCOORD_") || member.key.starts_with("COLOR_"))
                document_.warn("what morph targets do to uv and colors is left out");
        }
    }
    shape.target_count = records.size();
    shape.morph.emplace(std::move(targets));
    if (has_tangents) shape.tangent_morph.emplace(std::move(tangent_targets));
}

void PrimitiveReader::read_influences(RigShape& shape) {
    const std::size_t count = rows_.size();
    std::vector<std::vector<JointWeights>> sets;
    std::map<std::uint32_t, int> place_of_joint;
    const auto place_of = [&](std::uint32_t joint) {
        const auto [entry, is_new] = place_of_joint.try_emplace(joint, static_cast<int>(shape.joints.size()));
        if (is_new) shape.joints.push_back(joint);
        return entry->second;
    };
    const auto sum = [](const JointWeights& v) {
        return 0.0 + v.weights[0] + v.weights[1] + v.weights[2] + v.weights[3];
    };
    std::vector<double> totals(count);
    while (true) {
        const std::string number = std::to_string(sets.size());
        const Table *joints = attribute("JOINTS_" + number, 4), *weights = attribute("WEIGHTS_" + number, 4);
        if (joints == nullptr || weights == nullptr) break;
        document_.spend(count);
        std::vector<JointWeights>& set = sets.emplace_back(count);
        for (std::size_t i = 0; i < count; ++i) {
            for (int k = 0; k < 4; ++k) {
                const float weight = weights->get(rows_[i], k);
                set[i].weights[k] = weight > 0 && is_finite(weight) ? weight : 0;
                if (set[i].weights[k] > 0) set[i].joints[k] = place_of(joints->whole(rows_[i], k));
            }
            totals[i] += sum(set[i]);
        }
    }

    // Exporters leave some vertices with no weight at all. As in other viewers, those follow their first joint.
    const Table* first_joints = sets.empty() ? nullptr : attribute("JOINTS_0", 4);
    for (std::size_t i = 0; first_joints != nullptr && i < count; ++i) {
        if (totals[i] > 0) continue;
        sets[0][i] = {{place_of(first_joints->whole(rows_[i], 0))}};
        totals[i] = 1;
    }
    for (std::vector<JointWeights>& set : sets) {
        std::vector<float> shares(count);
        for (std::size_t i = 0; i < count; ++i) {
            shares[i] = static_cast<float>(sum(set[i]) / totals[i]);
            if (sum(set[i]) == 0) set[i] = {};
        }
        shape.influences.push_back({Skin(set, std::vector<Mat4>(shape.joints.size())), std::move(shares)});
    }
}

std::shared_ptr<const RigShape> PrimitiveReader::read(const JsonValue& primitive, const Finish& finish, bool skinned,
                                                      Color tint) {
    if (primitive["attributes"]["POSITION"].index() < 0) {
        document_.warn("primitives with no POSITION are left out");
        return {};
    }
    primitive_ = &primitive;
    draco_ = needs_draco(primitive) ? decode_draco(document_, primitive) : DracoMesh{};
    row_count_ = 0;
    row_count_ = attribute("POSITION", 3)->rows;

    MeshData data = {.indices = read_corners(), .topology = topology_of(primitive)};
    if (data.indices.empty()) return {};
    keep_used_rows(data.indices);
    read_vertices(finish, tint, data);

    RigShape shape = {Mesh(std::move(data))};
    read_targets(shape);
    if (skinned) read_influences(shape);
    if (!shape.mesh.tangents().empty() && (shape.morph || !shape.influences.empty())) {
        MeshData tangents = {.indices = {0}, .topology = Topology::points};
        for (const Vec4 tangent : shape.mesh.tangents()) tangents.positions.push_back(tangent.xyz());
        shape.tangents.emplace(std::move(tangents));
    }
    return std::make_shared<const RigShape>(std::move(shape));
}

}  // namespace multum::detail::gltf
