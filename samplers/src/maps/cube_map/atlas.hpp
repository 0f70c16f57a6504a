#pragma once

#include <array>

#include "multum/cube_map.hpp"

namespace multum::detail {

/// Where each level of each face lies in one picture, in pixels from its top left.
///
/// The faces are in cells, two across and three down. A cell holds level 0, and beside it the other levels in a column.
/// Round each level is a border of one texel, copied from the neighboring faces, so a bilinear look-up in the picture
/// filters across the cube's edges without knowing it.
struct CubeLayout {
    // By level, and inside the border. As tables, because each lane of a vector may read another level.
    alignas(64) float side[16] = {};
    alignas(64) float left[16] = {};
    alignas(64) float top[16] = {};
    int level_count = 0;
    Vec2 cell;

    CubeLayout(int face_side, int levels);
};

struct CubeAtlas {
    CubeLayout layout;
    Texture texture;

    [[nodiscard]] bool by_alpha() const { return !texture.options().alpha_is_data; }
};

/// From the faces of the first levels. A `Picture` is either kind of image.
template <class Picture>
[[nodiscard]] std::shared_ptr<const CubeAtlas> build_atlas(std::span<const std::array<Picture, 6>> levels,
                                                           const CubeMapOptions& options);

/// The point of the cube from -1 to 1 at the center of a face's texel. Texels just outside the face are allowed.
[[nodiscard]] Vec3 texel_direction(int face, int x, int y, int side);

}  // namespace multum::detail
