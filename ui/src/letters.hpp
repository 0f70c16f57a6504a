#pragma once

#include <memory>

#include "multum/imgui.hpp"

namespace multum::detail {

/// The sheet of glyphs in `atlas`, which is given ImGui's own font if it has none, as a texture.
class Letters {
public:
    explicit Letters(ImFontAtlas& atlas);

    /// The texture for a display with `scale` pixels to a point.
    [[nodiscard]] const Texture& at(float scale);

private:
    /// ImGui's own font is a bitmap, 13 pixels high. A dense display gets it redrawn with smooth strokes.
    bool is_bitmap_;
    Image sheet_;
    std::optional<Texture> plain_, smooth_;
};

}  // namespace multum::detail
