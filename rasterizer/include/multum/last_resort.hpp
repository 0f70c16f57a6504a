#pragma once

#include <type_traits>

namespace multum::detail {

/// A parameter that takes what a `T` would, but only by a conversion, which is the worst kind of match. A function
/// template with such parameters is called as a last resort: a program's own function of that name comes first.
template <class T>
struct LastResort {
    constexpr LastResort(T given) : value(given) {}

    template <class Given>
    requires std::is_convertible_v<Given, T>
    constexpr LastResort(Given given) : value(static_cast<T>(given)) {}

    T value;
};

}  // namespace multum::detail
