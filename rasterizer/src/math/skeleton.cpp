#include "multum/skeleton.hpp"

#include <algorithm>
#include <utility>

#include "multum/error.hpp"

namespace multum {
namespace {

std::optional<std::size_t> find_joint(std::span<const Joint> joints, std::string_view name) {
    const auto found = std::find_if(joints.begin(), joints.end(), [&](const Joint& j) { return j.name == name; });
    if (found == joints.end()) return std::nullopt;
    return static_cast<std::size_t>(found - joints.begin());
}

}  // namespace

Skeleton::Skeleton(std::vector<Joint> joints) : joints_(std::move(joints)) {
    for (const Joint& joint : joints_) {
        const std::span<const Joint> earlier(joints_.data(), parents_.size());
        if (joint.name.empty()) throw Error("joint " + std::to_string(earlier.size()) + " has no name");
        if (find_joint(earlier, joint.name)) throw Error("two joints are named '" + joint.name + "'");

        parents_.push_back(find_joint(earlier, joint.parent));
        if (!joint.parent.empty() && !parents_.back()) {
            throw Error("the joint '" + joint.name + "' hangs from '" + joint.parent +
                        "', which must come earlier in the list");
        }
    }
}

std::span<const Joint> Skeleton::joints() const { return joints_; }

std::size_t Skeleton::index_of(std::string_view name) const {
    if (const auto index = find_joint(joints_, name)) return *index;
    throw Error("the skeleton has no joint named '" + std::string(name) + "'");
}

std::vector<Mat4> Skeleton::pose(const std::vector<JointMotion>& motions, const Mat4& model) const {
    std::vector<Mat4> matrices;
    matrices.reserve(joints_.size());
    for (const Joint& joint : joints_) matrices.push_back(joint.rest);
    for (const auto& [joint, motion] : motions) {
        Mat4& parent_from_joint = matrices[index_of(joint)];
        parent_from_joint = parent_from_joint * motion;
    }

    // Parents come first, so each is in the world's space by the time that its children need it.
    for (std::size_t i = 0; i < matrices.size(); ++i) {
        const std::optional<std::size_t> parent = parents_[i];
        matrices[i] = (parent ? matrices[*parent] : model) * matrices[i];
    }
    return matrices;
}

}  // namespace multum
