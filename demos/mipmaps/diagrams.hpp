#pragma once

#include <map>

#include "mipmaps/floor.hpp"
#include "mipmaps/pen.hpp"
#include "mipmaps/pyramid.hpp"

// Pictures of one look-up. None of them filters anything: every texel, weight and lerp is from the library's record.
namespace multum::demos::mipmaps {

inline constexpr Vec2 loupe_size = {1280, 280}, chart_size = {930, 144}, lerps_size = {456, 230};
/// Of the pixel, wherever it is drawn.
inline constexpr Color footprint_color = {1, 0.35f, 0.85f};

/// The levels that a look-up read, each with its share of the color.
[[nodiscard]] std::map<int, float> shares_by_level(const Lookup& lookup);

/// The levels at their true sizes, and all at one size. Those that `lookup` read, if it is set, stand out.
void draw_pyramid(const Pen& pen, const Pyramid& pyramid, const std::optional<Lookup>& lookup);

/// From left to right: the pixel, its footprint, the texels that `filter` read, and how they became one color.
void draw_loupe(const Pen& pen, const Sighting& sighting, const Pyramid& pyramid, Filter filter);

/// The last of those, as a tree. Only for the filters up to trilinear, whose lerps join their texels two by two.
void draw_lerp_tree(const Pen& pen, const Lookup& lookup);
/// The same for any filter, as a weighted sum.
void draw_weighted_sum(const Pen& pen, const Lookup& lookup);

}  // namespace multum::demos::mipmaps
