#include "framework/magnitude.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "multum/error.hpp"

namespace multum::demos {

float reach_of(Vec3 point) { return std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}); }

float reach_of(const Bounds& bounds) { return std::max(reach_of(bounds.low), reach_of(bounds.high)); }

int taming_exponent(float reach) {
    // Squares fit up to 2^63, which leaves room for a camera that stands thousands of times as far out.
    constexpr int most = 50;
    int exponent = 0;
    std::frexp(reach, &exponent);
    return std::clamp(exponent, -most, most) - exponent;
}

Vec3 rescaled(Vec3 point, int exponent) { return point * std::ldexp(1.f, exponent); }

Mesh rescaled(const Mesh& mesh, int exponent) {
    if (exponent == 0) return mesh;
    MeshData data = mesh.data();
    for (Vec3& position : data.positions) position = rescaled(position, exponent);
    return Mesh(std::move(data));
}

Model rescaled(Model model, int exponent) {
    for (ModelPart& part : model.parts) part.mesh = rescaled(part.mesh, exponent);
    for (Vec3& position : model.points.positions) position = rescaled(position, exponent);
    return model;
}

void check_tame(const Bounds& bounds, const std::string& file) {
    const float reach = reach_of(bounds);
    if (reach == 0 || std::isnormal(reach * reach)) return;
    throw Error(file + ": the model is too " + (reach > 1 ? "large" : "small") +
                " for this camera: scale it so that its largest coordinate is from 1e-15 to 1e15");
}

}  // namespace multum::demos
