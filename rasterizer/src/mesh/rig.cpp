#include "mesh/rig.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "math/finite.hpp"
#include "mesh/deformer.hpp"
#include "multum/error.hpp"

namespace multum::detail {
namespace {

/// Appends a run's values of one attribute. If only the part or only the run has it, the other gets `otherwise`.
template <class Value>
void append_values(std::vector<Value>& all, std::size_t before, std::span<const Value> values, const MeshRun& run,
                   Value otherwise = {}) {
    if (all.empty() && values.empty()) return;
    all.resize(before + run.vertices, otherwise);
    if (!values.empty()) std::copy_n(&values[run.first_vertex], run.vertices, &all[before]);
}

/// Gives the run's place in `part`, whose end it is.
MeshRun append_run(MeshData& part, const Mesh& mesh, const MeshRun& run) {
    const MeshRun added = {part.positions.size(), run.vertices, part.indices.size(), run.indices};
    append_values(part.positions, added.first_vertex, mesh.positions(), run);
    append_values(part.normals, added.first_vertex, mesh.normals(), run);
    append_values(part.uvs, added.first_vertex, mesh.uvs(), run);
    append_values(part.second_uvs, added.first_vertex, mesh.second_uvs(), run);
    append_values(part.colors, added.first_vertex, mesh.colors(), run, gray(1));
    append_values(part.tangents, added.first_vertex, mesh.tangents(), run);

    const std::span<const std::uint32_t> indices = mesh.indices().subspan(run.first_index, run.indices);
    part.indices.resize(added.first_index + run.indices);
    for (std::size_t i = 0; i < run.indices; ++i) {
        part.indices[added.first_index + i] =
            static_cast<std::uint32_t>(indices[i] - run.first_vertex + added.first_vertex);
    }
    part.topology = mesh.topology();
    return added;
}

bool turns_inside_out(const Mat4& m) {
    const auto axis = [&](int i) { return direction_or_zero(m.column[i].xyz()); };
    return dot(cross(axis(0), axis(1)), axis(2)) < 0;
}

/// Gives each corner that has no normal its triangle's, and so a vertex of its own.
void shade_flat(MeshData& part, const MeshRun& run) {
    enum class Normal : char { given, missing, taken };
    std::vector<Normal> normals(run.vertices);
    for (std::size_t i = 0; i < run.vertices; ++i)
        normals[i] = part.normals[run.first_vertex + i] == Vec3{} ? Normal::missing : Normal::given;

    const auto copy_of_vertex = [&](std::uint32_t vertex) {
        const auto repeat = [&](auto&... arrays) {
            (..., (arrays.empty() ? void() : arrays.push_back(arrays[vertex])));
        };
        repeat(part.positions, part.normals, part.uvs, part.second_uvs, part.colors, part.tangents);
        return static_cast<std::uint32_t>(part.positions.size() - 1);
    };
    for (std::size_t i = run.first_index; i < part.indices.size(); i += 3) {
        const std::span<std::uint32_t> corners(&part.indices[i], 3);
        const Vec3 a = part.positions[corners[0]], b = part.positions[corners[1]], c = part.positions[corners[2]];
        const Vec3 flat = direction_or_zero(cross(direction_or_zero(b - a), direction_or_zero(c - a)));
        for (std::uint32_t& corner : corners) {
            Normal& normal = normals[corner - run.first_vertex];
            if (normal == Normal::given) continue;
            if (normal == Normal::taken) corner = copy_of_vertex(corner);
            normal = Normal::taken;
            part.normals[corner] = flat;
        }
    }
}

/// Moves the last run of a part. One that has been `mirrored` is wound the other way, to keep its front.
void move_run(MeshData& part, const MeshRun& run, const Mat4& matrix, bool mirrored) {
    const Mat4 for_normals = normal_matrix(matrix);
    bool lacks_normals = false;
    for (std::size_t i = run.first_vertex; i < part.positions.size(); ++i) {
        part.positions[i] = transform_point(matrix, part.positions[i]);
        part.normals[i] = direction_or_zero(transform_direction(for_normals, part.normals[i]));
        lacks_normals = lacks_normals || part.normals[i] == Vec3{};
    }
    for (std::size_t i = run.first_vertex; i < part.tangents.size(); ++i) {
        Vec4& tangent = part.tangents[i];
        const Vec3 along = direction_or_zero(transform_direction(matrix, tangent.xyz()));
        tangent = {along.x, along.y, along.z, mirrored ? -tangent.w : tangent.w};
    }
    if (part.topology != Topology::triangles) return;
    for (std::size_t i = run.first_index; mirrored && i < part.indices.size(); i += 3)
        std::swap(part.indices[i + 1], part.indices[i + 2]);
    if (lacks_normals) shade_flat(part, run);
}

/// Positions and normals, morphed and then skinned. A skin is linear in its joints, so each four can be done apart.
MovedVertices bent(const Mesh& mesh, const Deformation& morph, std::span<const RigShape::Influence> influences,
                   std::span<const Mat4> motions) {
    const auto moved_by = [&](const Deformation& deformation) {
        const VertexSource source = {mesh, &Deformer::of(deformation), {0, 1}, {}};
        MovedVertices moved(source);
        moved.make(source, 0, moved.count);
        return moved;
    };
    MovedVertices sum = moved_by(influences.empty() ? morph : morph.then(influences[0].skin.posed(motions)));
    for (std::size_t set = 1; set < influences.size(); ++set) {
        const MovedVertices more = moved_by(morph.then(influences[set].skin.posed(motions)));
        for (std::size_t i = 0; i < sum.count; ++i) {
            const float kept = set == 1 ? influences[0].shares[i] : 1, share = influences[set].shares[i];
            sum.positions[i] = sum.positions[i] * kept + more.positions[i] * share;
            sum.normals[i] = sum.normals[i] * kept + more.normals[i] * share;
        }
    }
    return sum;
}

Deformation morphed_by(const std::optional<Morph>& morph, std::span<const float> weights) {
    return morph ? morph->weighted({weights.begin(), weights.end()}) : Deformer::wrap({});
}

/// `motions` are those of the shape's joints, or empty for no skin.
void bend_run(MeshData& part, const MeshRun& run, const RigShape& shape, std::span<const float> weights,
              std::vector<Mat4> motions) {
    const std::span<const RigShape::Influence> influences(shape.influences.data(),
                                                          motions.empty() ? 0 : shape.influences.size());
    const MovedVertices moved = bent(shape.mesh, morphed_by(shape.morph, weights), influences, motions);
    std::copy_n(moved.positions.get(), run.vertices, &part.positions[run.first_vertex]);
    std::copy_n(moved.normals.get(), run.vertices, &part.normals[run.first_vertex]);
    if (!shape.tangents) return;

    for (Mat4& motion : motions) motion.column[3] = {0, 0, 0, 1};  // a direction is only turned
    const MovedVertices turned = bent(*shape.tangents, morphed_by(shape.tangent_morph, weights), influences, motions);
    for (std::size_t i = 0; i < run.vertices; ++i) {
        const Vec3 along = turned.positions[i];
        Vec4& tangent = part.tangents[run.first_vertex + i];
        tangent = {along.x, along.y, along.z, tangent.w};
    }
}

}  // namespace

Vec3 direction_or_zero(Vec3 v) {
    const float largest = exact::max(exact::abs(v.x), exact::max(exact::abs(v.y), exact::abs(v.z)));
    return is_finite(v) && largest > 0 ? normalize(v / largest) : Vec3{};
}

MeshRun append_shape(MeshData& part, const PlacedShape& placement, std::span<const Mat4> model_from_nodes,
                     std::span<const float> weights) {
    const RigShape& shape = *placement.shape;
    if (weights.size() < shape.target_count) {
        throw Error("node " + std::to_string(placement.node) + " has " + std::to_string(weights.size()) +
                    " weights, but its mesh has " + std::to_string(shape.target_count) + " morph targets");
    }
    MeshRun run = append_run(part, shape.mesh, {0, shape.mesh.positions().size(), 0, shape.mesh.indices().size()});

    Mat4 matrix = placement.node_from_shape;
    std::vector<Mat4> motions;
    std::size_t mirroring_joints = 0;
    if (placement.skin) {
        for (const std::size_t joint : shape.joints) {
            motions.push_back(model_from_nodes[placement.skin->nodes[joint]] * placement.skin->joint_from_mesh[joint]);
            if (turns_inside_out(motions.back())) ++mirroring_joints;
        }
    } else if (placement.node >= 0) {
        matrix = model_from_nodes[placement.node] * matrix;
    }
    const bool mirrored = turns_inside_out(matrix) != (2 * mirroring_joints > motions.size());
    if (placement.skin || shape.morph)
        bend_run(part, run, shape, weights.first(shape.target_count), std::move(motions));
    move_run(part, run, matrix, mirrored);
    run.vertices = part.positions.size() - run.first_vertex;
    return run;
}

void release_shape(PlacedShape& placement) {
    if (placement.skin || placement.shape->morph) return;
    try {
        placement.node_from_shape = inverse(placement.model_from_node);
        placement.shape = nullptr;
    } catch (const Error&) {
        // The node flattens the shape, so the run has lost what it was.
    }
}

Mesh posed_mesh(const ModelPart& part, std::span<const Model::Node> nodes, std::span<const Mat4> model_from_nodes) {
    if (!part.rig) return part.mesh;
    const PartRig& rig = *part.rig;
    if (nodes.size() < rig.node_count) {
        throw Error("the model has " + std::to_string(nodes.size()) + " nodes, but one of its parts was made for " +
                    std::to_string(rig.node_count));
    }
    const auto rests = [&](const PlacedShape& placement) {
        const bool bends = placement.skin || (placement.shape && placement.shape->morph);
        return !bends && model_from_nodes[placement.node] == placement.model_from_node;
    };
    if (std::all_of(rig.placements.begin(), rig.placements.end(), rests)) return part.mesh;

    MeshData data;
    const auto reserve = [](auto& values, auto like) { values.reserve(like.empty() ? 0 : like.size() + 1); };
    reserve(data.positions, rig.rest.positions());
    reserve(data.normals, rig.rest.normals());
    reserve(data.uvs, rig.rest.uvs());
    reserve(data.indices, rig.rest.indices());
    for (const PlacedShape& placement : rig.placements) {
        if (rests(placement)) {
            append_run(data, rig.rest, placement.run);
        } else if (placement.shape) {
            append_shape(data, placement, model_from_nodes, nodes[placement.node].weights);
        } else {
            const Mat4 matrix = model_from_nodes[placement.node] * placement.node_from_shape;
            move_run(data, append_run(data, rig.rest, placement.run), matrix, turns_inside_out(matrix));
        }
    }
    return Mesh(std::move(data));
}

}  // namespace multum::detail
