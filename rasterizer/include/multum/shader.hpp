#pragma once

#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

#include "multum/map.hpp"

namespace multum {

/// What a wide shader returns if it may discard pixels: `return MaybeColors{colors, keep};`
struct MaybeColors {
    Colors colors;
    Mask keep;
};

namespace detail {

/// A stock material, which converts itself to a `Shader`.
template <class T>
inline constexpr bool is_material = false;

/// Runs a plain shader on each pixel of a packet.
template <class Function>
MaybeColors shade_each(const Function& function, const Fragments& fragments) {
    MaybeColors result = {Color{}, {}};
    const int size = fragments.size();
    for (int lane = 0; lane < size; ++lane) {
        if (const std::optional<Color> color = function(fragments[lane])) {
            result.colors.set(lane, *color);
            result.keep.bits |= std::uint64_t{1} << lane;
        }
    }
    return result;
}

}  // namespace detail

/// What gives each pixel of a draw its color. Any of these converts to one:
///
///     Unlit, Gouraud, Phong                          the stock materials
///     [](const Fragment& f) -> Color                 one pixel at a time
///     [](const Fragment& f) -> std::optional<Color>  likewise; std::nullopt discards the pixel
///     wide([](const Fragments& f) -> Colors)         64 pixels at a time
///     wide([](const Fragments& f) -> MaybeColors)    likewise, and may discard
///
/// A shader must be pure: it runs on several threads at once, in any order, and perhaps never for hidden pixels.
/// It has finished when `draw` returns, so it may capture locals by reference, and what it throws reaches the caller.
class Shader {
public:
    template <class Function>
    requires(!std::is_same_v<Function, Shader> && !detail::is_material<Function>) Shader(Function function) {
        static_assert(detail::PlainMap<Function, std::optional<Color>>,
                      "a shader takes (const Fragment&), is not mutable, and returns Color or std::optional<Color>; "
                      "one that takes (const Fragments&) goes inside wide(...)");
        if constexpr (detail::PlainMap<Function, std::optional<Color>>) {
            may_discard_ = !detail::PlainMap<Function, Color>;
            function_ = std::make_shared<const Function>(std::move(function));
            call_ = [](const void* held, const Fragments& fragments) {
                return detail::shade_each(*static_cast<const Function*>(held), fragments);
            };
        }
    }

    template <class Function>
    Shader(Wide<Function> shader) {
        constexpr bool keeps_all = std::is_invocable_r_v<Colors, const Function&, const Fragments&>;
        constexpr bool discards = std::is_invocable_r_v<MaybeColors, const Function&, const Fragments&>;
        static_assert(keeps_all || discards,
                      "a wide shader takes (const Fragments&), is not mutable, and returns Colors or MaybeColors");
        may_discard_ = discards;
        function_ = std::make_shared<const Function>(std::move(shader.function));
        call_ = [](const void* held, const Fragments& fragments) -> MaybeColors {
            const auto& function = *static_cast<const Function*>(held);
            if constexpr (discards) return function(fragments);
            if constexpr (keeps_all) return {function(fragments), !Mask{}};
        };
    }

    template <class Function>
    Shader(detail::Owned /*tag*/, Wide<Function> shader) : Shader(std::move(shader)) {
        owned_ = true;
    }

    /// This shader, with `map` evaluated once at each vertex. It finds the result, interpolated, in `f.color()`.
    /// At a vertex, `map` sees the position, normal, uv and color; their derivatives, the pixel and the depth are 0.
    [[nodiscard]] Shader with_vertex_colors(Map<Color> map) const;

    [[nodiscard]] MaybeColors operator()(const Fragments& fragments) const { return call_(function_.get(), fragments); }

    [[nodiscard]] bool may_discard() const { return may_discard_; }

    /// Whether the shader is free of users' functions, so that its draw can be queued.
    [[nodiscard]] bool self_contained() const { return owned_; }

private:
    friend struct detail::Draw;

    std::shared_ptr<const void> function_;
    MaybeColors (*call_)(const void*, const Fragments&) = nullptr;
    std::shared_ptr<const Map<Color>> vertex_colors_;
    bool may_discard_ = false;
    bool owned_ = false;
};

}  // namespace multum
