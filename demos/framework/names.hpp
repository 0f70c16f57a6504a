#pragma once

#include <cstddef>
#include <string>

#include "multum/surface.hpp"

// What the command line and the panels call each value of a setting.
namespace multum::demos {

template <class T>
struct Named {
    const char* name = "";
    T value = {};
};

inline constexpr Named<Filter> filter_names[] = {
#define MULTUM_FILTER(value, name, ...) {name, Filter::value},
#include "multum/filter_list.inc"
};

inline constexpr Named<Wrap> wrap_names[] = {
    {"repeat", Wrap::repeat}, {"clamp", Wrap::clamp}, {"mirror", Wrap::mirror}};

inline constexpr Named<Cull> cull_names[] = {{"none", Cull::none}, {"back", Cull::back}, {"front", Cull::front}};

/// Where `value` stands among the choices, or 0 if it is not there.
template <class T, std::size_t Count>
[[nodiscard]] constexpr std::size_t index_of(T value, const Named<T> (&choices)[Count]) {
    for (std::size_t i = 0; i < Count; ++i) {
        if (choices[i].value == value) return i;
    }
    return 0;
}

/// The choice after `value`, and after the last one the first: what a key that cycles a setting does.
template <class T, std::size_t Count>
[[nodiscard]] constexpr T next_of(T value, const Named<T> (&choices)[Count]) {
    return choices[(index_of(value, choices) + 1) % Count].value;
}

template <class T, std::size_t Count>
[[nodiscard]] std::string list_of(const Named<T> (&choices)[Count], const char* separator) {
    std::string list = choices[0].name;
    for (std::size_t i = 1; i < Count; ++i) list.append(separator).append(choices[i].name);
    return list;
}

}  // namespace multum::demos
