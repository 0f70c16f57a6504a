#pragma once

#include <string>
#include <vector>

#include "framework/arguments.hpp"
#include "multum/multum.hpp"

namespace multum::demos::walker {

/// Of the balls in each side's joints, and of that side's marks on the curves.
inline constexpr Color left_color = {0.96f, 0.42f, 0.2f}, right_color = {0.2f, 0.62f, 0.95f};

/// The ends of a sole, in its ankle's space.
inline constexpr Vec3 heel = {0, -0.08f, -0.06f}, toe = {0, -0.08f, 0.18f};

/// An artist's wooden mannequin that faces +z, in meters: a skeleton, and a rigid part on each joint.
class Figure {
public:
    /// Reads TEXTURE and each --part.
    explicit Figure(const Arguments& arguments);

    [[nodiscard]] const Skeleton& skeleton() const { return skeleton_; }
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

    /// `pose` holds a matrix for each joint.
    void draw(const View& view, const std::vector<Mat4>& pose, const DrawOptions& options = {}) const;
    /// A line from each joint to its parent, over whatever is there.
    void draw_bones(const View& view, const std::vector<Mat4>& pose) const;

private:
    struct Part {
        std::string name;
        std::size_t joint;
        std::vector<Surface> surfaces;
    };

    void replace_part(const std::string& choice);

    Skeleton skeleton_;
    std::vector<Part> parts_;
    std::vector<std::string> warnings_;
};

}  // namespace multum::demos::walker
