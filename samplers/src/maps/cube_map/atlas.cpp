#include "maps/cube_map/atlas.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "image/layout.hpp"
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

template <class Picture>
using CubeLevels = std::span<const std::array<Picture, 6>>;

template <class Picture>
void check_sides(CubeLevels<Picture> levels) {
    if (levels.empty()) throw Error("a cube map needs at least one level");
    int side = levels[0][0].width();
    for (std::size_t level = 0; level < levels.size(); ++level, side /= 2) {
        const std::string whose = level == 0 ? "the cube map" : "level " + std::to_string(level);
        if (side == 0) throw Error("the cube map's " + whose + " is one too many: the level before it is 1x1");
        for (std::size_t i = 0; i < 6; ++i) {
            const Picture& face = levels[level][i];
            if (face.width() == side && face.height() == side && side <= max_cube_map_side) continue;
            throw Error(whose + "'s " + cube_faces[i].name + " face is " + size_text(face.width(), face.height()) +
                        (level == 0
                             ? ": all six must be squares of one size, up to " + std::to_string(max_cube_map_side)
                             : ": at that level of the cube map it must be " + size_text(side, side)));
        }
    }
}

Color color_of(Rgba8 texel) { return to_color(texel); }
Color color_of(Color texel) { return texel; }

/// One level of all six faces.
template <class Picture>
struct CubeLevel {
    static constexpr bool floats = std::is_same_v<Picture, RgbaFloatImage>;
    using Pixel = std::conditional_t<floats, Color, Rgba8>;

    std::vector<Picture> images;
    CubeMapOptions options;

    void add_face(const Texture& pyramid, int level) {
        if constexpr (floats) {
            images.push_back(pyramid.float_image(level));
        } else {
            images.push_back(pyramid.image(level));
        }
    }

    /// The texel at a place on a face or in its border.
    [[nodiscard]] Pixel at(int face, int x, int y) const {
        const int last = images[0].width() - 1;
        const int inner_x = std::clamp(x, 0, last), inner_y = std::clamp(y, 0, last);
        const Pixel inner = images[static_cast<std::size_t>(face)].at(inner_x, inner_y);
        if (x == inner_x && y == inner_y) return inner;
        if (x == inner_x || y == inner_y) return over_edge(face, x, y);
        // Only three texels meet at a corner. With their mean as the fourth, all three faces agree there.
        return mean({inner, over_edge(face, x, inner_y), over_edge(face, inner_x, y)});
    }

    /// Folds a place just outside a face onto the face that it points at.
    [[nodiscard]] Pixel over_edge(int face, int x, int y) const {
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

    [[nodiscard]] Pixel mean(const std::array<Pixel, 3>& texels) const {
        Vec3 sum;
        float alpha = 0, weights = 0;
        for (const Pixel texel : texels) {
            const Color color = options.srgb ? decode_srgb(color_of(texel)) : color_of(texel);
            const float weight = options.alpha_is_data ? 1 : color.a;
            sum += rgb(color) * weight;
            weights += weight;
            alpha += color.a;
        }
        const Color linear = to_color(weights > 0 ? sum / weights : sum, alpha / 3);
        const Color color = options.srgb ? encode_srgb(linear) : linear;
        if constexpr (floats) {
            return color;
        } else {
            return to_rgba8(color);
        }
    }
};

template <class Picture>
Picture pack(const std::vector<Texture>& pyramids, const CubeLayout& layout, const CubeMapOptions& options) {
    const auto cell_width = static_cast<int>(layout.cell.x), cell_height = static_cast<int>(layout.cell.y);
    Picture atlas(2 * cell_width, 3 * cell_height);
    for (int level = 0; level < layout.level_count; ++level) {
        CubeLevel<Picture> cube = {{}, options};
        for (const Texture& pyramid : pyramids) cube.add_face(pyramid, level);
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

CubeLayout::CubeLayout(int face_side, int levels) {
    Vec2 corner;
    for (int texels = face_side; level_count < levels; texels /= 2, ++level_count) {
        side[level_count] = static_cast<float>(texels);
        left[level_count] = corner.x + 1;
        top[level_count] = corner.y + 1;
        const float bordered = side[level_count] + 2;
        cell = {std::max(cell.x, corner.x + bordered), std::max(cell.y, corner.y + bordered)};
        corner += level_count == 0 ? Vec2{bordered, 0} : Vec2{0, bordered};
    }
}

template <class Picture>
std::shared_ptr<const CubeAtlas> build_atlas(CubeLevels<Picture> levels, const CubeMapOptions& options) {
    check_sides(levels);
    TextureOptions stored = {.filter = Filter::bilinear,
                             .wrap = Wrap::clamp,
                             .srgb = options.srgb,
                             .alpha_is_data = options.alpha_is_data,
                             .floats = options.floats,
                             .mipmaps = options.mipmaps};
    std::vector<Texture> pyramids;
    for (std::size_t face = 0; face < 6; ++face) {
        std::vector<Picture> given;
        for (const std::array<Picture, 6>& faces : levels) given.push_back(faces[face]);
        pyramids.emplace_back(std::span<const Picture>(given), stored);
    }

    const CubeLayout layout(pyramids[0].width(), pyramids[0].level_count());
    stored.mipmaps = false;  // the atlas holds every level in its own level 0
    return std::make_shared<const CubeAtlas>(CubeAtlas{
        layout, pyramids[0].options().floats ? Texture(pack<RgbaFloatImage>(pyramids, layout, options), stored)
                                             : Texture(pack<Image>(pyramids, layout, options), stored)});
}

template std::shared_ptr<const CubeAtlas> build_atlas(CubeLevels<Image>, const CubeMapOptions&);
template std::shared_ptr<const CubeAtlas> build_atlas(CubeLevels<RgbaFloatImage>, const CubeMapOptions&);

}  // namespace multum::detail
