#include "multum/guides.hpp"

#include <string>
#include <utility>

#include "multum/error.hpp"

namespace multum {
namespace {

void add_line(MeshData& data, Vec3 from, Vec3 to, Color color) {
    data.positions.insert(data.positions.end(), {from, to});
    data.colors.insert(data.colors.end(), 2, color);
}

}  // namespace

Mesh axis_lines() {
    constexpr Vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    constexpr Color colors[] = {{1, 0.25f, 0.25f}, {0.25f, 1, 0.25f}, {0.25f, 0.5f, 1}};
    MeshData data = {.topology = Topology::lines};
    for (int i = 0; i < 3; ++i) {
        const Vec3 tip = axes[i], side = axes[(i + 1) % 3], other_side = axes[(i + 2) % 3];
        add_line(data, {}, tip, colors[i]);
        for (const Vec3 barb : {side, -side, other_side, -other_side}) {
            add_line(data, tip * 0.93f + barb * 0.025f, tip, colors[i]);
        }
    }
    return Mesh(std::move(data));
}

Mesh grid_lines(int cells) {
    if (cells < 1 || cells > 10'000) {
        throw Error("a grid has " + std::to_string(cells) + " cells along a side: it must have from 1 to 10,000");
    }
    MeshData data = {.topology = Topology::lines};
    for (int i = 0; i <= cells; ++i) {
        const float at = static_cast<float>(2 * i - cells) / static_cast<float>(cells);
        const Color color = gray(2 * i == cells ? 0.6f : 0.4f);
        add_line(data, {at, 0, -1}, {at, 0, 1}, color);
        add_line(data, {-1, 0, at}, {1, 0, at}, color);
    }
    return Mesh(std::move(data));
}

}  // namespace multum
