#pragma once

#include <type_traits>

#include "multum/exact.hpp"

// GLSL's helpers for plain numbers, so that `max(x, 0)` means the same for one pixel as for 64. On floats they are
// those of exact.hpp. They are templates so that, where std's or exact's are also in scope, those are chosen.
namespace multum {

namespace detail {
/// What arithmetic on these types gives, if all are numbers.
template <class... T>
requires(std::is_arithmetic_v<T>&&...) using Number = std::common_type_t<T...>;
}  // namespace detail

template <class A, class B>
[[nodiscard]] constexpr detail::Number<A, B> min(A a, B b) {
    using N = detail::Number<A, B>;
    return N(a) < N(b) ? N(a) : N(b);
}

template <class A, class B>
[[nodiscard]] constexpr detail::Number<A, B> max(A a, B b) {
    using N = detail::Number<A, B>;
    return N(a) > N(b) ? N(a) : N(b);
}

template <class X, class Low, class High>
[[nodiscard]] constexpr detail::Number<X, Low, High> clamp(X x, Low low, High high) {
    using N = detail::Number<X, Low, High>;
    return multum::min(multum::max(N(x), N(low)), N(high));
}

template <class A, class B, class T>
[[nodiscard]] constexpr detail::Number<float, A, B, T> lerp(A a, B b, T t) {
    using N = detail::Number<float, A, B, T>;
    return N(a) + (N(b) - N(a)) * N(t);
}

template <class Low, class High, class X>
[[nodiscard]] constexpr detail::Number<float, Low, High, X> smoothstep(Low low, High high, X x) {
    using N = detail::Number<float, Low, High, X>;
    const N t = multum::clamp((N(x) - N(low)) / (N(high) - N(low)), N(0), N(1));
    return t * t * (3 - 2 * t);
}

/// Without this one, `abs(-0.5f)` could be C's, which takes an int and gives 0.
template <class X>
requires std::is_floating_point_v<X>
[[nodiscard]] X abs(X x) { return std::fabs(x); }

template <class X>
requires std::is_floating_point_v<X>
[[nodiscard]] X fract(X x) { return x - std::floor(x); }

}  // namespace multum
