#include "formats/model_file.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace multum::detail {

std::array<double, 3> recenter(ModelFile& file) {
    const std::vector<Vec3> remainders = std::move(file.remainders);
    std::vector<Vec3>& positions = file.polygons.vertices.positions;
    const auto exactly = [&](std::size_t i) {
        return widen(positions[i]) + widen(i < remainders.size() ? remainders[i] : Vec3{});
    };

    // A vertex that nothing uses may be anywhere, as at the origin.
    const std::vector<std::uint32_t>* const users[] = {&file.polygons.vertices.indices, &file.lines.indices,
                                                       &file.points.indices};
    const bool is_cloud = users[0]->empty() && users[1]->empty() && users[2]->empty();
    std::vector<char> used(positions.size(), is_cloud ? 1 : 0);
    for (const auto* indices : users) {
        for (const std::uint32_t vertex : *indices) used[vertex] = 1;
    }
    Precise low = {HUGE_VAL, HUGE_VAL, HUGE_VAL}, high = low * -1;
    double count = 0;
    for (std::size_t i = 0; i < positions.size(); ++i) {
        if (used[i] == 0) continue;
        const Precise p = exactly(i);
        low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
        ++count;
    }
    const double size = std::max({high.x - low.x, high.y - low.y, high.z - low.z});
    const double reach = std::max({-low.x, -low.y, -low.z, high.x, high.y, high.z});
    if (!(size > 0) || reach < 16 * size) return {};

    // Floats spoil the outline once their step is a pixel of a picture of the whole, and the shading once it tilts a
    // face by a degree. Vertices that cover a surface are about size / sqrt(count) apart.
    const double step = std::ldexp(1.0, std::ilogb(reach) - 23);
    if (step <= std::min(size / 1024, size / std::sqrt(count) / 64)) return {};

    // A round offset is easy to read, and leaves round coordinates round.
    const double unit = std::ldexp(1.0, std::ilogb(size) - 1);
    const auto middle = [&](double a, double b) { return std::floor((a + b) / 2 / unit + 0.5) * unit; };
    const Precise offset = {middle(low.x, high.x), middle(low.y, high.y), middle(low.z, high.z)};
    for (std::size_t i = 0; i < positions.size(); ++i)
        positions[i] = used[i] != 0 ? narrow(exactly(i) - offset) : Vec3{};
    return {offset.x, offset.y, offset.z};
}

void settle_colors(std::vector<Color>& colors) {
    const auto known = [](float value) { return is_finite(value) ? value : 0; };
    float brightest = 0, most_opaque = 0;
    for (const Color c : colors) {
        brightest = std::max({brightest, known(c.r), known(c.g), known(c.b)});
        most_opaque = std::max(most_opaque, known(c.a));
    }
    // A little over 1 is rounding or a highlight, not a picture in 255ths that is all but black.
    const auto to_unit = [](float value, float most) {
        return is_finite(value) ? exact::clamp(most >= 2 ? value / 255 : value, 0, 1) : 1;
    };
    for (Color& c : colors) {
        c = {to_unit(c.r, brightest), to_unit(c.g, brightest), to_unit(c.b, brightest),
             most_opaque > 0 ? to_unit(c.a, most_opaque) : 1};
    }
}

}  // namespace multum::detail
