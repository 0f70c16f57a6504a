#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <ostream>
#include <string>

#include "multum/color.hpp"
#include "multum/error.hpp"

namespace multum {

// So that a failed check prints its values.
inline std::ostream& operator<<(std::ostream& out, Vec2 v) { return out << '(' << v.x << ", " << v.y << ')'; }
inline std::ostream& operator<<(std::ostream& out, Vec3 v) {
    return out << '(' << v.x << ", " << v.y << ", " << v.z << ')';
}
inline std::ostream& operator<<(std::ostream& out, Vec4 v) { return out << v.xyz() << " w " << v.w; }
inline std::ostream& operator<<(std::ostream& out, Color c) { return out << rgb(c) << " alpha " << c.a; }
inline std::ostream& operator<<(std::ostream& out, Rgba8 p) {
    return out << +p.r << ' ' << +p.g << ' ' << +p.b << ' ' << +p.a;
}

namespace test {

/// The largest difference in any component, or NaN if there is one.
inline float distance(Vec4 a, Vec4 b) {
    const Vec4 d = a - b;
    if (std::isnan(dot(d, d))) return dot(d, d);
    return std::max({std::abs(d.x), std::abs(d.y), std::abs(d.z), std::abs(d.w)});
}
inline float distance(Vec2 a, Vec2 b) { return distance(Vec4{a.x, a.y, 0, 0}, Vec4{b.x, b.y, 0, 0}); }
inline float distance(Vec3 a, Vec3 b) { return distance(Vec4{a.x, a.y, a.z, 0}, Vec4{b.x, b.y, b.z, 0}); }
inline float distance(Color p, Color q) { return distance(Vec4{p.r, p.g, p.b, p.a}, Vec4{q.r, q.g, q.b, q.a}); }

// libc++ 14 lacks std::ranges::count and its kin.
std::ptrdiff_t count(const auto& values, const auto& value) {
    return std::count(std::begin(values), std::end(values), value);
}
std::ptrdiff_t count_if(const auto& values, const auto& holds) {
    return std::count_if(std::begin(values), std::end(values), holds);
}

/// The message of the `Error` that `action` throws.
template <class Action>
std::string error_of(const Action& action) {
    try {
        static_cast<void>(action());
    } catch (const Error& error) {
        return error.what();
    }
    return "(nothing was thrown)";
}

}  // namespace test
}  // namespace multum

/// Checks that `expression` throws an `Error` whose message holds `words`.
#define CHECK_ERROR(expression, words)                                                  \
    do {                                                                                \
        const std::string message = multum::test::error_of([&] { return expression; }); \
        CHECK_MESSAGE(message.find(words) != std::string::npos, message);               \
    } while (false)
