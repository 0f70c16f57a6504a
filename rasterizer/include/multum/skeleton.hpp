#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "multum/matrix.hpp"

namespace multum {

/// A place where a part of a figure can move, taking along all that hangs from it.
struct Joint {
    std::string name = {};
    /// The name of an earlier joint, or empty for one that hangs from the figure as a whole.
    std::string parent = {};
    /// From this joint's space to its parent's, when it has not moved.
    Mat4 rest = {};
};

/// How one joint has moved from rest, in its own space: a rotation here turns about the joint.
struct JointMotion {
    std::string joint = {};
    Mat4 motion = {};
};

/// A hierarchy of joints: what nested `glPushMatrix` calls describe.
///
///     const Skeleton leg({{"hip"}, {"knee", "hip", translate({0, -1, 0})}});
///     const std::vector<Mat4> pose = leg.pose({{"knee", rotate(degrees(30), {1, 0, 0})}});
///     view.draw(shin, Phong{}, {.model = pose[leg.index_of("knee")]});
class Skeleton {
public:
    /// Throws if a name is empty or taken, or a parent is not an earlier joint.
    explicit Skeleton(std::vector<Joint> joints);

    [[nodiscard]] std::span<const Joint> joints() const;
    /// Throws if no joint has that name.
    [[nodiscard]] std::size_t index_of(std::string_view name) const;

    /// For each joint, the matrix from its space to the world's: its parent's (or `model`), times its `rest`, times
    /// its motions in the order given. Joints that are not named stay at rest. Throws if a name is unknown.
    [[nodiscard]] std::vector<Mat4> pose(const std::vector<JointMotion>& motions = {}, const Mat4& model = {}) const;

private:
    std::vector<Joint> joints_;
    std::vector<std::optional<std::size_t>> parents_;
};

}  // namespace multum
