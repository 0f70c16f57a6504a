#pragma once

#include <iosfwd>

#include "multum/cures.hpp"
#include "multum/last_resort.hpp"
#include "multum/operand.hpp"
#include "multum/uv.hpp"

// The rest of GLSL's maths, for `Vec2`, `Vec3`, `Vec4`, `Color` and their packets. Both widths give the same bits, on
// every machine. docs/maths.md shows them in use.
//
// Any argument may be a number, which stands for each component, or a plain value among packets. A `Vec3` may stand for
// a color. The result has the widest of the arguments' types. Of a color, r, g and b are worked on, and the alpha of
// the first color is kept. Where a program has a function or an operator of its own by one of these names, that wins.
namespace multum {

/// The formulas, each for a `float` and for `Floats`.
namespace detail::glsl {

using exact::abs, exact::acos, exact::asin, exact::atan2, exact::clamp, exact::cos, exact::exp, exact::exp2;
using exact::floor, exact::fract, exact::lerp, exact::log, exact::log2, exact::max, exact::min, exact::pow;
using exact::sin, exact::smoothstep, exact::sqrt, exact::tan;
using multum::abs, multum::acos, multum::asin, multum::atan2, multum::clamp, multum::cos, multum::exp, multum::exp2;
using multum::floor, multum::fract, multum::lerp, multum::log, multum::log2, multum::max, multum::min, multum::pow;
using multum::select, multum::sin, multum::smoothstep, multum::sqrt, multum::tan;

// clang-format off
template <class X> constexpr X select(bool condition, const X& yes, const X& no) { return condition ? yes : no; }

template <class X> constexpr X add(const X& a, const X& b) { return a + b; }
template <class X> constexpr X subtract(const X& a, const X& b) { return a - b; }
template <class X> constexpr X multiply(const X& a, const X& b) { return a * b; }
template <class X> constexpr X divide(const X& a, const X& b) { return a / b; }

template <class X> constexpr X step(const X& edge, const X& x) { return glsl::select(x < edge, X(0), X(1)); }
template <class X> constexpr X sign(const X& x) { return glsl::step(X(0), x) - glsl::step(x, X(0)); }
template <class X> X mod(const X& x, const X& y) { return x - y * glsl::floor(x / y); }
template <class X> X ceil(const X& x) { return -glsl::floor(-x); }
template <class X> X trunc(const X& x) { return glsl::select(x < 0, glsl::ceil(x), glsl::floor(x)); }
template <class X> X inversesqrt(const X& x) { return 1 / glsl::sqrt(x); }
template <class X> X atan(const X& x) { return glsl::atan2(x, X(1)); }
// clang-format on

template <class X>
X round(const X& x) {
    const X whole = glsl::trunc(x);
    return glsl::select(glsl::abs(x - whole) >= 0.5f, whole + glsl::sign(x), whole);
}

template <class T>
constexpr auto inner(const T& a, const T& b) {
    if constexpr (Shape<T>::color) return dot(rgb(a), rgb(b));
    if constexpr (Shape<T>::size == 1) return a * b;
    if constexpr (Shape<T>::size > 1 && !Shape<T>::color) return dot(a, b);
}

// These take `Operand`s.

template <class A, class B, class T>
constexpr auto mix(const A& a, const B& b, const T& t) {
    auto mixed = each_component([](const auto&... x) { return glsl::lerp(x...); }, a, b, t);
    if constexpr (Shape<decltype(mixed)>::color) {
        if (a.has_alpha && b.has_alpha) mixed.a = glsl::lerp(a.value.a, b.value.a, t.value.a);
    }
    return mixed;
}

constexpr auto dot_of(const auto& a, const auto& b) { return inner(a.value, b.value); }
auto length_of(const auto& a) { return glsl::sqrt(dot_of(a, a)); }

auto distance(const auto& a, const auto& b) {
    const auto between = a.value - b.value;
    return glsl::sqrt(inner(between, between));
}

auto normalized(const auto& a) {
    const auto squared = dot_of(a, a);
    return a.value * (1 / glsl::sqrt(glsl::max(squared, decltype(squared)(least_squared_length))));
}

constexpr auto reflected(const auto& incoming, const auto& normal) {
    return incoming.value - normal.value * (2 * dot_of(incoming, normal));
}

constexpr auto faceforward(const auto& normal, const auto& incoming, const auto& reference) {
    const auto cosine = dot_of(reference, incoming);
    using X = std::remove_const_t<decltype(cosine)>;
    return normal.value * glsl::select(cosine < 0, X(1), X(-1));
}

template <class T, class X>
T refract(const T& incoming, const T& normal, const X& eta) {
    const X cosine = inner(normal, incoming), squared = 1 - eta * eta * (1 - cosine * cosine);
    const T bent = incoming * eta - normal * (eta * cosine + glsl::sqrt(glsl::max(squared, X(0))));
    const auto unless_reflected = [&](const X& x) { return glsl::select(squared < 0, X(0), x); };
    return each_component(unless_reflected, Operand<T>(bent));
}

/// A number in the width of `T`.
template <class T>
using NumberFor = Like<std::conditional_t<Shape<T>::wide, Floats, float>>;

/// What is printed of a vector or a color.
struct Printed {
    template <Plain T>
    Printed(const T& value) : count(static_cast<int>(sizeof value / sizeof(float))) {
        std::memcpy(components, &value, sizeof value);
    }

