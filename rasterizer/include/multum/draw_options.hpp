#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "multum/color.hpp"
#include "multum/matrix.hpp"
#include "multum/stages.hpp"

namespace multum {

/// Which triangles to drop. The front is the side from which the corners run counter-clockwise.
enum class Cull { none, back, front };

/// When a new depth passes, compared with the stored one.
enum class Compare { never, less, equal, less_equal, greater, not_equal, greater_equal, always };

/// How a shader's color (the source) is combined with the frame's (the destination), as in OpenGL:
/// `equation(source * source factor, destination * destination factor)`. The source is first clamped to [0, 1],
/// unless the frame holds floats. Each of a frame's layers is blended alike.
struct Blend {
    enum class Factor {
        zero,
        one,
        source_color,
        one_minus_source_color,
        destination_color,
        one_minus_destination_color,
        source_alpha,
        one_minus_source_alpha,
        destination_alpha,
        one_minus_destination_alpha,
        constant_color,
        one_minus_constant_color,
        constant_alpha,
        one_minus_constant_alpha,
        source_alpha_saturate,
    };
    /// `subtract` is source minus destination. `min` and `max` use no factors.
    enum class Equation { add, subtract, reverse_subtract, min, max };

    struct Rule {
        Factor source = Factor::one;
        Factor destination = Factor::zero;
        Equation equation = Equation::add;
        friend constexpr bool operator==(Rule, Rule) = default;
    };

    Rule color = {};
    Rule alpha = color;
    Color constant = {0, 0, 0, 0};

    /// The source takes the destination's place.
    static const Blend replace;
    /// The source is laid over the destination by its alpha. An opaque frame stays opaque.
    static const Blend over;
    /// The source, times its alpha, brightens the destination.
    static const Blend add;
    static const Blend multiply;

    friend constexpr bool operator==(const Blend&, const Blend&) = default;
};

inline constexpr Blend Blend::replace = {};
inline constexpr Blend Blend::over = {{Factor::source_alpha, Factor::one_minus_source_alpha},
                                      {Factor::one, Factor::one_minus_source_alpha}};
inline constexpr Blend Blend::add = {{Factor::source_alpha, Factor::one}, {Factor::zero, Factor::one}};
inline constexpr Blend Blend::multiply = {{Factor::destination_color, Factor::zero}, {Factor::zero, Factor::one}};

/// Which channels of the frame a draw may change.
struct ColorMask {
    bool r = true, g = true, b = true, a = true;

    /// Depth and stencil alone. The shader is then not run, unless it may discard or returns a depth.
    static const ColorMask none;

    friend constexpr bool operator==(ColorMask, ColorMask) = default;
};

inline constexpr ColorMask ColorMask::none = {false, false, false, false};

/// As `glPolygonOffset`: adds `slope` times the triangle's steepest change of depth per pixel, and `units` times the
/// least difference of depth that is sure to be told apart. {-1, -1} lifts a decal off the surface below it.
struct DepthOffset {
    float slope = 0;
    float units = 0;
};

/// A pattern that repeats across the frame. Pixel (x, y) is drawn if bit `31 - x % 32` of row `y % 32` is set,
/// so a row written in binary looks like the pixels.
using Stipple = std::array<std::uint32_t, 32>;

/// What a draw does with the stencil buffer, as in OpenGL. The stencil test comes just before the depth test.
/// A pixel that is discarded, or that fails the alpha test, leaves the stencil alone.
struct StencilRule {
    /// `replace` stores `reference`. `increment` stops at 255 and `decrement` at 0, and the last two go round.
    enum class Operation { keep, zero, replace, invert, increment, decrement, increment_wrap, decrement_wrap };

    /// Compares `reference & read_mask`, on the left, with `stored & read_mask`.
    Compare test = Compare::always;
    /// From 0 to 255, as the masks are.
    int reference = 0;
    Operation on_fail = Operation::keep;
    /// Where the stencil test passes, but the depth test fails.
    Operation on_depth_fail = Operation::keep;
    Operation on_pass = Operation::keep;
    int read_mask = 255;
    /// The bits that an operation may change.
    int write_mask = 255;

    friend constexpr bool operator==(const StencilRule&, const StencilRule&) = default;
};

struct DrawOptions {
    /// From the mesh's space to the world's. One that mirrors the mesh also swaps its triangles' fronts and backs.
    Mat4 model = {};
    Cull cull = Cull::none;
    Blend blend = Blend::replace;
    Compare depth_test = Compare::less;
    bool depth_write = true;
    DepthOffset depth_offset = {};
    ColorMask color_mask = {};
    /// Discards pixels whose alpha is below this.
    std::optional<float> alpha_test = {};
    /// Alpha decides how many of a pixel's samples are drawn, which smooths the edges of cut-outs in a frame with 4.
    bool alpha_to_coverage = false;
    std::optional<Stipple> stipple = {};
    /// Draws each triangle's edges as lines.
    bool wireframe = false;
    /// In pixels, above 0 and up to 256. As in OpenGL, a line's width is measured along x or y, whichever is more
    /// nearly across it, and a point is a square. Lines and points face front, and are never culled.
    float line_width = 1;
    float point_size = 1;
    /// False interpolates in screen space, which makes textures swim. It is here to be shown, not used.
    bool perspective_correct = true;
    Stages stages = {};
    /// Needs a frame with `FrameOptions::stencil`.
    StencilRule stencil = {};
    /// For back faces, if their rule is another.
    std::optional<StencilRule> back_stencil = {};
};

}  // namespace multum
