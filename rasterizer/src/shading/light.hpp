#pragma once

#include "multum/light.hpp"

namespace multum::detail {

/// Throws if a value is out of its range.
void check_light(const Light& light);

/// A light's range and cone, as the formulas take them.
struct Reach {
    explicit Reach(const Light& light);

    bool has_range, has_cone;
    float range = 0;
    /// The cone lets through the square of `(cosine - cos_outer) * steepness`, clamped.
    Vec3 direction;
    float cos_outer = 0, steepness = 0;
};

}  // namespace multum::detail
