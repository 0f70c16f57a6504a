#include "maps/probe/layout.hpp"

#include <algorithm>

#include "multum/angle.hpp"

namespace multum::detail {

ProbeLayout::ProbeLayout(int panorama_width) {
    // A lobe's width goes with the square of the roughness. Each of these has two or more texels across its lobe.
    constexpr int blurred_steps[last_level] = {255, 191, 95, 63, 47, 31, 31, 31, 31, 31, 31, 31};
    const int sharp_steps = std::clamp(panorama_width, 256, 1024) - 1;
    steps[0] = static_cast<float>(sharp_steps);

    // The blurred levels stand in a row above the sharp one.
    for (int level = 1; level <= last_level; ++level) {
        steps[level] = static_cast<float>(blurred_steps[level - 1]);
        left[level] = static_cast<float>(width);
        bottom[level] = steps[0] + 1;
        width += blurred_steps[level - 1] + 1;
    }
    width = std::max(width, sharp_steps + 1);
    height = sharp_steps + 1 + blurred_steps[0] + 1;
}

Vec3 unfolded_direction(Vec2 place) {
    const float height = 1 - exact::abs(place.x) - exact::abs(place.y), fold = exact::max(-height, 0);
    const auto folded = [&](float x) { return x < 0 ? x + fold : x - fold; };
    return normalize(Vec3{folded(place.x), height, folded(place.y)});
}

Vec3 panorama_direction(Vec2 uv) {
    const Angle longitude = degrees(360 * (uv.x - 0.5f)), latitude = degrees(180 * (uv.y - 0.5f));
    return {cos(latitude) * cos(longitude), sin(latitude), cos(latitude) * sin(longitude)};
}

}  // namespace multum::detail
