#pragma once

#include <type_traits>

#include "multum/packet.hpp"

// How glsl.hpp turns a formula on numbers into a function of any mix of numbers, vectors and colors, in either width.
// Nothing here is public.
namespace multum::detail {

template <int Size, class OneLane, bool Wide>
struct ShapeIs {
    /// How many components a formula is applied to. A color's alpha is not one.
    static constexpr int size = Size;
    using Lane = OneLane;
    static constexpr bool wide = Wide, color = std::is_same_v<Lane, Color>;
};

// clang-format off
template <class T> struct Shape : ShapeIs<std::is_arithmetic_v<T> ? 1 : 0, float, false> {};
template <> struct Shape<Vec2> : ShapeIs<2, Vec2, false> {};
template <> struct Shape<Vec3> : ShapeIs<3, Vec3, false> {};
template <> struct Shape<Vec4> : ShapeIs<4, Vec4, false> {};
template <> struct Shape<Color> : ShapeIs<3, Color, false> {};
template <> struct Shape<Floats> : ShapeIs<1, float, true> {};
template <> struct Shape<Vec2s> : ShapeIs<2, Vec2, true> {};
template <> struct Shape<Vec3s> : ShapeIs<3, Vec3, true> {};
template <> struct Shape<Colors> : ShapeIs<3, Color, true> {};
// clang-format on

/// A vector, a color or a packet.
template <class T>
concept Compound = (Shape<T>::size > 1 || Shape<T>::wide);

/// A number can stand for a vector, a `Vec3` for a color, and a plain value for a packet.
template <class From, class To>
concept StandsFor = (Shape<From>::size == 1 || Shape<From>::size == Shape<To>::size) &&
                    (Shape<To>::wide || !Shape<From>::wide) && (Shape<To>::color || !Shape<From>::color);

/// Whether `T` is in the list, in which `float` means any number.
template <class T, class... List>
concept Among = (std::is_same_v<std::conditional_t<std::is_arithmetic_v<T>, float, T>, List> || ...);

template <class T>
concept Plain = Among<T, Vec2, Vec3, Vec4, Color>;

template <class To, class From>
constexpr To spread(const From& from) {
    if constexpr (std::is_same_v<To, From>) {
        return from;
    } else if constexpr (Shape<To>::wide && !Shape<From>::wide) {
        return spread<typename Shape<To>::Lane>(from);
    } else if constexpr (Shape<From>::size == 3) {
        return to_color(from, 0);
    } else if constexpr (!Among<From, Floats> && !std::is_same_v<From, float>) {
        return spread<To>(static_cast<float>(from));
    } else if constexpr (Shape<To>::size == 2) {
        return {from, from};
    } else if constexpr (Shape<To>::size == 3 && !Shape<To>::color) {
        return {from, from, from};
    } else {
        return {from, from, from, from};
    }
}

/// An argument that stands for a `T`, and is none of `Except`. It is taken by a conversion, as a `LastResort` is.
template <class T, class... Except>
struct Operand {
    template <StandsFor<T> From>
    requires(!Among<From, Except...>) constexpr Operand(const From& from)
        : value(spread<T>(from)), has_alpha(Shape<From>::color) {}

    /// From braces: `max(p, {0, 1, 0})`.
    template <class... Numbers>
    requires(sizeof...(Numbers) > 1 && sizeof...(Numbers) == Shape<T>::size &&
             (std::is_arithmetic_v<Numbers> && ...)) constexpr Operand(Numbers... numbers)
        : value(typename Shape<T>::Lane{static_cast<float>(numbers)...}) {}

