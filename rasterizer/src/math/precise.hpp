#pragma once

#include <cmath>

#include "multum/vector.hpp"

namespace multum::detail {

/// A vector of doubles, for set-up work on models of any scale: the square of a float may not fit in a float.
struct Precise {
    double x = 0, y = 0, z = 0;
};

inline Precise widen(Vec3 v) { return {v.x, v.y, v.z}; }
inline Vec3 narrow(Precise v) { return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)}; }

inline Precise operator+(Precise a, Precise b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Precise operator-(Precise a, Precise b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Precise operator*(Precise a, double s) { return {a.x * s, a.y * s, a.z * s}; }
inline double dot(Precise a, Precise b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline double length(Precise a) { return std::sqrt(dot(a, a)); }

inline Precise cross(Precise a, Precise b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// The zero vector stays zero.
inline Precise normalize(Precise a) {
    const double size = length(a);
    return size > 0 ? Precise{a.x / size, a.y / size, a.z / size} : a;
}

}  // namespace multum::detail
