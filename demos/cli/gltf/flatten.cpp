// A glTF mesh is a list of primitives, each with its own vertices and material. They are moved into the world's space
// and gathered by material.
#include <cmath>
#include <cstdint>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "cli/gltf/nodes.hpp"
#include "multum/error.hpp"

namespace multum::cli::gltf {
namespace {

using Indices = std::vector<std::uint32_t>;

/// A primitive's tables, which have a row for each vertex. All but the positions may be null.
struct Vertices {
    const Table* positions = nullptr;
    const Table* normals = nullptr;
    const Table* uvs = nullptr;
    const Table* colors = nullptr;

    [[nodiscard]] Color color(std::size_t row) const {
        return encode_srgb(to_color(colors->vec3(row), colors->columns > 3 ? colors->get(row, 3) : 1));
    }
};

/// The triangles of one material, so far.
struct Batch {
    Surface surface;
    MeshData mesh;
};

bool is_finite(Vec3 v) { return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z); }

/// At length 1 whatever its scale, or zero if it has no direction.
Vec3 direction_of(Vec3 v) {
    const float largest = exact::max(exact::abs(v.x), exact::max(exact::abs(v.y), exact::abs(v.z)));
    return is_finite(v) && largest > 0 ? normalize(v / largest) : Vec3{};
}

Indices as_triangles(Indices indices, int mode) {
    if (mode == TINYGLTF_MODE_TRIANGLES) {
        if (indices.size() % 3 == 0) return indices;
        throw Error("it has " + std::to_string(indices.size()) + " corners: triangles need a multiple of 3");
    }
    Indices corners;
    for (std::size_t i = 2; i < indices.size(); ++i) {
        std::uint32_t a = indices[mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i - 2], b = indices[i - 1];
        if (mode == TINYGLTF_MODE_TRIANGLE_STRIP && i % 2 == 1) std::swap(a, b);
        corners.insert(corners.end(), {a, b, indices[i]});
    }
    return corners;
}

Vec3 world_position(const Vertices& vertices, std::uint32_t row, const Mat4& world_from_mesh) {
    const Vec3 position = transform_point(world_from_mesh, vertices.positions->vec3(row));
    if (!is_finite(position)) throw Error("a coordinate of vertex " + std::to_string(row) + " is NaN or infinite");
    return position;
}

/// Appends a vertex. An attribute that earlier primitives lacked is first filled in for theirs.
void add_vertex(Batch& batch, const Vertices& vertices, std::uint32_t row, Vec3 position, Vec3 normal) {
    MeshData& mesh = batch.mesh;
    if (vertices.uvs) {
        const Surface& s = batch.surface;
        const Vec2 uv = s.origin + s.along_u * vertices.uvs->get(row, 0) + s.along_v * vertices.uvs->get(row, 1);
        mesh.uvs.resize(mesh.positions.size());
        mesh.uvs.push_back({uv.x, 1 - uv.y});  // glTF's v runs down the image, and ours up
    }
    if (vertices.colors) {
        mesh.colors.resize(mesh.positions.size(), gray(1));
        mesh.colors.push_back(vertices.color(row));
    }
    mesh.positions.push_back(position);
    mesh.normals.push_back(normal);
}

void add_triangles(Batch& batch, const Vertices& vertices, const Indices& corners, const Mat4& world_from_mesh) {
    const Mat4 for_normals = normal_matrix(world_from_mesh);
    const auto axis = [&](int i) { return direction_of(world_from_mesh.column[i].xyz()); };
    const bool mirrored = dot(cross(axis(0), axis(1)), axis(2)) < 0;

    std::unordered_map<std::uint32_t, std::uint32_t> vertex_of_row;
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const std::uint32_t rows[3] = {corners[i], corners[i + (mirrored ? 2 : 1)], corners[i + (mirrored ? 1 : 2)]};
        Vec3 p[3];
        for (int k = 0; k < 3; ++k) p[k] = world_position(vertices, rows[k], world_from_mesh);

        for (int k = 0; k < 3; ++k) {
            const Vec3 given = vertices.normals ? vertices.normals->vec3(rows[k]) : Vec3{};
            Vec3 normal = direction_of(transform_direction(for_normals, given));
            const auto next = static_cast<std::uint32_t>(batch.mesh.positions.size());
            std::uint32_t vertex = next;
            if (normal == Vec3{}) {
                // Where there is no normal, glTF asks for flat shading, so the vertex cannot be shared.
                normal = direction_of(cross(direction_of(p[1] - p[0]), direction_of(p[2] - p[0])));
            } else {
                vertex = vertex_of_row.try_emplace(rows[k], next).first->second;
            }
            if (vertex == next) add_vertex(batch, vertices, rows[k], p[k], normal);
            batch.mesh.indices.push_back(vertex);
        }
    }
}

void add_points(PointCloud& cloud, const Vertices& vertices, const Indices& rows, const Mat4& world_from_mesh) {
    for (const std::uint32_t row : rows) {
        if (vertices.colors) {
            cloud.colors.resize(cloud.positions.size(), gray(1));
            cloud.colors.push_back(vertices.color(row));
        }
        cloud.positions.push_back(world_position(vertices, row, world_from_mesh));
    }
}

