// From a model's nodes to its meshes, cameras and lamps.

#include <string>

#include "math/finite.hpp"
#include "math/number_text.hpp"
#include "mesh/keyframes.hpp"
#include "mesh/rig.hpp"
#include "multum/error.hpp"

namespace multum {
namespace {

/// The quaternion (axis, w) turns v into v + 2 axis x (axis x v + w v), once it is scaled to length 1.
/// `to_mat4` rounds in another way, and would change the pictures of models.
Mat4 turn_by(Vec4 quaternion) {
    const Vec3 axis = quaternion.xyz();
    const float squared_length = dot(axis, axis) + quaternion.w * quaternion.w;
    Mat4 rotation;
    for (int i = 0; i < 3 && squared_length != 0; ++i) {
        const Vec3 v = rotation.column[i].xyz();
        const Vec3 turned = v + cross(axis, cross(axis, v) + v * quaternion.w) * (2 / squared_length);
        rotation.column[i] = {turned.x, turned.y, turned.z, 0};
    }
    return rotation;
}

Mat4 parent_from_node(const Model::Node& node) {
    return node.matrix ? *node.matrix : translate(node.translation) * turn_by(node.rotation) * scale(node.scale);
}

void check_node(int node, std::size_t count, const char* role) {
    if (node >= -1 && node < static_cast<std::ptrdiff_t>(count)) return;
    throw Error(std::string(role) + " is node " + std::to_string(node) + ", but the model has " +
                std::to_string(count) + " nodes");
}

/// Where a node is and how it is turned, whatever its scale. Cameras and lamps face along their -z.
struct Stance {
    Vec3 position, forward, up;

    explicit Stance(const Mat4& m)
        : position(m.column[3].xyz()),
          forward(detail::direction_or_zero(-m.column[2].xyz())),
          up(detail::direction_or_zero(m.column[1].xyz())) {
        if (forward == Vec3{}) forward = {0, 0, -1};
        if (cross(forward, up) == Vec3{}) up = exact::abs(forward.y) < 0.9f ? Vec3{0, 1, 0} : Vec3{0, 0, 1};
    }
};

Model::Pose pose_with(const Model& model, std::span<const Model::Node> nodes) {
    Model::Pose pose = {{}, detail::model_from_nodes(nodes), model.cameras, model.lamps};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (!detail::is_finite(pose.nodes[i]))
            throw Error("the place of node " + std::to_string(i) + " is NaN or infinite");
    }
    for (const ModelPart& part : model.parts) pose.meshes.push_back(detail::posed_mesh(part, nodes, pose.nodes));
    detail::place_cameras_and_lamps(pose.cameras, pose.lamps, pose.nodes);
    return pose;
}

}  // namespace

std::vector<Mat4> detail::model_from_nodes(std::span<const Model::Node> nodes) {
    std::vector<Mat4> matrices(nodes.size());
    std::vector<char> known(nodes.size());
    std::vector<int> ancestors;  // a parent may come after its child
    for (std::size_t first = 0; first < nodes.size(); ++first) {
        for (int i = static_cast<int>(first); i >= 0 && !known[i]; i = nodes[i].parent) {
            check_node(nodes[i].parent, nodes.size(), "a node's parent");
            if (ancestors.size() == nodes.size()) throw Error("node " + std::to_string(i) + " is its own ancestor");
            ancestors.push_back(i);
        }
        for (; !ancestors.empty(); ancestors.pop_back()) {
            const int i = ancestors.back(), parent = nodes[i].parent;
            matrices[i] = (parent < 0 ? Mat4{} : matrices[parent]) * parent_from_node(nodes[i]);
            known[i] = 1;
        }
    }
    return matrices;
}

void detail::place_cameras_and_lamps(std::vector<Model::Viewpoint>& cameras, std::vector<Model::Lamp>& lamps,
                                     std::span<const Mat4> model_from_nodes) {
    for (auto& [name, node, camera, number] : cameras) {
        check_node(node, model_from_nodes.size(), "a camera's place");
        if (node < 0) continue;
        const Stance stance(model_from_nodes[node]);
        const Vec3 eye = stance.position;
        // Far from the origin, floats could not tell the way to a target that was close by.
        const float reach = exact::max(exact::abs(eye.x) + exact::abs(eye.y) + exact::abs(eye.z), 1);
        camera.eye = eye;
        camera.target = eye + stance.forward * reach;
        camera.up = stance.up;
    }
    for (Model::Lamp& lamp : lamps) {
        check_node(lamp.node, model_from_nodes.size(), "a lamp's place");
        if (lamp.node < 0) continue;
        const Stance stance(model_from_nodes[lamp.node]);
        lamp.position = stance.position;
        lamp.direction = stance.forward;
    }
}

Model::Pose Model::pose() const { return pose_with(*this, nodes); }

Model::Pose Model::pose(float seconds, int animation) const {
    if (animation < 0 || static_cast<std::size_t>(animation) >= animations.size()) {
        throw Error("there is no animation " + std::to_string(animation) + ": the model has " +
                    std::to_string(animations.size()) + ", counted from 0");
    }
    if (!detail::is_finite(seconds)) throw Error("the time is " + detail::to_text(seconds) + ": it must be finite");
    std::vector<Node> moved = nodes;
    if (const auto& keyframes = animations[animation].keyframes) detail::apply_keyframes(*keyframes, seconds, moved);
    return pose_with(*this, moved);
}

}  // namespace multum
