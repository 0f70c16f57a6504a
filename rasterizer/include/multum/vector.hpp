#pragma once

#include "multum/exact.hpp"
#include "multum/number.hpp"

// Vectors as in GLSL: `*` and `/` between two of them work component by component. `v[0]` is `v.x`, and an index past
// the last component throws. glsl.hpp has the rest of GLSL's functions.
namespace multum {

namespace detail {

[[noreturn]] void refuse_index(int index, int count);

template <class Item, class... Rest>
constexpr Item& item_at(int index, Item& first, Rest&... rest) {
    constexpr int count = 1 + sizeof...(Rest);
    if (index < 0 || index >= count) refuse_index(index, count);
    Item* const items[] = {&first, &rest...};
    return *items[index];
}

}  // namespace detail

struct Vec2 {
    float x = 0, y = 0;
    [[nodiscard]] constexpr float operator[](int i) const { return detail::item_at(i, x, y); }
    [[nodiscard]] constexpr float& operator[](int i) { return detail::item_at(i, x, y); }
    friend constexpr bool operator==(Vec2, Vec2) = default;
};

struct Vec3 {
    float x = 0, y = 0, z = 0;
    [[nodiscard]] constexpr float operator[](int i) const { return detail::item_at(i, x, y, z); }
    [[nodiscard]] constexpr float& operator[](int i) { return detail::item_at(i, x, y, z); }
    [[nodiscard]] constexpr Vec2 xy() const { return {x, y}; }
    [[nodiscard]] constexpr Vec2 xz() const { return {x, z}; }
    friend constexpr bool operator==(Vec3, Vec3) = default;
};

struct Vec4 {
    float x = 0, y = 0, z = 0, w = 0;
    [[nodiscard]] constexpr float operator[](int i) const { return detail::item_at(i, x, y, z, w); }
    [[nodiscard]] constexpr float& operator[](int i) { return detail::item_at(i, x, y, z, w); }
    [[nodiscard]] constexpr Vec2 xy() const { return {x, y}; }
    [[nodiscard]] constexpr Vec3 xyz() const { return {x, y, z}; }
    friend constexpr bool operator==(Vec4, Vec4) = default;
};

constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
constexpr Vec2 operator/(Vec2 a, Vec2 b) { return {a.x / b.x, a.y / b.y}; }
constexpr Vec2 operator*(Vec2 a, float s) { return {a.x * s, a.y * s}; }
constexpr Vec2 operator*(float s, Vec2 a) { return a * s; }
constexpr Vec2 operator/(Vec2 a, float s) { return {a.x / s, a.y / s}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
constexpr Vec2& operator-=(Vec2& a, Vec2 b) { return a = a - b; }
constexpr Vec2& operator*=(Vec2& a, Vec2 b) { return a = a * b; }
constexpr Vec2& operator/=(Vec2& a, Vec2 b) { return a = a / b; }
constexpr Vec2& operator*=(Vec2& a, float s) { return a = a * s; }
constexpr Vec2& operator/=(Vec2& a, float s) { return a = a / s; }
constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr Vec2 lerp(Vec2 a, Vec2 b, float t) { return a + (b - a) * t; }

constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator*(Vec3 a, Vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
constexpr Vec3 operator/(Vec3 a, Vec3 b) { return {a.x / b.x, a.y / b.y, a.z / b.z}; }
constexpr Vec3 operator*(Vec3 a, float s) { return {a.x * s, a.y * s, a.z * s}; }
constexpr Vec3 operator*(float s, Vec3 a) { return a * s; }
constexpr Vec3 operator/(Vec3 a, float s) { return {a.x / s, a.y / s, a.z / s}; }
constexpr Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }
constexpr Vec3& operator-=(Vec3& a, Vec3 b) { return a = a - b; }
constexpr Vec3& operator*=(Vec3& a, Vec3 b) { return a = a * b; }
constexpr Vec3& operator/=(Vec3& a, Vec3 b) { return a = a / b; }
constexpr Vec3& operator*=(Vec3& a, float s) { return a = a * s; }
constexpr Vec3& operator/=(Vec3& a, float s) { return a = a / s; }
constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 lerp(Vec3 a, Vec3 b, float t) { return a + (b - a) * t; }

constexpr Vec4 operator-(Vec4 a) { return {-a.x, -a.y, -a.z, -a.w}; }
constexpr Vec4 operator+(Vec4 a, Vec4 b) { return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w}; }
constexpr Vec4 operator-(Vec4 a, Vec4 b) { return {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w}; }
constexpr Vec4 operator*(Vec4 a, Vec4 b) { return {a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w}; }
constexpr Vec4 operator/(Vec4 a, Vec4 b) { return {a.x / b.x, a.y / b.y, a.z / b.z, a.w / b.w}; }
constexpr Vec4 operator*(Vec4 a, float s) { return {a.x * s, a.y * s, a.z * s, a.w * s}; }
constexpr Vec4 operator*(float s, Vec4 a) { return a * s; }
constexpr Vec4 operator/(Vec4 a, float s) { return {a.x / s, a.y / s, a.z / s, a.w / s}; }
constexpr Vec4& operator+=(Vec4& a, Vec4 b) { return a = a + b; }
constexpr Vec4& operator-=(Vec4& a, Vec4 b) { return a = a - b; }
constexpr Vec4& operator*=(Vec4& a, Vec4 b) { return a = a * b; }
constexpr Vec4& operator/=(Vec4& a, Vec4 b) { return a = a / b; }
constexpr Vec4& operator*=(Vec4& a, float s) { return a = a * s; }
constexpr Vec4& operator/=(Vec4& a, float s) { return a = a / s; }
constexpr float dot(Vec4 a, Vec4 b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }
constexpr Vec4 lerp(Vec4 a, Vec4 b, float t) { return a + (b - a) * t; }

inline float length(Vec2 a) { return exact::sqrt(dot(a, a)); }
inline float length(Vec3 a) { return exact::sqrt(dot(a, a)); }

namespace detail {
/// Squared lengths are raised to this before `normalize` divides, so that it never divides by zero.
inline constexpr float least_squared_length = 1e-37f;
}  // namespace detail

/// `a` at length 1. The zero vector stays zero.
inline Vec2 normalize(Vec2 a) { return a * (1 / exact::sqrt(exact::max(dot(a, a), detail::least_squared_length))); }
inline Vec3 normalize(Vec3 a) { return a * (1 / exact::sqrt(exact::max(dot(a, a), detail::least_squared_length))); }

constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }

/// The direction in which a ray along `incoming` leaves a mirror whose unit normal is `normal`.
constexpr Vec3 reflect(Vec3 incoming, Vec3 normal) { return incoming - normal * (2 * dot(incoming, normal)); }

}  // namespace multum
