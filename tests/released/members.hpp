#pragma once

#include <doctest/doctest.h>

#include <concepts>
#include <initializer_list>
#include <limits>
#include <optional>
#include <type_traits>
#include <vector>

#include "multum/map.hpp"

// Ways to say what a struct or an enum is made of.
namespace multum::test {

inline constexpr float infinity = std::numeric_limits<float>::infinity();

template <class Enum>
constexpr bool count_from(int next, std::initializer_list<Enum> enumerators) {
    for (const Enum enumerator : enumerators) {
        if (static_cast<int>(enumerator) != next++) return false;
    }
    return true;
}

template <class T>
bool alike(const T& a, const T& b) {
    return a == b;
}
inline bool alike(Mask a, Mask b) { return a.bits == b.bits; }
template <class T>
bool alike(const Map<T>& a, const Map<T>& b) {
    return a.constant() != nullptr && *a.constant() == *b.constant();
}
/// Every vector whose default is given begins empty.
template <class T>
bool alike(const std::vector<T>& a, const std::vector<T>& b) {
    return a.empty() && b.empty();
}
template <class T>
bool alike(const std::optional<T>& a, const std::optional<T>& b) {
    if constexpr (std::is_scalar_v<T>) return a == b;
    return a.has_value() == b.has_value();
}

template <class Value, class Struct>
struct Member {
    Value Struct::*pointer = nullptr;
    bool has_its_default = true;
};

/// A member of exactly the type `Value`.
template <class Value, class Struct>
Member<Value, Struct> member(Value Struct::*pointer) {
    return {pointer};
}
template <class Value, class Struct>
Member<Value, Struct> member(Value Struct::*pointer, const std::type_identity_t<Value>& its_default) {
    return {pointer, alike(Struct{}.*pointer, its_default)};
}

/// Checks that `Struct` begins with these members, in this order, with no other between them.
template <class Struct, class... Values>
void check_members(const char* name, const Struct& sample, const Member<Values, Struct>&... members) {
    // A new member that hides in the padding is of a smaller type, and so is caught here.
    constexpr bool takes_them = requires(Values... values) { Struct{values...}; };
    static_assert(takes_them || !std::is_aggregate_v<Struct>);

    struct Layout {
        const void* address;
        std::size_t size, alignment;
        bool has_its_default;
    };
    std::size_t end = 0;
    int index = 0;
    for (const Layout& m :
         {Layout{&(sample.*members.pointer), sizeof(Values), alignof(Values), members.has_its_default}...}) {
        INFO("member ", index, " of ", doctest::String(name));
        const std::size_t offset = static_cast<const char*>(m.address) - reinterpret_cast<const char*>(&sample);
        CHECK((offset >= end && offset < end + m.alignment));
        CHECK(m.has_its_default);
        end = offset + m.size;
        ++index;
    }
}

}  // namespace multum::test
