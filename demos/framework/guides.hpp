#pragma once

#include "multum/frame.hpp"
#include "multum/guides.hpp"

namespace multum::demos {

/// A grid for a model to stand on, and its axes. They start at the origin if that is near, or else at its center.
class Guides {
public:
    /// The grid lies across whichever axis is nearest to `up`.
    explicit Guides(const Bounds& model, Vec3 up = {0, 1, 0});

    /// What the near and far planes must hold. It has the model's center.
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }

    void draw(const View& view, const Mat4& world_from_model = {}) const;

private:
    Mesh grid_ = grid_lines(8), axes_ = axis_lines();
    Mat4 model_from_grid_, model_from_axes_;
    Bounds bounds_;
};

}  // namespace multum::demos