    float components[4] = {};
    int count;
};

}  // namespace detail::glsl

// clang-format off
#define MULTUM_EACH(formula) \
    [](const auto&... o) { return each_component([](const auto&... x) { return detail::glsl::formula(x...); }, o...); }

// Component by component.
MULTUM_OF_TWO(operator+, MULTUM_EACH(add))
MULTUM_OF_TWO(operator-, MULTUM_EACH(subtract))
MULTUM_OF_TWO(operator*, MULTUM_EACH(multiply))
MULTUM_OF_TWO(operator/, MULTUM_EACH(divide))

// Packets have these in packet.hpp.
template <detail::Plain T> constexpr T& operator+=(T& a, detail::Like<T> b) { return a = a + b.value; }
template <detail::Plain T> constexpr T& operator-=(T& a, detail::Like<T> b) { return a = a - b.value; }
template <detail::Plain T> constexpr T& operator/=(T& a, detail::Like<T> b) { return a = a / b.value; }
template <detail::Plain T> constexpr T& operator*=(T& a, detail::Like<T> b) {
    return a = MULTUM_EACH(multiply)(detail::Operand<T>(a), b);  // `Color * Color` would change alpha
}

// As exact.hpp has them for a float.
MULTUM_OF_ONE(abs, MULTUM_EACH(abs))
MULTUM_OF_ONE(floor, MULTUM_EACH(floor))
MULTUM_OF_ONE(fract, MULTUM_EACH(fract))
MULTUM_OF_ONE(sqrt, MULTUM_EACH(sqrt))
MULTUM_OF_ONE(exp, MULTUM_EACH(exp))
MULTUM_OF_ONE(exp2, MULTUM_EACH(exp2))
MULTUM_OF_ONE(log, MULTUM_EACH(log))
MULTUM_OF_ONE(log2, MULTUM_EACH(log2))
MULTUM_OF_ONE(sin, MULTUM_EACH(sin))
MULTUM_OF_ONE(cos, MULTUM_EACH(cos))
MULTUM_OF_ONE(tan, MULTUM_EACH(tan))
MULTUM_OF_ONE(asin, MULTUM_EACH(asin))
MULTUM_OF_ONE(acos, MULTUM_EACH(acos))
MULTUM_OF_TWO(atan2, MULTUM_EACH(atan2))
MULTUM_OF_TWO(pow, MULTUM_EACH(pow))
MULTUM_OF_TWO(min, MULTUM_EACH(min))
MULTUM_OF_TWO(max, MULTUM_EACH(max))
MULTUM_OF_THREE(clamp, MULTUM_EACH(clamp))
MULTUM_OF_THREE(smoothstep, MULTUM_EACH(smoothstep))

// As <cmath> has them for a float. `round` takes a half away from zero.
MULTUM_OF_ONE(ceil, MULTUM_EACH(ceil))
MULTUM_OF_ONE(trunc, MULTUM_EACH(trunc))
MULTUM_OF_ONE(round, MULTUM_EACH(round))

/// `atan(x)` is `atan2(x, 1)`, and `atan(y, x)` is `atan2(y, x)`.
MULTUM_OF_ONE(atan, MULTUM_EACH(atan))
MULTUM_OF_TWO(atan, MULTUM_EACH(atan2))
/// -1, 0 or 1.
MULTUM_OF_ONE(sign, MULTUM_EACH(sign))
/// 1 / sqrt(x)
MULTUM_OF_ONE(inversesqrt, MULTUM_EACH(inversesqrt))
/// `step(edge, x)` is 0 where x < edge, and 1 elsewhere.
MULTUM_OF_TWO(step, MULTUM_EACH(step))
/// `mod(x, y)` is x - y floor(x / y), which has the sign of y.
MULTUM_OF_TWO(mod, MULTUM_EACH(mod))
/// `mix(a, b, t)` is `lerp`: a + (b - a) t. Between two colors, alpha is mixed too.
MULTUM_OF_THREE(mix, detail::glsl::mix)
MULTUM_OF_THREE(lerp, detail::glsl::mix)

// As vector.hpp has them.
MULTUM_OF_TWO(dot, detail::glsl::dot_of)
MULTUM_OF_ONE(length, detail::glsl::length_of)
MULTUM_OF_ONE(normalize, detail::glsl::normalized)
MULTUM_OF_TWO(reflect, detail::glsl::reflected)

/// `length(a - b)`
MULTUM_OF_TWO(distance, detail::glsl::distance)
/// `faceforward(n, incoming, reference)` is n where dot(reference, incoming) < 0, and -n elsewhere.
MULTUM_OF_THREE(faceforward, detail::glsl::faceforward)

// Those that <cmath> and number.hpp lack, for numbers alone.
#define MULTUM_NUMBER detail::LastResort<float>
template <class = void> constexpr float sign(MULTUM_NUMBER x) { return detail::glsl::sign(x.value); }
template <class = void> float inversesqrt(MULTUM_NUMBER x) { return detail::glsl::inversesqrt(x.value); }
template <class = void> float atan(MULTUM_NUMBER y, MULTUM_NUMBER x) { return exact::atan2(y.value, x.value); }
template <class = void> float mod(MULTUM_NUMBER x, MULTUM_NUMBER y) { return detail::glsl::mod(x.value, y.value); }
template <class = void> float distance(MULTUM_NUMBER a, MULTUM_NUMBER b) { return detail::glsl::distance(a, b); }
template <class = void> constexpr float step(MULTUM_NUMBER edge, MULTUM_NUMBER x) {
    return detail::glsl::step(edge.value, x.value);
}
template <class = void> constexpr float mix(MULTUM_NUMBER a, MULTUM_NUMBER b, MULTUM_NUMBER t) {
    return exact::lerp(a.value, b.value, t.value);
}
// clang-format on

/// Where a ray along `incoming` goes on, through a surface whose `normal` faces it. Both have length 1. `eta` is the
/// index of refraction that it leaves over the one that it enters. Zero where all the light is reflected.
template <detail::Compound T>
T refract(const T& incoming, const detail::Like<T>& normal, const detail::glsl::NumberFor<T>& eta) {
    return detail::glsl::refract(incoming, normal.value, eta.value);
}

template <class T = Vec3s>
T refract(const detail::Like<T>& incoming, const detail::Like<T>& normal, const detail::glsl::NumberFor<T>& eta) {
    return detail::glsl::refract(incoming.value, normal.value, eta.value);
}

/// For GLSL's `vec4(p, 1)`, `vec3(uv, 0)`, and a color as a `vec4`.
template <class = void>
constexpr Vec4 to_vec4(detail::Operand<Vec3> xyz, detail::LastResort<float> w) {
    return {xyz.value.x, xyz.value.y, xyz.value.z, w.value};
}

template <class = void>
constexpr Vec3 to_vec3(detail::Operand<Vec2> xy, detail::LastResort<float> z) {
    return {xy.value.x, xy.value.y, z.value};
}

template <detail::Among<Vec2s> T>
Vec3s to_vec3(const T& xy, const detail::Like<Floats>& z) {
    return {xy.x, xy.y, z.value};
}

template <class = void>
constexpr Vec4 to_vec4(detail::LastResort<Color> color) {
    return {color.value.r, color.value.g, color.value.b, color.value.a};
}

template <class = void>
constexpr Color to_color(detail::LastResort<Vec4> rgba) {
    return {rgba.value.x, rgba.value.y, rgba.value.z, rgba.value.w};
}

// A uv and a number. The derivatives stay right, so `1 - f.uv()` and `f.uv() * 2 - 1` can be sampled.
// clang-format off
template <detail::Among<Uv, Uvs> T>
constexpr T operator+(const T& uv, detail::Like<float> n) { return uv + Vec2{n.value, n.value}; }
template <detail::Among<Uv, Uvs> T>
constexpr T operator+(detail::Like<float> n, const T& uv) { return uv + n.value; }
template <detail::Among<Uv, Uvs> T>
constexpr T operator-(const T& uv, detail::Like<float> n) { return uv + -n.value; }
template <detail::Among<Uv, Uvs> T>
constexpr T operator-(detail::Like<Vec2> from, const T& uv) { return uv * -1.f + from.value; }

// Sums and multiples of matrices, as skinning blends them. `v * m` is `transpose(m) * v`.
#define MULTUM_MATRIX detail::LastResort<Mat4>
template <class = void> constexpr Mat4 operator+(MULTUM_MATRIX a, MULTUM_MATRIX b) {
    const Vec4 *p = a.value.column, *q = b.value.column;
    return {{p[0] + q[0], p[1] + q[1], p[2] + q[2], p[3] + q[3]}};
}
template <class = void> constexpr Mat4 operator*(MULTUM_MATRIX m, MULTUM_NUMBER s) {
    for (Vec4& column : m.value.column) column *= s.value;
    return m.value;
}
template <class = void> constexpr Mat4 operator/(MULTUM_MATRIX m, MULTUM_NUMBER s) {
    for (Vec4& column : m.value.column) column /= s.value;
    return m.value;
}
template <class = void> constexpr Mat4 operator*(MULTUM_NUMBER s, MULTUM_MATRIX m) { return m.value * s.value; }
template <class = void> constexpr Mat4 operator-(MULTUM_MATRIX m) { return m.value * -1; }
template <class = void> constexpr Mat4 operator-(MULTUM_MATRIX a, MULTUM_MATRIX b) { return a.value + -b.value; }
template <class = void> constexpr Mat4& operator+=(Mat4& a, MULTUM_MATRIX b) { return a = a + b.value; }
template <class = void> constexpr Mat4& operator-=(Mat4& a, MULTUM_MATRIX b) { return a = a - b.value; }
template <class = void> constexpr Mat4& operator*=(Mat4& a, MULTUM_MATRIX b) { return a = a * b.value; }
template <class = void> constexpr Mat4& operator*=(Mat4& m, MULTUM_NUMBER s) { return m = m * s.value; }
template <class = void> constexpr Mat4& operator/=(Mat4& m, MULTUM_NUMBER s) { return m = m / s.value; }
template <class = void> Vec4 operator*(detail::LastResort<Vec4> v, MULTUM_MATRIX m) {
    return transpose(m.value) * v.value;
}
template <class = void> constexpr float determinant(MULTUM_MATRIX m) {
    const auto& [a, b, c, d] = m.value.column;
    const auto volume = [](Vec4 p, Vec4 q, Vec4 r) { return dot(p.xyz(), cross(q.xyz(), r.xyz())); };
    return d.w * volume(a, b, c) - c.w * volume(a, b, d) + b.w * volume(a, c, d) - a.w * volume(b, c, d);
}

// Braces that hold numbers mean a plain vector, and not a packet: `normalize({1, 2, 3})`.
#define MULTUM_BRACES template <int n> requires(n == 3)
MULTUM_BRACES float length(const float (&&a)[n]) { return length(Vec3{a[0], a[1], a[2]}); }
MULTUM_BRACES Vec3 normalize(const float (&&a)[n]) { return normalize(Vec3{a[0], a[1], a[2]}); }
MULTUM_BRACES Vec3 transform_point(const Mat4& m, const float (&&p)[n]) {
    return transform_point(m, Vec3{p[0], p[1], p[2]});
}
MULTUM_BRACES Vec3 transform_direction(const Mat4& m, const float (&&d)[n]) {
    return transform_direction(m, Vec3{d[0], d[1], d[2]});
}
// clang-format on

/// Prints "(1, 2.5, -3)".
template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, detail::glsl::Printed value) {
    for (int i = 0; i < value.count; ++i) out << (i == 0 ? "(" : ", ") << value.components[i];
    return out << ')';
}

}  // namespace multum

#undef MULTUM_BRACES
#undef MULTUM_EACH
#undef MULTUM_MATRIX
#undef MULTUM_NUMBER
#undef MULTUM_OF_ONE
#undef MULTUM_OF_TWO
#undef MULTUM_OF_THREE
#undef MULTUM_CONVERTING
#undef MULTUM_TWO_CONVERTED
#undef MULTUM_THREE_CONVERTED