    T value;
    bool has_alpha = false;
};

/// An `Operand` from which `T` is not deduced.
template <class T, class... Except>
using Like = std::type_identity_t<Operand<T, Except...>>;

/// The alpha of the first operand that has one.
template <class First, class... Rest>
constexpr const auto& first_alpha(const First& first, const Rest&... rest) {
    if constexpr (sizeof...(Rest) > 0) {
        if (!first.has_alpha) return first_alpha(rest...);
    }
    return first.value.a;
}

/// `formula` of the operands' x, then of their y, and so on.
template <class Formula, class... Operands>
constexpr auto each_component(const Formula& formula, const Operands&... o) {
    using T = std::common_type_t<decltype(o.value)...>;
    if constexpr (Shape<T>::color) {  // NOLINT(bugprone-branch-clone): it does not look at the members' names
        return T{formula(o.value.r...), formula(o.value.g...), formula(o.value.b...), first_alpha(o...)};
    } else if constexpr (Shape<T>::size == 1) {
        return formula(o.value...);
    } else if constexpr (Shape<T>::size == 2) {
        return T{formula(o.value.x...), formula(o.value.y...)};
    } else if constexpr (Shape<T>::size == 3) {
        return T{formula(o.value.x...), formula(o.value.y...), formula(o.value.z...)};
    } else {
        return T{formula(o.value.x...), formula(o.value.y...), formula(o.value.z...), formula(o.value.w...)};
    }
}

}  // namespace multum::detail

// Each macro declares the function `name`, which hands `Operand`s of one type to `body`.
//
// A program's own function of that name must win, even if it is a template, or takes a float where the call has an
// int, or a packet where the call has a plain value. So only the first argument of the widest type is deduced, and the
// others are converted. A lone argument is taken as a pack, which any other template is more specialized than.
// Where no argument has the result's type, as in `mix(red, blue, floats)`, all are converted. The cast there only puts
// off compiling the body until it is called.

// clang-format off
#define MULTUM_OF_ONE(name, body)                                                                                     \
    template <detail::Compound... T> requires(sizeof...(T) == 1)                                                      \
    constexpr auto name(const T&... a) { return body(detail::Operand<T>(a)...); }

#define MULTUM_OF_TWO(name, body)                                                                                     \
    template <detail::Compound T>                                                                                     \
    constexpr auto name(const T& a, const detail::Like<T>& b) { return body(detail::Operand<T>(a), b); }              \
    template <detail::Compound T>                                                                                     \
    constexpr auto name(const detail::Like<T, T>& a, const T& b) { return body(a, detail::Operand<T>(b)); }           \
    MULTUM_CONVERTING(MULTUM_TWO_CONVERTED, name, body)

#define MULTUM_OF_THREE(name, body)                                                                                   \
    template <detail::Compound T>                                                                                     \
    constexpr auto name(const T& a, const detail::Like<T>& b, const detail::Like<T>& c) {                             \
        return body(detail::Operand<T>(a), b, c);                                                                     \
    }                                                                                                                 \
    template <detail::Compound T>                                                                                     \
    constexpr auto name(const detail::Like<T, T>& a, const T& b, const detail::Like<T>& c) {                          \
        return body(a, detail::Operand<T>(b), c);                                                                     \
    }                                                                                                                 \
    template <detail::Compound T>                                                                                     \
    constexpr auto name(const detail::Like<T, T>& a, const detail::Like<T, T>& b, const T& c) {                       \
        return body(a, b, detail::Operand<T>(c));                                                                     \
    }                                                                                                                 \
    MULTUM_CONVERTING(MULTUM_THREE_CONVERTED, name, body)

#define MULTUM_CONVERTING(declare, name, body)                                                                        \
    declare(name, body, Vec2s, float) declare(name, body, Vec3s, float) declare(name, body, Colors, float, Vec3)

#define MULTUM_TWO_CONVERTED(name, body, ...)                                                                         \
    template <class T = detail::Operand<__VA_ARGS__>>                                                                 \
    auto name(const detail::Operand<__VA_ARGS__>& a, const detail::Operand<__VA_ARGS__>& b) {                         \
        return body(static_cast<const T&>(a), b);                                                                     \
    }

#define MULTUM_THREE_CONVERTED(name, body, ...)                                                                       \
    template <class T = detail::Operand<__VA_ARGS__>>                                                                 \
    auto name(const detail::Operand<__VA_ARGS__>& a, const detail::Operand<__VA_ARGS__>& b,                           \
              const detail::Operand<__VA_ARGS__>& c) {                                                                \
        return body(static_cast<const T&>(a), b, c);                                                                  \
    }
// clang-format on
