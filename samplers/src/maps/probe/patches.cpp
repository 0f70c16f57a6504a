#include "maps/probe/patches.hpp"

#include <numbers>

#include "maps/probe/layout.hpp"

namespace multum::detail {
namespace {

SkyPatch merged(const SkyPatch (&parts)[4]) {
    const auto brightness = [](const SkyPatch& patch) { return patch.power.x + patch.power.y + patch.power.z; };
    SkyPatch whole;
    for (const SkyPatch& part : parts) {
        whole.area += part.area;
        whole.power += part.power;
    }
    for (const SkyPatch& part : parts) {
        const float share_of_area = part.area / whole.area;
        whole.center += part.center * share_of_area;
        whole.bright_center +=
            part.bright_center * (brightness(whole) > 0 ? brightness(part) / brightness(whole) : share_of_area);
    }
    whole.center = normalize(whole.center);
    whole.bright_center = normalize(whole.bright_center);
    for (const SkyPatch& part : parts)
        whole.radius = exact::max(whole.radius, length(part.center - whole.center) + part.radius);
    return whole;
}

}  // namespace

SkyPatches::SkyPatches(const Texture& panorama) {
    constexpr int rows = finest_columns / 2;
    constexpr float step = std::numbers::pi_v<float> / rows;
    const float level = exact::log2(static_cast<float>(panorama.width()) / finest_columns);
    levels_[0].reserve(std::size_t{rows} * finest_columns);
    for (int row = 0; row < rows; ++row) {
        for (int first = 0; first < finest_columns; first += packet_size) {
            Vec2s uv = Vec2{0, (static_cast<float>(row) + 0.5f) / rows};
            for (int i = 0; i < packet_size; ++i) uv.x.set(i, (static_cast<float>(first + i) + 0.5f) / finest_columns);
            const Colors light = panorama.sample(uv, level);
            for (int i = 0; i < packet_size; ++i) {
                const Vec3 center = panorama_direction(uv[i]);
                const Vec2 sides = {step * length(center.xz()), step};
                levels_[0].push_back(
                    {sides.x * sides.y, center, rgb(light[i]) * (sides.x * sides.y), center, length(sides) / 2});
            }
        }
    }

    for (int coarse = 1; coarse < level_count; ++coarse) {
        const std::vector<SkyPatch>& fine = levels_[coarse - 1];
        const std::size_t columns = finest_columns >> (coarse - 1);
        for (std::size_t row = 0; row < fine.size(); row += 2 * columns) {
            for (std::size_t i = row; i < row + columns; i += 2)
                levels_[coarse].push_back(merged({fine[i], fine[i + 1], fine[i + columns], fine[i + columns + 1]}));
        }
    }
}

struct SkyPatches::Search {
    Vec3 center;
    float radius, width;
    std::vector<SkyPatch> found = {};
};

void SkyPatches::collect(Search& search, int level, int column, int row) const {
    // Against the sum over every pixel, this keeps the error below 2%: see tests/samplers/maps/light_probe_test.cpp.
    constexpr float greatest_share_of_distance = 0.25f, greatest_radius = 0.15f;

    const SkyPatch& patch = levels_[level][row * (finest_columns >> level) + column];
    const float gap = length(patch.center - search.center) - search.radius;
    if (gap - patch.radius > std::numbers::sqrt2_v<float>) return;  // it is below every horizon
    const float allowed = exact::min(greatest_share_of_distance * exact::max(gap, search.width), greatest_radius);
    if (level == 0 || patch.radius <= allowed) return search.found.push_back(patch);
    for (int i = 0; i < 4; ++i) collect(search, level - 1, 2 * column + i % 2, 2 * row + i / 2);
}

std::vector<SkyPatch> SkyPatches::around(Vec3 center, float radius, float width) const {
    constexpr int top = level_count - 1, columns = finest_columns >> top;
    Search search = {center, radius, width};
    for (int i = 0; i < columns * columns / 2; ++i) collect(search, top, i % columns, i / columns);
    return std::move(search.found);
}

}  // namespace multum::detail
