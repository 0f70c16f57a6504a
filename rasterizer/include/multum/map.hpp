#pragma once

#include <cstring>
#include <memory>
#include <type_traits>
#include <utility>

#include "multum/fragment.hpp"
#include "multum/memory.hpp"

namespace multum {

/// A function of `Fragments`, 64 pixels at a time. Made by `wide`.
template <class Function>
struct Wide {
    Function function;
};

/// Marks a shader or a map as one that takes `const Fragments&` and returns a packet.
template <class Function>
[[nodiscard]] Wide<Function> wide(Function function) {
    return {std::move(function)};
}

namespace detail {

/// One of the library's own wide functions.
template <class Function>
struct Stock {
    Wide<Function> wide;
    bool self_contained;
};

/// `std::make_shared` is slow to compile, and would be compiled again for every shader. This is compiled once.
[[nodiscard]] std::shared_ptr<const void> share(const void* object, void (*destroy)(const void*));

template <class Function>
[[nodiscard]] std::shared_ptr<const void> share(Function function) {
    return share(new Function(std::move(function)),
                 [](const void* held) { delete static_cast<const Function*>(held); });
}

template <class Function, class T>
concept PlainMap = std::is_invocable_r_v<T, const Function&, const Fragment&>;

struct Callable {
    void operator()();
};

template <class Function>
struct AlsoCallable : Function, Callable {};

/// Whether `Function` has a call operator that is not to be had, as when the compiler has found an error in its body.
/// An assertion about its signature would then only mislead. The call makes sure that there is some error.
template <class Function, class Argument>
constexpr bool has_an_error_of_its_own() {
    if constexpr (std::is_class_v<Function> && !std::is_final_v<Function> &&
                  !std::is_invocable_v<Function&, const Argument&>) {
        if constexpr (
            !requires { &Function::operator(); } && !requires { &AlsoCallable<Function>::operator(); }) {
            using Result [[maybe_unused]] = decltype(std::declval<const Function&>()(std::declval<const Argument&>()));
            return true;
        }
    }
    return false;
}

}  // namespace detail

/// An input of a material or a light: a constant, or any function from a fragment to a `T`. A `Texture` is a
/// `Map<Color>`. `T` is `float`, `Vec2`, `Vec3` or `Color`.
///
/// Functions are called from several threads at once and in any order, so they must be pure.
template <class T>
class Map {
public:
    Map(T constant = {}) : constant_(constant) {}

    /// So that `{1, 0, 0}` can stand for a color or a vector.
    Map(float x, float y, float z) requires requires { T{x, y, z}; } : constant_{x, y, z} {
    }

    /// So that a number can stand for a gray.
    Map(float level) requires std::is_same_v<T, Color> : constant_(gray(level)) {}

    /// From a function of one `Fragment`.
    template <class Function>
    requires(!std::is_same_v<Function, Map> && detail::PlainMap<Function, T>) Map(Function function) {
        function_ = detail::share(std::move(function));
        call_for_one_ = [](const void* held, const Fragment& fragment) {
            return static_cast<T>((*static_cast<const Function*>(held))(fragment));
        };
        call_ = [](const void* held, const Fragments& fragments) {
            Packet<T> values = T{};
            for (int lane = 0; lane < fragments.size(); ++lane)
                values.set(lane, static_cast<T>((*static_cast<const Function*>(held))(fragments[lane])));
            return values;
        };
    }

    /// From a function of `Fragments`.
    template <class Function>
    Map(Wide<Function> map) {
        static_assert(
            std::is_invocable_r_v<Packet<T>, const Function&, const Fragments&> ||
                detail::has_an_error_of_its_own<Function, Fragments>(),
            "a wide map takes (const Fragments&), is not mutable, and returns Floats, Vec2s, Vec3s or Colors");
        function_ = detail::share(std::move(map.function));
        call_ = [](const void* held, const Fragments& fragments) -> Packet<T> {
            return (*static_cast<const Function*>(held))(fragments);
        };
    }

    template <class Function>
    Map(detail::Stock<Function> map) : Map(std::move(map.wide)) {
        is_stock_ = map.self_contained;
    }

    [[nodiscard]] Packet<T> operator()(const Fragments& fragments) const {
        if (function_) return call_(function_.get(), fragments);
        return constant_;
    }

    /// From a plain shader. A map that is called again and again is run once for each packet of pixels, so make it
    /// outside the shader: one that is made anew for each pixel is run for each alone, which is slower.
    [[nodiscard]] T operator()(const Fragment& fragment) const { return function_ ? value_at(fragment) : constant_; }

    /// Null if the map is a function.
    [[nodiscard]] const T* constant() const { return function_ ? nullptr : &constant_; }

    /// Whether the map is free of users' functions, which may read anything.
    [[nodiscard]] bool self_contained() const { return !function_ || is_stock_; }

    /// Whether they are the same constant, bit for bit, or copies of one function.
    friend bool operator==(const Map& a, const Map& b) {
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): 0 and -0 must differ, and a NaN equal itself
        return a.function_.get() == b.function_.get() && std::memcmp(&a.constant_, &b.constant_, sizeof(T)) == 0;
    }

private:
    [[nodiscard]] T value_at(const Fragment& fragment) const;

    T constant_{};
    /// Whether the function is the library's own, and calls none of a user's.
    bool is_stock_ = false;
    detail::Handle<void> function_;
    Packet<T> (*call_)(const void*, const Fragments&) = nullptr;
    /// Null if the function is wide.
    T (*call_for_one_)(const void*, const Fragment&) = nullptr;
};

}  // namespace multum
