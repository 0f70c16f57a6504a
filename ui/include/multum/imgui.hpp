#pragma once

#include <string>

#include "imgui.h"  // in quotation marks, since an ImGui that was built with multum is installed beside this file
#include "multum/texture.hpp"
#include "multum/ui.hpp"

// Dear ImGui itself, for the functions given to `Controls::imgui` and `Panel::overlay`. Call these only from there.
// Its lengths are in points, and its v runs down.
namespace multum {

/// What ImGui calls `texture`, which must live until the frame is drawn.
[[nodiscard]] ImTextureID imgui_texture(const Texture& texture);

/// `Panel::label`, for this step alone.
void imgui_label(const std::string& words, Vec2 place, Vec2 anchor = {0.5f, 0.5f});

}  // namespace multum
