#pragma once

#include "multum/operand.hpp"
#include "multum/uv.hpp"

// Common mistakes, each with its cure. Where no function fits a call, a compiler lists every one of that name, which
// takes hundreds of lines. Where a deleted one fits, it shows that one's line, and so the comment there.
//
// These fit worse than any real function, the library's or a program's own, so they change nothing that compiles.
namespace multum {

class Texture;

namespace detail {

template <class... List>
struct OneOf {
    template <Among<List...> T>
    OneOf(const T& value);
};

namespace kind {
using Two = OneOf<Vec2, Vec2s>;
using Three = OneOf<Vec3, Vec3s, Color, Colors>;
using Four = OneOf<Vec4>;
using Number = OneOf<float>;
using Vector = OneOf<Vec2, Vec3, Vec4, Color, Vec2s, Vec3s, Colors>;
using Value = OneOf<float, Vec2, Vec3, Vec4, Color, Floats, Vec2s, Vec3s, Colors>;
using Packet = OneOf<Floats, Vec2s, Vec3s, Colors>;
using PlainValue = OneOf<float, Vec2, Vec3, Vec4, Color>;
using AnyUv = OneOf<Uv, Uvs>;
using Matrix = OneOf<Mat4>;
using NotFour = OneOf<Vec2, Vec3, Color, Vec2s, Vec3s, Colors>;
using Pixel = OneOf<Rgba8>;
using Picture = OneOf<Texture>;
using Turn = OneOf<Angle>;
}  // namespace kind
}  // namespace detail

// clang-format off
#define MULTUM_NO(op, A, B) template <class = void> void operator op(detail::kind::A, detail::kind::B) = delete;
#define MULTUM_NO_SUMS(A, B) MULTUM_NO(+, A, B) MULTUM_NO(-, A, B) MULTUM_NO(*, A, B) MULTUM_NO(/, A, B)
#define MULTUM_NO_ORDER(A, B) MULTUM_NO(<, A, B) MULTUM_NO(>, A, B) MULTUM_NO(<=, A, B) MULTUM_NO(>=, A, B)
#define MULTUM_NO_UPDATE(A, B) MULTUM_NO(+=, A, B) MULTUM_NO(-=, A, B) MULTUM_NO(*=, A, B) MULTUM_NO(/=, A, B)
#define MULTUM_NO_CALL(name) template <class = void> void name(...) = delete;

MULTUM_NO_SUMS(Two, Three)         // the sizes differ: write v.xy(), or to_vec3(v, z)
MULTUM_NO_SUMS(Three, Two)         // the sizes differ: write v.xy(), or to_vec3(v, z)
MULTUM_NO_SUMS(Four, NotFour)      // the sizes differ: write v.xyz(), to_vec4(v, w) or to_color(v)
MULTUM_NO_SUMS(NotFour, Four)      // the sizes differ: write v.xyz(), to_vec4(v, w) or to_color(v)
MULTUM_NO_SUMS(Matrix, NotFour)    // write transform_point(m, p) or transform_direction(m, d)
MULTUM_NO_SUMS(NotFour, Matrix)    // write transform_point(m, p) or transform_direction(m, d)
MULTUM_NO_SUMS(AnyUv, Value)       // a uv carries derivatives: write uv.value for its Vec2
MULTUM_NO_SUMS(Value, AnyUv)       // a uv carries derivatives: write uv.value for its Vec2
MULTUM_NO_SUMS(AnyUv, AnyUv)       // a uv carries derivatives: write uv.value for its Vec2
MULTUM_NO_SUMS(Pixel, Value)       // an Rgba8 is four bytes: compute with to_color(pixel)
MULTUM_NO_SUMS(Value, Pixel)       // an Rgba8 is four bytes: compute with to_color(pixel)
MULTUM_NO_SUMS(Pixel, Pixel)       // an Rgba8 is four bytes: compute with to_color(pixel)
MULTUM_NO_SUMS(Picture, Value)     // a texture is not a color: write texture.sample(f.uv())
MULTUM_NO_SUMS(Value, Picture)     // a texture is not a color: write texture.sample(f.uv())
MULTUM_NO_SUMS(Turn, Number)       // an angle is not a number: write degrees(x), or angle.in_radians()
MULTUM_NO_SUMS(Number, Turn)       // an angle is not a number: write degrees(x), or angle.in_radians()
MULTUM_NO_ORDER(Vector, Value)     // vectors have no order: compare a component or length(v), or use step(edge, v)
MULTUM_NO_ORDER(Number, Vector)    // vectors have no order: compare a component or length(v), or use step(edge, v)
MULTUM_NO(==, Vector, Value)       // compare each component, or length(a - b)
MULTUM_NO(%, Value, Value)         // write mod(x, y)
MULTUM_NO(^, Value, Value)         // write pow(x, y), or cross(a, b)
MULTUM_NO_UPDATE(PlainValue, Packet)  // one value cannot hold 64: declare it as Floats, Vec2s, Vec3s or Colors
MULTUM_NO_UPDATE(PlainValue, PlainValue)  // the left side is const, or of another size: make both of one type

MULTUM_NO_CALL(dot)          // it takes two vectors of one size: see v.xy(), v.xyz() and uv.value
MULTUM_NO_CALL(distance)     // it takes two vectors of one size: see v.xy(), v.xyz() and uv.value
MULTUM_NO_CALL(cross)        // it takes two Vec3: see v.xyz(), to_vec3(v, z) and rgb(color)
MULTUM_NO_CALL(length)       // it takes one vector: for a uv, write uv.value
MULTUM_NO_CALL(normalize)    // it takes one vector: for a uv, write uv.value
MULTUM_NO_CALL(abs)          // it takes a number, a vector or a color: for a uv, write uv.value
MULTUM_NO_CALL(floor)        // it takes a number, a vector or a color: for a uv, write uv.value
MULTUM_NO_CALL(fract)        // it takes a float, a vector or a color: for a uv, write uv.value
MULTUM_NO_CALL(sin)          // it takes a number, a vector or an angle: for a uv, write uv.value
MULTUM_NO_CALL(cos)          // it takes a number, a vector or an angle: for a uv, write uv.value
MULTUM_NO_CALL(min)          // it takes two numbers or vectors of one size: see v.xyz() and uv.value
MULTUM_NO_CALL(max)          // it takes two numbers or vectors of one size: see v.xyz() and uv.value
MULTUM_NO_CALL(pow)          // it takes two numbers or vectors of one size: see v.xyz() and uv.value
MULTUM_NO_CALL(mod)          // it takes two numbers or vectors of one size: see v.xyz() and uv.value
MULTUM_NO_CALL(step)         // it takes two numbers or vectors of one size: see v.xyz() and uv.value
MULTUM_NO_CALL(clamp)        // it takes three numbers or vectors of one size: see v.xyz() and uv.value
MULTUM_NO_CALL(smoothstep)   // it takes three numbers or vectors of one size: see v.xyz() and uv.value
MULTUM_NO_CALL(mix)          // it takes three numbers or vectors of one size: see v.xyz() and uv.value
MULTUM_NO_CALL(lerp)         // it takes three numbers or vectors of one size: see v.xyz() and uv.value

#undef MULTUM_NO
#undef MULTUM_NO_SUMS
#undef MULTUM_NO_ORDER
#undef MULTUM_NO_UPDATE
#undef MULTUM_NO_CALL
// clang-format on

}  // namespace multum
