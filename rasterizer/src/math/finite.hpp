#pragma once

#include <cmath>

#include "multum/color.hpp"
#include "multum/matrix.hpp"

namespace multum::detail {

inline bool is_finite(float v) { return std::isfinite(v); }
inline bool is_finite(Vec2 v) { return is_finite(v.x) && is_finite(v.y); }
inline bool is_finite(Vec3 v) { return is_finite(v.x) && is_finite(v.y) && is_finite(v.z); }
inline bool is_finite(Vec4 v) { return is_finite(v.xyz()) && is_finite(v.w); }
inline bool is_finite(Color c) { return is_finite(rgb(c)) && is_finite(c.a); }

inline bool is_finite(const Mat4& m) {
    // Zero times a NaN or an infinity is NaN, and zero times anything else is zero.
    return is_finite(m * Vec4{0, 0, 0, 0});
}

}  // namespace multum::detail
