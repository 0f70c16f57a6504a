#include "multum/packet.hpp"

namespace multum::detail {

enum class Op {
    negate,
    add,
    subtract,
    multiply,
    divide,
    less,
    less_equal,
    equal,
    select,
    min,
    max,
    clamp,
    lerp,
    smoothstep,
    abs,
    sqrt,
    floor,
    fract,
    sin,
    cos,
    tan,
    atan2,
    asin,
    acos,
    log2,
    log,
    exp2,
    exp,
    pow,
    dot,
    length,
    normalize,
    cross,
    reflect,
    transform_direction,
    transform_point
};

}  // namespace multum::detail

#define MULTUM_KERNELS "shading/packet-inl.h"
#include "simd/each_target.hpp"

namespace multum {
namespace {

using detail::Op;

template <Op op, class Result, class... Arguments>
Result run(const Arguments&... arguments) {
    return MULTUM_DISPATCH(lanewise<op, Result, Arguments...>)(arguments...);
}

template <class Value>
void fill(Packet<Value>& packet, const Value& value) {
    MULTUM_DISPATCH(fill<Value>)(packet, value);
}

template <class Result, class... Components>
void join(Result& result, const Components&... components) {
    MULTUM_DISPATCH(join<Result, Components...>)(result, components...);
}

}  // namespace

void detail::scale_in_place(Floats& values, float factor) { MULTUM_DISPATCH(scale_lanes)(values, factor); }

Floats::Floats(float value) { fill(*this, value); }
Vec2s::Vec2s(Vec2 value) { fill(*this, value); }
Vec3s::Vec3s(Vec3 value) { fill(*this, value); }
Colors::Colors(Color value) { fill(*this, value); }

Vec2s::Vec2s(const Floats& xs, const Floats& ys) { join(*this, xs, ys); }
Vec3s::Vec3s(const Floats& xs, const Floats& ys, const Floats& zs) { join(*this, xs, ys, zs); }

Colors::Colors(const Floats& reds, const Floats& greens, const Floats& blues, const Floats& alphas) {
    join(*this, reds, greens, blues, alphas);
}

Floats operator-(const Floats& a) { return run<Op::negate, Floats>(a); }
Floats operator+(const Floats& a, const Floats& b) { return run<Op::add, Floats>(a, b); }
Floats operator-(const Floats& a, const Floats& b) { return run<Op::subtract, Floats>(a, b); }
Floats operator*(const Floats& a, const Floats& b) { return run<Op::multiply, Floats>(a, b); }
Floats operator/(const Floats& a, const Floats& b) { return run<Op::divide, Floats>(a, b); }

Mask operator<(const Floats& a, const Floats& b) { return run<Op::less, Mask>(a, b); }
Mask operator<=(const Floats& a, const Floats& b) { return run<Op::less_equal, Mask>(a, b); }
Mask operator>(const Floats& a, const Floats& b) { return b < a; }
Mask operator>=(const Floats& a, const Floats& b) { return b <= a; }
Mask operator==(const Floats& a, const Floats& b) { return run<Op::equal, Mask>(a, b); }
Mask operator!=(const Floats& a, const Floats& b) { return !(a == b); }

Floats select(Mask mask, const Floats& yes, const Floats& no) { return run<Op::select, Floats>(mask, yes, no); }
Vec2s select(Mask mask, const Vec2s& yes, const Vec2s& no) { return run<Op::select, Vec2s>(mask, yes, no); }
Vec3s select(Mask mask, const Vec3s& yes, const Vec3s& no) { return run<Op::select, Vec3s>(mask, yes, no); }
Colors select(Mask mask, const Colors& yes, const Colors& no) { return run<Op::select, Colors>(mask, yes, no); }

Floats min(const Floats& a, const Floats& b) { return run<Op::min, Floats>(a, b); }
Floats max(const Floats& a, const Floats& b) { return run<Op::max, Floats>(a, b); }
Floats clamp(const Floats& x, const Floats& low, const Floats& high) { return run<Op::clamp, Floats>(x, low, high); }
Floats lerp(const Floats& a, const Floats& b, const Floats& t) { return run<Op::lerp, Floats>(a, b, t); }
Floats smoothstep(const Floats& low, const Floats& high, const Floats& x) {
    return run<Op::smoothstep, Floats>(low, high, x);
}
Floats abs(const Floats& x) { return run<Op::abs, Floats>(x); }
Floats sqrt(const Floats& x) { return run<Op::sqrt, Floats>(x); }
Floats floor(const Floats& x) { return run<Op::floor, Floats>(x); }
Floats fract(const Floats& x) { return run<Op::fract, Floats>(x); }
Floats sin(const Floats& x) { return run<Op::sin, Floats>(x); }
Floats cos(const Floats& x) { return run<Op::cos, Floats>(x); }
Floats tan(const Floats& x) { return run<Op::tan, Floats>(x); }
Floats atan2(const Floats& y, const Floats& x) { return run<Op::atan2, Floats>(y, x); }
Floats asin(const Floats& x) { return run<Op::asin, Floats>(x); }
Floats acos(const Floats& x) { return run<Op::acos, Floats>(x); }
Floats log2(const Floats& x) { return run<Op::log2, Floats>(x); }
Floats log(const Floats& x) { return run<Op::log, Floats>(x); }
Floats exp2(const Floats& x) { return run<Op::exp2, Floats>(x); }
Floats exp(const Floats& x) { return run<Op::exp, Floats>(x); }
Floats pow(const Floats& x, const Floats& y) { return MULTUM_DISPATCH(power)(x, y); }

Vec2s operator-(const Vec2s& a) { return run<Op::negate, Vec2s>(a); }
Vec2s operator+(const Vec2s& a, const Vec2s& b) { return run<Op::add, Vec2s>(a, b); }
Vec2s operator-(const Vec2s& a, const Vec2s& b) { return run<Op::subtract, Vec2s>(a, b); }
Vec2s operator*(const Vec2s& a, const Vec2s& b) { return run<Op::multiply, Vec2s>(a, b); }
Vec2s operator/(const Vec2s& a, const Vec2s& b) { return run<Op::divide, Vec2s>(a, b); }
Vec2s operator*(const Vec2s& a, const Floats& s) { return run<Op::multiply, Vec2s>(a, s); }
Vec2s operator*(const Floats& s, const Vec2s& a) { return a * s; }
Vec2s operator/(const Vec2s& a, const Floats& s) { return run<Op::divide, Vec2s>(a, s); }
Floats dot(const Vec2s& a, const Vec2s& b) { return run<Op::dot, Floats>(a, b); }
Floats length(const Vec2s& a) { return run<Op::length, Floats>(a); }
Vec2s normalize(const Vec2s& a) { return run<Op::normalize, Vec2s>(a); }
Vec2s lerp(const Vec2s& a, const Vec2s& b, const Floats& t) { return run<Op::lerp, Vec2s>(a, b, t); }

Vec3s operator-(const Vec3s& a) { return run<Op::negate, Vec3s>(a); }
Vec3s operator+(const Vec3s& a, const Vec3s& b) { return run<Op::add, Vec3s>(a, b); }
Vec3s operator-(const Vec3s& a, const Vec3s& b) { return run<Op::subtract, Vec3s>(a, b); }
Vec3s operator*(const Vec3s& a, const Vec3s& b) { return run<Op::multiply, Vec3s>(a, b); }
Vec3s operator/(const Vec3s& a, const Vec3s& b) { return run<Op::divide, Vec3s>(a, b); }
Vec3s operator*(const Vec3s& a, const Floats& s) { return run<Op::multiply, Vec3s>(a, s); }
Vec3s operator*(const Floats& s, const Vec3s& a) { return a * s; }
Vec3s operator/(const Vec3s& a, const Floats& s) { return run<Op::divide, Vec3s>(a, s); }
Floats dot(const Vec3s& a, const Vec3s& b) { return run<Op::dot, Floats>(a, b); }
Floats length(const Vec3s& a) { return run<Op::length, Floats>(a); }
Vec3s normalize(const Vec3s& a) { return run<Op::normalize, Vec3s>(a); }
Vec3s lerp(const Vec3s& a, const Vec3s& b, const Floats& t) { return run<Op::lerp, Vec3s>(a, b, t); }
Vec3s cross(const Vec3s& a, const Vec3s& b) { return run<Op::cross, Vec3s>(a, b); }
Vec3s reflect(const Vec3s& incoming, const Vec3s& normal) { return run<Op::reflect, Vec3s>(incoming, normal); }
Vec3s transform_direction(const Mat4& m, const Vec3s& d) { return run<Op::transform_direction, Vec3s>(m, d); }
Vec3s transform_point(const Mat4& m, const Vec3s& p) { return run<Op::transform_point, Vec3s>(m, p); }

Colors operator+(const Colors& p, const Colors& q) { return run<Op::add, Colors>(p, q); }
Colors operator-(const Colors& p, const Colors& q) { return run<Op::subtract, Colors>(p, q); }
Colors operator*(const Colors& p, const Colors& q) { return run<Op::multiply, Colors>(p, q); }
Colors operator*(const Colors& c, const Floats& s) { return run<Op::multiply, Colors>(c, s); }
Colors operator*(const Floats& s, const Colors& c) { return c * s; }
Colors operator/(const Colors& c, const Floats& s) { return run<Op::divide, Colors>(c, s); }
Colors lerp(const Colors& p, const Colors& q, const Floats& t) { return run<Op::lerp, Colors>(p, q, t); }
Colors gray(const Floats& level) { return {level, level, level}; }
Colors to_color(const Vec3s& rgb, const Floats& alpha) { return {rgb.x, rgb.y, rgb.z, alpha}; }
Vec3s rgb(const Colors& c) { return {c.r, c.g, c.b}; }
Colors with_alpha(const Colors& c, const Floats& alpha) { return {c.r, c.g, c.b, alpha}; }

}  // namespace multum