class Flattener {
public:
    explicit Flattener(Document& document) : document_(document) {}

    Model run() && {
        const std::vector<Instance> instances = instances_of(document_);
        check_size(instances);
        for (const Instance& instance : instances) {
            try {
                for (const tinygltf::Primitive& primitive : document_.records.meshes[instance.mesh].primitives) {
                    add(primitive, instance.world_from_mesh);
                }
            } catch (const Error& error) {
                throw Error("mesh " + std::to_string(instance.mesh) + ": " + error.what());
            }
        }
        return finish();
    }

private:
    /// A small file may use one mesh many times, so the total is counted before any copy is made.
    void check_size(const std::vector<Instance>& instances) {
        std::size_t corners = 0;
        for (const Instance& instance : instances) {
            for (const tinygltf::Primitive& primitive : document_.records.meshes[instance.mesh].primitives) {
                const auto positions = primitive.attributes.find("POSITION");
                if (positions == primitive.attributes.end()) continue;
                const std::size_t rows = table(primitive.indices >= 0 ? primitive.indices : positions->second).rows;
                corners += primitive.mode > TINYGLTF_MODE_TRIANGLES ? 3 * rows : rows;
                if (corners <= 3 * max_mesh_triangles) continue;
                throw Error("the scene has more than the limit of " + std::to_string(max_mesh_triangles) +
                            " triangles");
            }
        }
    }

    const Table& table(int accessor) {
        if (!tables_.contains(accessor)) tables_[accessor] = read_accessor(document_, accessor);
        return tables_[accessor];
    }

    const Table* attribute(const tinygltf::Primitive& primitive, const std::string& name, std::size_t columns,
                           std::size_t rows) {
        const auto found = primitive.attributes.find(name);
        if (found == primitive.attributes.end()) return nullptr;
        const Table& values = table(found->second);
        if (values.columns < columns) throw Error(name + " needs " + std::to_string(columns) + " numbers for a vertex");
        if (values.rows < rows) throw Error(name + " has fewer elements than POSITION");
        return &values;
    }

    Indices indices_of(const tinygltf::Primitive& primitive, std::size_t vertex_count) {
        Indices indices;
        if (primitive.indices < 0) {
            indices.resize(vertex_count);
            std::iota(indices.begin(), indices.end(), 0u);
            return indices;
        }
        const Table& values = table(primitive.indices);
        if (values.columns != 1) throw Error("its indices must be of type SCALAR");
        for (const double index : values.values) {
            if (!(index >= 0 && index <= UINT32_MAX)) throw Error("its indices must be whole numbers from 0");
            indices.push_back(static_cast<std::uint32_t>(index));
            if (indices.back() < vertex_count) continue;
            throw Error("index " + std::to_string(indices.back()) + " is past its " + std::to_string(vertex_count) +
                        " vertices");
        }
        return indices;
    }

    Batch& batch_for(int material) {
        const auto [entry, is_new] = batch_of_material_.try_emplace(material, batches_.size());
        if (is_new) batches_.push_back({read_material(document_, material, images_), {}});
        return batches_[entry->second];
    }

    void add(const tinygltf::Primitive& primitive, const Mat4& world_from_mesh) {
        Vertices vertices = {.positions = attribute(primitive, "POSITION", 3, 0)};
        if (!vertices.positions) return document_.warn("primitives with no POSITION are left out");
        const std::size_t count = vertices.positions->rows;
        vertices.colors = attribute(primitive, "COLOR_0", 3, count);
        Indices indices = indices_of(primitive, count);

        if (primitive.mode < TINYGLTF_MODE_POINTS || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
            throw Error("glTF has no primitive mode " + std::to_string(primitive.mode));
        }
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES) {
            if (primitive.mode != TINYGLTF_MODE_POINTS) document_.warn("lines are shown as the points at their ends");
            return add_points(model_.points, vertices, indices, world_from_mesh);
        }
        Batch& batch = batch_for(primitive.material);
        vertices.normals = attribute(primitive, "NORMAL", 3, count);
        vertices.uvs = attribute(primitive, batch.surface.uv_attribute, 2, count);
        add_triangles(batch, vertices, as_triangles(std::move(indices), primitive.mode), world_from_mesh);
    }

    Model finish() {
        for (auto& [surface, mesh] : batches_) {
            if (mesh.indices.empty()) continue;
            if (!mesh.uvs.empty()) mesh.uvs.resize(mesh.positions.size());
            if (!mesh.colors.empty()) mesh.colors.resize(mesh.positions.size(), gray(1));
            model_.parts.push_back({Mesh(std::move(mesh)), surface.material});
        }
        PointCloud& cloud = model_.points;
        if (!cloud.colors.empty()) cloud.colors.resize(cloud.positions.size(), gray(1));
        if (model_.parts.empty() && cloud.positions.empty()) throw Error("the scene has no triangles and no points");
        model_.warnings = document_.warnings;
        return std::move(model_);
    }

    Document& document_;
    Model model_;
    std::vector<Batch> batches_;
    std::map<int, std::size_t> batch_of_material_;
    std::map<int, Table> tables_;
    ImageCache images_;
};

}  // namespace

Model flatten(Document& document) { return Flattener(document).run(); }

}  // namespace multum::cli::gltf
