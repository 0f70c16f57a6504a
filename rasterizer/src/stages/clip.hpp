#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "multum/stages.hpp"

// Stage 2: cutting away what is behind the eye, too far, or too far to the side. It happens in clip space, before
// the division by w: there the frustum's sides are planes, and everything is still linear along an edge.
namespace multum::detail {

enum class ClipTo { everything, sides };

/// The part of a convex polygon where |x| <= limit.x w, |y| <= limit.y w and |z| <= w, which may be nothing.
/// Polygons that share an edge get the very same points on it.
[[nodiscard]] std::vector<ClipVertex> clip_polygon(std::span<const ClipVertex> corners, Vec2 limit,
                                                   ClipTo planes = ClipTo::everything);

[[nodiscard]] std::optional<std::array<ClipVertex, 2>> clip_line(const ClipVertex& from, const ClipVertex& to,
                                                                 Vec2 limit);

}  // namespace multum::detail
