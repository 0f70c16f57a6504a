#include <cmath>
#include <string>

#include "mesh/deformer.hpp"
#include "multum/deform.hpp"
#include "multum/error.hpp"

namespace multum {
namespace {

detail::SkinVertex checked_weights(const JointWeights& given, std::size_t vertex, std::size_t joint_count) {
    const auto refuse = [&](const std::string& fault) {
        throw Error("vertex " + std::to_string(vertex) + " of the skin " + fault);
    };
    double sum = 0;
    for (const float weight : given.weights) {
        if (!(weight >= 0) || !std::isfinite(weight)) refuse("has a weight that is negative, NaN or infinite");
        sum += weight;
    }
    if (sum == 0) refuse("has no weight above 0");

    detail::SkinVertex checked = {};
    for (int i = 0; i < 4; ++i) {
        if (given.weights[i] == 0) continue;
        const int joint = given.joints[i];
        if (joint < 0 || static_cast<std::size_t>(joint) >= joint_count)
            refuse("names joint " + std::to_string(joint) + ", but there are " + std::to_string(joint_count) +
                   ", counted from 0");
        checked.joints[i] = joint;
        checked.weights[i] = static_cast<float>(given.weights[i] / sum);
    }
    return checked;
}

std::vector<Mat4> inverses(std::vector<Mat4> matrices) {
    for (Mat4& matrix : matrices) matrix = inverse(matrix);
    return matrices;
}

}  // namespace

struct Skin::Shared {
    std::vector<detail::SkinVertex> vertices;
    std::vector<Mat4> joint_from_mesh;
};

Skin::Skin(std::span<const JointWeights> vertices, std::vector<Mat4> joint_from_mesh) {
    detail::check_affine(joint_from_mesh, "joint");
    Shared made = {{}, std::move(joint_from_mesh)};
    for (std::size_t i = 0; i < vertices.size(); ++i)
        made.vertices.push_back(checked_weights(vertices[i], i, made.joint_from_mesh.size()));
    shared_ = std::make_shared<const Shared>(std::move(made));
}

Skin::Skin(std::span<const JointWeights> vertices, const Skeleton& skeleton)
    : Skin(vertices, inverses(skeleton.pose())) {}

Deformation Skin::posed(std::span<const Mat4> pose) const {
    std::vector<Mat4> motions = shared_->joint_from_mesh;
    if (pose.size() != motions.size()) {
        throw Error("the pose has " + std::to_string(pose.size()) + " matrices, but the skin has " +
                    std::to_string(motions.size()) + " joints");
    }
    for (std::size_t joint = 0; joint < pose.size(); ++joint) motions[joint] = pose[joint] * motions[joint];
    detail::check_affine(motions, "joint");

    const auto apply = [skin = shared_, motions](Vertices& vertices) {
        detail::apply_skin(skin->vertices.data(), motions.data(), vertices);
    };
    return detail::Deformer::wrap({{apply, shared_->vertices.size()}});
}

}  // namespace multum
