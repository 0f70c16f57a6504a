// The kernels behind packet.hpp: each applies one word of the lane vocabulary to a whole packet.

#include "math/elementary-inl.h"

template <Op op, class... Values>
MULTUM_INLINE auto apply(const Values&... v) {
    if constexpr (op == Op::negate) return -(..., v);
    if constexpr (op == Op::add) return (... + v);
    if constexpr (op == Op::subtract) return (... - v);
    if constexpr (op == Op::multiply) return (... * v);
    if constexpr (op == Op::divide) return (... / v);
    if constexpr (op == Op::less) return (... < v);
    if constexpr (op == Op::less_equal) return (... <= v);
    if constexpr (op == Op::equal) return (... == v);
    if constexpr (op == Op::select) return select(v...);
    if constexpr (op == Op::min) return min(v...);
    if constexpr (op == Op::max) return max(v...);
    if constexpr (op == Op::clamp) return clamp(v...);
    if constexpr (op == Op::lerp) return lerp(v...);
    if constexpr (op == Op::smoothstep) return smoothstep(v...);
    if constexpr (op == Op::abs) return abs(v...);
    if constexpr (op == Op::sqrt) return sqrt(v...);
    if constexpr (op == Op::floor) return floor(v...);
    if constexpr (op == Op::fract) return fract(v...);
    if constexpr (op == Op::sin) return sin(v...);
    if constexpr (op == Op::cos) return cos(v...);
    if constexpr (op == Op::tan) return tan(v...);
    if constexpr (op == Op::atan2) return atan2(v...);
    if constexpr (op == Op::asin) return asin(v...);
    if constexpr (op == Op::acos) return acos(v...);
    if constexpr (op == Op::log2) return log2(v...);
    if constexpr (op == Op::log) return log(v...);
    if constexpr (op == Op::exp2) return exp2(v...);
    if constexpr (op == Op::exp) return exp(v...);
    if constexpr (op == Op::pow) return pow(v...);
    if constexpr (op == Op::dot) return dot(v...);
    if constexpr (op == Op::length) return length(v...);
    if constexpr (op == Op::normalize) return normalize(v...);
    if constexpr (op == Op::cross) return cross(v...);
    if constexpr (op == Op::reflect) return reflect(v...);
    if constexpr (op == Op::transform_direction) return transform_direction(v...);
    if constexpr (op == Op::transform_point) return transform_point(v...);
}

/// A matrix is the same for every lane.
MULTUM_INLINE const Mat4& load(const Mat4& matrix, int /*lane*/) { return matrix; }

template <Op op, class Result, class... Arguments>
Result lanewise(const Arguments&... arguments) {
    Result result;
    MULTUM_UNROLL
    for (int lane = 0; lane < packet_size; lane += lanes) store(result, lane, apply<op>(load(arguments, lane)...));
    return result;
}

inline Floats raised(const Floats& x, const Power& power) {
    Floats result;
    for (int lane = 0; lane < packet_size; lane += lanes) store(result, lane, power(load(x, lane)));
    return result;
}

/// The exponent is nearly always the same in every lane, and is then prepared once.
inline Floats power(const Floats& x, const Floats& y) {
    Bool varies = bool_from_lane_bits(0);
    for (int lane = 0; lane < packet_size; lane += lanes) varies = varies || load(y, lane) != y[0];
    return any(varies) ? lanewise<Op::pow, Floats>(x, y) : raised(x, Power(y[0]));
}

inline void scale_lanes(Floats& values, float factor) {
    MULTUM_UNROLL
    for (int lane = 0; lane < packet_size; lane += lanes) store(values, lane, load(values, lane) * factor);
}

template <class Value>
void fill(Packet<Value>& packet, const Value& value) {
    const auto values = splat(value);
    MULTUM_UNROLL
    for (int lane = 0; lane < packet_size; lane += lanes) store(packet, lane, values);
}

/// Builds a packet from its components. Code compiled for any CPU would copy them 16 bytes at a time.
template <class Result, class... Components>
void join(Result& result, const Components&... components) {
    for (int lane = 0; lane < packet_size; lane += lanes) store(result, lane, {load(components, lane)...});
}
