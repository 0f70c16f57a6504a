#pragma once

#include <string>

#include "multum/model.hpp"

// Cameras and lights square distances, and the square of 1e19 or 1e-19 does not fit a float. A model of such a size is
// drawn in another unit of length. That is a power of two, so the change rounds nothing and the picture is the same.
namespace multum::demos {

/// The largest coordinate, whatever its sign.
[[nodiscard]] float reach_of(Vec3 point);
[[nodiscard]] float reach_of(const Bounds& bounds);

/// The power of two that brings `reach` between about 1e-15 and 1e15. It is 0 for any reach that is there already.
[[nodiscard]] int taming_exponent(float reach);

/// Each multiplies every length by 2 to the power `exponent`.
[[nodiscard]] Vec3 rescaled(Vec3 point, int exponent);
[[nodiscard]] Mesh rescaled(const Mesh& mesh, int exponent);
[[nodiscard]] Model rescaled(Model model, int exponent);

/// For a shape whose size does not matter.
template <class Shape>
[[nodiscard]] Shape tamed(const Shape& shape) {
    return rescaled(shape, taming_exponent(reach_of(shape.bounds())));
}

/// For one that must keep its size: throws, with the name of its `file`, if its distances cannot be squared.
void check_tame(const Bounds& bounds, const std::string& file);

}  // namespace multum::demos
