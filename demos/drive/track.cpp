#include "drive/track.hpp"

#include <iterator>
#include <utility>

namespace multum::demos::drive {
namespace {

Spline<Vec3> lay_out() {
    constexpr Vec3 points[] = {{56, 0, 14},  {56, 0, -12},  {47, 0, -40},  {26, 0, -54},  {6, 0, -44},
                               {-8, 0, -28}, {-27, 0, -31}, {-47, 0, -36}, {-60, 0, -18}, {-59, 0, 8},
                               {-46, 0, 30}, {-22, 0, 36},  {2, 0, 48},    {28, 0, 56},   {50, 0, 41}};
    // Timing the keys by the distance between them keeps the speed near 1, and so the road's picture unstretched.
    std::vector<Keyframe<Vec3>> keys;
    float along = 0;
    for (std::size_t i = 0; i < std::size(points); ++i) {
        keys.push_back({along, points[i]});
        along += length(points[(i + 1) % std::size(points)] - points[i]);
    }
    return Spline<Vec3>(std::move(keys), {.period = along});
}

int steps_between(float from, float to) { return 1 + static_cast<int>((to - from) / 1.5f); }

}  // namespace

Track::Track() : middle_(lay_out()) {
    for (int meter = 0; meter < static_cast<int>(lap()); ++meter) {
        every_meter_.push_back(middle(static_cast<float>(meter)));
    }
}

float Track::lap() const { return middle_.options().period.value_or(0); }

Mat4 Track::frame_at(float along) const {
    return axial_billboard(middle(along), middle(along) + middle_.velocity(along));
}

Track::Nearest Track::nearest(Vec3 point) const {
    Nearest best = {0, length(point - every_meter_[0])};
    for (std::size_t meter = 1; meter < every_meter_.size(); ++meter) {
        const float distance = length(point - every_meter_[meter]);
        if (distance < best.distance) best = {static_cast<float>(meter), distance};
    }
    return best;
}

Mesh Track::ribbon(float from, float to, float repeats) const {
    // Several steps across keep each cell near a parallelogram, or the lines would kink at its diagonal in a bend.
    MeshData road =
        parametric_surface(4, steps_between(from, to), [&](Vec2 uv) {
            return transform_point(frame_at(exact::lerp(from, to, uv.y)), Vec3{road_reach * (1 - 2 * uv.x), 0, 0});
        }).data();
    for (Vec2& uv : road.uvs) uv.y *= repeats;
    return Mesh(std::move(road));
}

Mesh Track::vault(float from, float to, float radius) const {
    return parametric_surface(20, steps_between(from, to), [&](Vec2 uv) {
        const Angle over = degrees(180 * uv.x);
        return transform_point(frame_at(exact::lerp(from, to, uv.y)), Vec3{cos(over), sin(over), 0} * radius);
    });
}

}  // namespace multum::demos::drive
