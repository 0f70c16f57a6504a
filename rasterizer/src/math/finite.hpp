#pragma once

#include <cmath>

#include "multum/color.hpp"
#include "multum/vector.hpp"

namespace multum::detail {

inline bool is_finite(float v) { return std::isfinite(v); }
inline bool is_finite(Vec2 v) { return is_finite(v.x) && is_finite(v.y); }
inline bool is_finite(Vec3 v) { return is_finite(v.x) && is_finite(v.y) && is_finite(v.z); }
inline bool is_finite(Vec4 v) { return is_finite(v.xyz()) && is_finite(v.w); }
inline bool is_finite(Color c) { return is_finite(rgb(c)) && is_finite(c.a); }

}  // namespace multum::detail
