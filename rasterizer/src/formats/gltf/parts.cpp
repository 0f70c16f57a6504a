// Each use of each primitive is moved into the model's space, and gathered with others of its material.

#include <algorithm>
#include <utility>

#include "formats/gltf/primitive.hpp"
#include "formats/gltf/scene.hpp"
#include "math/finite.hpp"

namespace multum::detail::gltf {
namespace {

/// A node that has a mesh. A file with no scene shows each of its meshes once, with no node.
struct MeshUse {
    int node, mesh;
    const JsonValue* record;

    /// The tables of EXT_mesh_gpu_instancing, by name.
    [[nodiscard]] const JsonValue& copies() const {
        return (*record)["extensions"]["EXT_mesh_gpu_instancing"]["attributes"];
    }
};

struct PartDraft {
    MeshData data;
    std::vector<PlacedShape> placements;
};

/// The triangles, the lines or the points of one material. It is one part, unless they must be sorted to be drawn.
struct MaterialGroup {
    Finish* finish;
    bool lacks_normals;
    std::vector<PartDraft> parts = {};
};

class PartReader {
public:
    PartReader(Document& document, Accessors& accessors, const SceneNodes& nodes, Model& model)
        : document_(document),
          accessors_(accessors),
          primitives_(document, accessors),
          nodes_(nodes),
          model_(model),
          meshes_(document["meshes"].list().size()),
          skins_(document["skins"].list().size()) {}

    void read(bool with_images) {
        const std::vector<MeshUse> uses = list_uses();
        for (const auto step : {&PartReader::count_use, &PartReader::add_use}) {
            for (const MeshUse& use : uses) {
                try {
                    (this->*step)(use);
                } catch (const Error& error) {
                    fail_within("mesh", use.mesh, error);
                }
            }
        }
        std::vector<Finish*> finishes;
        finishes.reserve(groups_.size());
        for (const MaterialGroup& group : groups_) finishes.push_back(group.finish);
        if (with_images) load_images(document_, finishes);
        for (MaterialGroup& group : groups_) {
            for (PartDraft& draft : group.parts) add_part(group, draft);
        }
    }

private:
    struct MeshState {
        std::size_t uses_left = 0;
        bool skinned = false;
        /// Two for each primitive: for a part, and for the point cloud. They are let go after the mesh's last use.
        std::vector<std::shared_ptr<const RigShape>> shapes;
    };

    std::vector<MeshUse> list_uses() const {
        static const JsonValue no_node;
        std::vector<MeshUse> uses;
        for (const int node : nodes_.shown) {
            const JsonValue& record = document_["nodes"].items[node];
            if (record["mesh"].index() >= 0) uses.push_back({node, record["mesh"].index(), &record});
        }
        for (std::size_t mesh = 0; mesh < meshes_.size() && document_["scenes"].list().empty(); ++mesh)
            uses.push_back({-1, static_cast<int>(mesh), &no_node});
        return uses;
    }

    std::span<const JsonValue> primitives_of(const MeshUse& use) const {
        return record_at(document_["meshes"], use.mesh, "mesh")["primitives"].list();
    }

    std::size_t count_copies(const MeshUse& use) {
        const std::span<const JsonValue> tables = use.copies().members();
        return tables.empty() ? 1 : accessors_.table(tables[0]).rows;
    }

    /// A small file may use one mesh many times, so the total is counted before any copy is made.
    void count_use(const MeshUse& use) {
        constexpr std::size_t least = 100;  // a placement takes as much memory as so many corners
        for (const JsonValue& primitive : primitives_of(use)) {
            const std::size_t corners = std::max(primitives_.count_corners(primitive), least);
            if (count_copies(use) > corners_left_ / corners)
                throw Error("the scene has more than the limit of " + std::to_string(max_mesh_triangles) +
                            " triangles");
            corners_left_ -= count_copies(use) * corners;
        }
        ++meshes_[use.mesh].uses_left;
        if ((*use.record)["skin"].index() >= 0) meshes_[use.mesh].skinned = true;
    }

    Mat4 node_from_copy(const MeshUse& use, std::size_t copy) {
        const JsonValue& tables = use.copies();
        if (!tables) return {};
        Model::Node place;
        if (const JsonValue& index = tables["TRANSLATION"])
            place.translation = accessors_.table(index, 3, copy + 1).vec3(copy);
        if (const JsonValue& index = tables["SCALE"]) place.scale = accessors_.table(index, 3, copy + 1).vec3(copy);
        if (const JsonValue& index = tables["ROTATION"]) {
            const Table& turns = accessors_.table(index, 4, copy + 1);
            place.rotation = {turns.get(copy, 0), turns.get(copy, 1), turns.get(copy, 2), turns.get(copy, 3)};
        }
        return model_from_nodes({&place, 1})[0];
    }

    std::shared_ptr<const RigSkin> skin_at(int index) {
        const JsonValue& record = record_at(document_["skins"], index, "skin");
        if (skins_[index]) return skins_[index];
        RigSkin skin;
        for (const JsonValue& joint : record["joints"].list()) {
            static_cast<void>(record_at(document_["nodes"], joint.index(), "node"));
            skin.nodes.push_back(joint.index());
        }
        skin.joint_from_mesh.resize(skin.nodes.size());
        if (const JsonValue& matrices = record["inverseBindMatrices"]; matrices.index() >= 0) {
            const Table& table = accessors_.table(matrices, 16, skin.nodes.size());
            for (std::size_t joint = 0; joint < skin.nodes.size(); ++joint) {
                // The last row stays (0, 0, 0, 1), which exporters round.
                for (int i = 0; i < 12; ++i)
                    skin.joint_from_mesh[joint][i / 3][i % 3] = table.get(joint, i / 3 * 4 + i % 3);
            }
        }
        return skins_[index] = std::make_shared<const RigSkin>(std::move(skin));
    }

