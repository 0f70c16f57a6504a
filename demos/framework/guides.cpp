#include "framework/guides.hpp"

#include <algorithm>

#include "multum/materials.hpp"

namespace multum::demos {
namespace {

float largest_part(Vec3 v) { return std::max({exact::abs(v.x), exact::abs(v.y), exact::abs(v.z)}); }

}  // namespace

Guides::Guides(const Bounds& model, Vec3 up) {
    const Vec3 center = model.center(), half = model.high - center;
    const float reach = largest_part(half) > 0 ? 2 * largest_part(half) : 1;
    bounds_ = {center - Vec3{reach, reach, reach}, center + Vec3{reach, reach, reach}};

    Mat4 tilt;
    if (exact::abs(up.y) < largest_part(up)) {
        tilt = rotate(degrees(90), exact::abs(up.z) == largest_part(up) ? Vec3{1, 0, 0} : Vec3{0, 0, -1});
    }
    const Vec3 axis = tilt.column[1].xyz(), down = dot(axis, up) > 0 ? -axis : axis;
    // A hair below the model, so as not to fight with a flat bottom for the depth buffer.
    model_from_grid_ = translate(center + down * (dot(half, axis) + reach / 500)) * tilt * scale(reach);
    model_from_axes_ = translate(largest_part(center) <= 0.525f * reach ? Vec3{} : center) * scale(reach);
}

void Guides::draw(const View& view, const Mat4& world_from_model) const {
    view.draw(grid_, Unlit{}, {.model = world_from_model * model_from_grid_});
    view.draw(axes_, Unlit{}, {.model = world_from_model * model_from_axes_, .line_width = 2});
}

}  // namespace multum::demos
