#pragma once

#include <vector>

#include "multum/texture.hpp"

namespace multum::demos::mipmaps {

/// Our own texture: a 256x256 mosaic, with something to lose at every level.
[[nodiscard]] Image paint_mosaic();

/// Red for level 0, and on through the rainbow, as in `DebugView::mip_level`.
[[nodiscard]] Color color_of_level(int level);

/// A texture, and each of its levels as a picture that can be shown alone.
struct Pyramid {
    explicit Pyramid(Texture whole);

    Texture texture;
    std::vector<Texture> levels;
};

/// `texture` with each level dyed in its color. Any filter then shows which levels it reads, and how it mixes them.
[[nodiscard]] Texture dyed(const Texture& texture);

}  // namespace multum::demos::mipmaps