    /// Null if the node has no skin, or the shape no joints.
    std::shared_ptr<const RigSkin> skin_for(const MeshUse& use, const RigShape& shape) {
        const int index = (*use.record)["skin"].index();
        if (index < 0 || shape.joints.empty()) return {};
        try {
            std::shared_ptr<const RigSkin> skin = skin_at(index);
            const std::size_t last = *std::max_element(shape.joints.begin(), shape.joints.end());
            if (last < skin->nodes.size()) return skin;
            throw Error("a vertex names joint " + std::to_string(last) + ", but there are " +
                        std::to_string(skin->nodes.size()) + ", counted from 0");
        } catch (const Error& error) {
            fail_within("skin", index, error);
        }
    }

    Finish& finish_at(int material) {
        if (!finishes_.contains(material)) finishes_[material] = read_finish(document_, material);
        return finishes_[material];
    }

    /// The part that a primitive's next use goes in.
    PartDraft& draft_for(const JsonValue& primitive) {
        const int material = primitive["material"].index();
        const Topology topology = topology_of(primitive);
        const bool lacks_normals = topology != Topology::triangles && !primitive["attributes"]["NORMAL"];
        const std::array<int, 3> key = {material, static_cast<int>(topology), lacks_normals ? 1 : 0};
        const auto [entry, is_new] = group_of_key_.try_emplace(key, groups_.size());
        if (is_new) groups_.push_back({&finish_at(material), lacks_normals});

        MaterialGroup& group = groups_[entry->second];
        const ModelMaterial& look = group.finish->material;
        if (is_new || look.alpha_mode == AlphaMode::blend || look.transmission > 0) group.parts.emplace_back();
        return group.parts.back();
    }

    void add_use(const MeshUse& use) {
        MeshState& mesh = meshes_[use.mesh];
        const std::span<const JsonValue> primitives = primitives_of(use);
        mesh.shapes.resize(2 * primitives.size());
        const bool animated = use.node >= 0 && nodes_.animated[use.node];
        const std::vector<float> weights =
            use.node >= 0 ? model_.nodes[use.node].weights : morph_weights(document_, *use.record, use.mesh);

        for (std::size_t i = 0; i < primitives.size(); ++i) {
            const JsonValue& primitive = primitives[i];
            const Finish& finish = finish_at(primitive["material"].index());
            const bool moves = animated || (*use.record)["skin"].index() >= 0 || !primitive["targets"].list().empty();
            const bool is_cloud = topology_of(primitive) == Topology::points && !moves &&
                                  finish.images[Finish::color] < 0 && finish.material.alpha_mode == AlphaMode::opaque &&
                                  rgb(finish.material.emissive) == Vec3{};
            // The point cloud has no material, so its colors take that in.
            const Color tint = is_cloud ? with_alpha(finish.base, finish.material.opacity) : gray(1);
            std::shared_ptr<const RigShape>& shape = mesh.shapes[2 * i + (is_cloud ? 1 : 0)];
            if (!shape) shape = primitives_.read(primitive, finish, mesh.skinned, tint);
            if (!shape) continue;

            const std::shared_ptr<const RigSkin> skin = skin_for(use, *shape);
            for (std::size_t copy = 0, copies = count_copies(use); copy < copies; ++copy) {
                PlacedShape placement = {shape, skin, use.node, node_from_copy(use, copy)};
                if (is_cloud) {
                    add_points(placement);
                    continue;
                }
                PartDraft& draft = draft_for(primitive);
                placement.run = append_shape(draft.data, placement, nodes_.model_from_nodes, weights);
                if (use.node < 0) continue;
                placement.model_from_node = nodes_.model_from_nodes[use.node];
                if (!animated) release_shape(placement);
                draft.placements.push_back(std::move(placement));
            }
        }
        if (--mesh.uses_left == 0) mesh.shapes.clear();
    }

    void add_points(const PlacedShape& placement) {
        MeshData data;
        append_shape(data, placement, nodes_.model_from_nodes, {});
        PointCloud& cloud = model_.points;
        if (!data.colors.empty()) cloud.colors.resize(cloud.positions.size(), gray(1));
        for (const std::uint32_t i : data.indices) {
            if (!is_finite(data.positions[i])) throw Error("a coordinate of a point is NaN or infinite");
            cloud.positions.push_back(data.positions[i]);
            if (!data.colors.empty()) cloud.colors.push_back(data.colors[i]);
        }
        if (!cloud.colors.empty()) cloud.colors.resize(cloud.positions.size(), gray(1));
    }

    void add_part(const MaterialGroup& group, PartDraft& draft) {
        ModelPart part = {Mesh(std::move(draft.data)), group.finish->material};
        if (group.lacks_normals) part.material.unlit = true;
        if (!draft.placements.empty())
            part.rig =
                std::make_shared<const PartRig>(PartRig{part.mesh, std::move(draft.placements), model_.nodes.size()});
        model_.parts.push_back(std::move(part));
    }

    Document& document_;
    Accessors& accessors_;
    PrimitiveReader primitives_;
    const SceneNodes& nodes_;
    Model& model_;

    std::size_t corners_left_ = 3 * max_mesh_triangles;
    std::vector<MeshState> meshes_;
    std::vector<std::shared_ptr<const RigSkin>> skins_;
    std::map<int, Finish> finishes_;
    std::vector<MaterialGroup> groups_;
    std::map<std::array<int, 3>, std::size_t> group_of_key_;
};

}  // namespace

void read_parts(Document& document, Accessors& accessors, const SceneNodes& nodes, bool with_images, Model& model) {
    PartReader(document, accessors, nodes, model).read(with_images);
}

}  // namespace multum::detail::gltf
