#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "multum/fragment.hpp"

// What a shader may return:
//
//                        one pixel at a time          wide
//     a color            Color                        Colors
//     one for each layer std::array<Color, N>         std::array<Colors, N>
//     those and a depth  ShadedWithDepth{..., depth}  ShadedWithDepth{..., depths}
//     those, or nothing  std::optional<...>           MaybeShaded{..., keep}, or for one color MaybeColors
namespace multum {

/// The most colors that a frame may keep for each pixel.
inline constexpr int max_frame_layers = 4;

/// What a wide shader returns if it may discard pixels: `return MaybeColors{colors, keep};`
struct MaybeColors {
    Colors colors;
    Mask keep;
};

/// The same for any other output.
template <class Output>
struct MaybeShaded {
    Output output;
    Mask keep;
};

template <class Output>
MaybeShaded(Output, Mask) -> MaybeShaded<Output>;

namespace detail {

/// What a shader's return type says of it. With no layers, it is not a shader's output.
struct OutputKind {
    int layers = 0;
    bool wide = false, depth = false, may_discard = false;
};

template <class Output>
inline constexpr OutputKind kind_of = {};

}  // namespace detail

/// A color, or an array of them, and a depth to test and store in place of the triangle's. That is as `f.depth()` is,
/// and is clamped to [0, 1]. Such a shader runs for hidden pixels too, since only it can tell that they are.
template <class Output>
struct ShadedWithDepth {
    Output color;
    std::conditional_t<detail::kind_of<Output>.wide, Floats, float> depth;
};

template <class Output, class Depth>
ShadedWithDepth(Output, Depth) -> ShadedWithDepth<Output>;

namespace detail {

// clang-format off
template <> inline constexpr OutputKind kind_of<Color> = {1};
template <> inline constexpr OutputKind kind_of<Colors> = {1, true};
template <std::size_t n> inline constexpr OutputKind kind_of<std::array<Color, n>> = {n};
template <std::size_t n> inline constexpr OutputKind kind_of<std::array<Colors, n>> = {n, true};
template <class T> inline constexpr OutputKind kind_of<ShadedWithDepth<T>> = {kind_of<T>.layers, kind_of<T>.wide, true};
template <class T> inline constexpr OutputKind kind_of<std::optional<T>> = {kind_of<T>.wide ? 0 : kind_of<T>.layers, false, kind_of<T>.depth, true};
template <class T> inline constexpr OutputKind kind_of<MaybeShaded<T>> = {kind_of<T>.wide ? kind_of<T>.layers : 0, true, kind_of<T>.depth, true};
// clang-format on

/// What a shader makes of a packet, beyond its first color. Only what it returns is set.
struct MoreOutputs {
    Colors layers[max_frame_layers - 1];
    Floats depth;
};

/// Takes an output apart: `put(packet, value)` is called for each color and for the depth.
template <class Output, class Put>
void unpack_output(const Output& output, Colors& first, MoreOutputs& more, const Put& put) {
    if constexpr (kind_of<Output>.depth) {
        put(more.depth, output.depth);
        unpack_output(output.color, first, more, put);
    } else if constexpr (requires { output.size(); }) {
        for (std::size_t i = 0; i < output.size(); ++i) put(i == 0 ? first : more.layers[i - 1], output[i]);
    } else {
        put(first, output);
    }
}

/// The pixel that a plain shader is at, on this thread. A texture that is asked for that pixel's own uv samples the
/// whole packet at once, and keeps the colors here for the other pixels.
struct PlainRun {
    explicit PlainRun(const Fragments& of);
    ~PlainRun();
    PlainRun(const PlainRun&) = delete;
    PlainRun& operator=(const PlainRun&) = delete;

    static constexpr int most_textures = 6;
    Colors colors[most_textures];
    std::uint64_t textures[most_textures];
    const Fragments& fragments;
    PlainRun* outer;
    int lane = 0, texture_count = 0;
};

/// Runs a plain shader on each pixel of a packet.
template <class Output, class Function, class Pixels>
MaybeColors shade_each(const Function& function, const Pixels& fragments, MoreOutputs& more) {
    MaybeColors result = {Color{}, {}};
    for (int i = 1; i < kind_of<Output>.layers; ++i) more.layers[i - 1] = Color{};
    if constexpr (kind_of<Output>.depth) more.depth = 0;
    const int size = fragments.size();
    PlainRun run(fragments);
    for (int lane = 0; lane < size; ++lane) {
        run.lane = lane;
        using Maybe = std::conditional_t<kind_of<Output>.may_discard, Output, std::optional<Output>>;
        if (const Maybe output = function(fragments[lane])) {
            unpack_output(*output, result.colors, more, [lane](auto& packet, auto value) { packet.set(lane, value); });
            result.keep.bits |= std::uint64_t{1} << lane;
        }
    }
    return result;
}

/// Runs a wide shader.
template <class Output, class Function, class Pixels>
MaybeColors shade_all(const Function& function, const Pixels& fragments, MoreOutputs& more) {
    if constexpr (std::is_same_v<Output, Colors>) {
        return {function(fragments), !Mask{}};
    } else if constexpr (std::is_same_v<Output, MaybeColors>) {
        return function(fragments);
    } else {
        const auto copy = [](auto& packet, const auto& values) { packet = values; };
        const Output shaded = function(fragments);
        MaybeColors result;
        if constexpr (kind_of<Output>.may_discard) {
            unpack_output(shaded.output, result.colors, more, copy);
            result.keep = shaded.keep;
        } else {
            unpack_output(shaded, result.colors, more, copy);
            result.keep = !Mask{};
        }
        return result;
    }
}

template <>
inline constexpr OutputKind kind_of<MaybeColors> = {1, true, false, true};

/// What `Function` returns. Whatever converts to `Sure`, or else to `Maybe`, counts as that.
template <class Function, class Argument, class Sure, class Maybe>
constexpr auto output_of() {
    if constexpr (std::is_invocable_r_v<Sure, const Function&, const Argument&>) {
        return std::type_identity<Sure>{};
    } else if constexpr (std::is_invocable_r_v<Maybe, const Function&, const Argument&>) {
        return std::type_identity<Maybe>{};
    } else if constexpr (std::is_invocable_v<const Function&, const Argument&>) {
        return std::remove_cvref<std::invoke_result_t<const Function&, const Argument&>>{};
    } else {
        return std::type_identity<void>{};
    }
}

}  // namespace detail
}  // namespace multum
