#include "cli/gltf/nodes.hpp"

#include <algorithm>
#include <utility>

#include "multum/error.hpp"

namespace multum::cli::gltf {
namespace {

std::vector<float> floats(const std::vector<double>& values, std::size_t count, const std::string& name) {
    if (values.size() != count) throw Error("a node's " + name + " must be " + std::to_string(count) + " numbers");
    std::vector<float> result(count);
    std::transform(values.begin(), values.end(), result.begin(), [](double v) { return static_cast<float>(v); });
    return result;
}

Vec3 vec3(const std::vector<double>& values, const std::string& name) {
    const std::vector<float> v = floats(values, 3, name);
    return {v[0], v[1], v[2]};
}

/// The quaternion (axis, w) turns v into v + 2 axis x (axis x v + w v), once it is scaled to length 1.
Mat4 rotation_of(const std::vector<double>& values) {
    const std::vector<float> q = floats(values, 4, "rotation");
    const Vec3 axis = {q[0], q[1], q[2]};
    const float squared_length = dot(axis, axis) + q[3] * q[3];
    Mat4 rotation;
    for (int i = 0; i < 3 && squared_length > 0; ++i) {
        const Vec3 v = rotation.column[i].xyz();
        const Vec3 turned = v + cross(axis, cross(axis, v) + v * q[3]) * (2 / squared_length);
        rotation.column[i] = {turned.x, turned.y, turned.z, 0};
    }
    return rotation;
}

Mat4 parent_from(const tinygltf::Node& node) {
    if (!node.matrix.empty()) return Mat4::from_columns(floats(node.matrix, 16, "matrix").data());
    Mat4 matrix;
    if (!node.translation.empty()) matrix = translate(vec3(node.translation, "translation"));
    if (!node.rotation.empty()) matrix = matrix * rotation_of(node.rotation);
    if (!node.scale.empty()) matrix = matrix * scale(vec3(node.scale, "scale"));
    return matrix;
}

void warn_of_deformations(Document& document, const tinygltf::Node& node) {
    const std::vector<double>& mesh_weights = at(document.records.meshes, node.mesh, "mesh").weights;
    const std::vector<double>& weights = node.weights.empty() ? mesh_weights : node.weights;
    if (std::any_of(weights.begin(), weights.end(), [](double weight) { return weight != 0; })) {
        document.warn("morph targets are not applied");
    }
    if (node.skin >= 0) document.warn("skins are not applied: the model is shown at rest");
    if (node.extensions.contains("EXT_mesh_gpu_instancing")) document.warn("EXT_mesh_gpu_instancing is not applied");
}

}  // namespace

std::vector<Instance> instances_of(Document& document) {
    const tinygltf::Model& records = document.records;
    std::vector<Instance> instances;
    if (records.scenes.empty()) {
        for (std::size_t mesh = 0; mesh < records.meshes.size(); ++mesh) instances.push_back({static_cast<int>(mesh)});
        return instances;
    }

    // A stack of our own, since a chain of nodes may be longer than the call stack is deep.
    std::vector<std::pair<int, Mat4>> waiting;
    const auto wait_for = [&](const std::vector<int>& nodes, const Mat4& world_from_parent) {
        for (std::size_t i = nodes.size(); i > 0; --i) waiting.emplace_back(nodes[i - 1], world_from_parent);
    };
    wait_for(at(records.scenes, std::max(records.defaultScene, 0), "scene").nodes, {});
    std::vector<bool> visited(records.nodes.size());
    while (!waiting.empty()) {
        const auto [index, world_from_parent] = waiting.back();
        waiting.pop_back();
        const tinygltf::Node& node = at(records.nodes, index, "node");
        if (visited[index]) throw Error("node " + std::to_string(index) + " has two parents, or is its own ancestor");
        visited[index] = true;

        const Mat4 world_from_node = world_from_parent * parent_from(node);
        if (node.mesh >= 0) {
            warn_of_deformations(document, node);
            instances.push_back({node.mesh, world_from_node});
        }
        wait_for(node.children, world_from_node);
    }
    return instances;
}

}  // namespace multum::cli::gltf
