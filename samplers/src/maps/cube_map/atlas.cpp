#include "maps/cube_map/atlas.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "multum/error.hpp"

namespace multum::detail {
namespace {

/// Where a face is, and which ways its picture's columns and rows run (OpenGL 4.6, table 8.19).
struct Face {
    const char* name;
    Vec3 center, right, down;
};

constexpr Face cube_faces[6] = {{"+x", {1, 0, 0}, {0, 0, -1}, {0, -1, 0}}, {"-x", {-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
                                {"+y", {0, 1, 0}, {1, 0, 0}, {0, 0, 1}},   {"-y", {0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
                                {"+z", {0, 0, 1}, {1, 0, 0}, {0, -1, 0}},  {"-z", {0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}};

int checked_side(const std::array<Image, 6>& faces) {
    const int side = faces[0].width();
    for (std::size_t i = 0; i < faces.size(); ++i) {
        if (faces[i].width() == side && faces[i].height() == side && side <= max_cube_map_side) continue;
        throw Error(std::string("the cube map's ") + cube_faces[i].name + " face is " +
                    std::to_string(faces[i].width()) + "x" + std::to_string(faces[i].height()) +
                    ": all six must be squares of one size, up to " + std::to_string(max_cube_map_side));
    }
    return side;
}

/// One level of all six faces.
struct CubeLevel {
    std::vector<Image> images;
    bool srgb = false;

    /// The texel at a place on a face or in its border.
    [[nodiscard]] Rgba8 at(int face, int x, int y) const {
        const int last = images[0].width() - 1;
        const int inner_x = std::clamp(x, 0, last), inner_y = std::clamp(y, 0, last);
        const Rgba8 inner = images[static_cast<std::size_t>(face)].at(inner_x, inner_y);
        if (x == inner_x && y == inner_y) return inner;
        if (x == inner_x || y == inner_y) return over_edge(face, x, y);
        // Only three texels meet at a corner. With their mean as the fourth, all three faces agree there.
        return mean({inner, over_edge(face, x, inner_y), over_edge(face, inner_x, y)});
    }

    /// Folds a place just outside a face onto the face that it points at.
    [[nodiscard]] Rgba8 over_edge(int face, int x, int y) const {
        const int side = images[0].width();
        const Vec3 point = texel_direction(face, x, y, side);
        const Face* next = std::max_element(cube_faces, cube_faces + 6, [&](const Face& a, const Face& b) {
            return dot(a.center, point) < dot(b.center, point);
        });
        const auto index_along = [&](Vec3 axis) {
            return std::min(static_cast<int>((dot(axis, point) + 1) / 2 * static_cast<float>(side)), side - 1);
        };
        return images[static_cast<std::size_t>(next - cube_faces)].at(index_along(next->right),
                                                                      index_along(next->down));
    }

    [[nodiscard]] Rgba8 mean(const std::array<Rgba8, 3>& texels) const {
        Vec3 sum;
        float alpha = 0;
        for (const Rgba8 texel : texels) {
            const Color color = srgb ? decode_srgb(to_color(texel)) : to_color(texel);
            sum += rgb(color) * color.a;
            alpha += color.a;
        }
        const Color color = to_color(alpha > 0 ? sum / alpha : sum, alpha / 3);
        return to_rgba8(srgb ? encode_srgb(color) : color);
    }
};

Image pack(const std::array<Image, 6>& faces, const CubeLayout& layout, bool srgb) {
    std::vector<Texture> pyramids;
    pyramids.reserve(faces.size());
    for (const Image& face : faces) pyramids.emplace_back(face, TextureOptions{.wrap = Wrap::clamp, .srgb = srgb});

    const auto cell_width = static_cast<int>(layout.cell.x), cell_height = static_cast<int>(layout.cell.y);
    Image atlas(2 * cell_width, 3 * cell_height);
    for (int level = 0; level < layout.level_count; ++level) {
        CubeLevel cube = {{}, srgb};
        for (const Texture& pyramid : pyramids) cube.images.push_back(pyramid.image(level));
        const int side = cube.images[0].width();
        for (int face = 0; face < 6; ++face) {
            const int left = face % 2 * cell_width + static_cast<int>(layout.left[level]);
            const int top = face / 2 * cell_height + static_cast<int>(layout.top[level]);
            for (int y = -1; y <= side; ++y) {
                for (int x = -1; x <= side; ++x) atlas.at(left + x, top + y) = cube.at(face, x, y);
            }
        }
    }
    return atlas;
}

}  // namespace

Vec3 texel_direction(int face, int x, int y, int side) {
    const auto across = [&](int i) { return static_cast<float>(2 * i + 1 - side) / static_cast<float>(side); };
    return cube_faces[face].center + cube_faces[face].right * across(x) + cube_faces[face].down * across(y);
}

CubeLayout::CubeLayout(int face_side) {
    Vec2 corner;
    for (int texels = face_side; texels > 0; texels /= 2, ++level_count) {
        side[level_count] = static_cast<float>(texels);
        left[level_count] = corner.x + 1;
        top[level_count] = corner.y + 1;
        const float bordered = side[level_count] + 2;
        cell = {std::max(cell.x, corner.x + bordered), std::max(cell.y, corner.y + bordered)};
        corner += level_count == 0 ? Vec2{bordered, 0} : Vec2{0, bordered};
    }
}

CubeAtlas::CubeAtlas(const std::array<Image, 6>& faces, const CubeMapOptions& options)
    : layout(checked_side(faces)),
      texture(pack(faces, layout, options.srgb),
              {.filter = Filter::bilinear, .wrap = Wrap::clamp, .srgb = options.srgb}) {}

}  // namespace multum::detail
