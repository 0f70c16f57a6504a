// The lane vocabulary for one lane: plain C++. It defines what each word means; vector_lanes-inl.h must agree with it
// bit for bit.

inline constexpr int lanes = 1;

using Float = float;
using Int = std::int32_t;
using Bool = bool;
using Float2 = Vec2;
using Float3 = Vec3;
using Float4 = Vec4;
using Rgba = Color;

using exact::abs;
using exact::floor;
using exact::max;
using exact::min;
using exact::sqrt;

MULTUM_INLINE Int min(Int a, Int b) { return a < b ? a : b; }
MULTUM_INLINE Int max(Int a, Int b) { return a > b ? a : b; }

MULTUM_INLINE Float select(Bool condition, Float yes, Float no) { return condition ? yes : no; }
MULTUM_INLINE Int select(Bool condition, Int yes, Int no) { return condition ? yes : no; }

/// `value` in every lane.
template <class Value>
MULTUM_INLINE Value splat(Value value) {
    return value;
}

/// 0, 1, 2 and so on.
MULTUM_INLINE Int lane_index() { return 0; }

MULTUM_INLINE Float to_float(Int value) { return static_cast<Float>(value); }
/// Toward zero. CPUs disagree on NaN and on overflow, so clamp first.
MULTUM_INLINE Int truncate(Float value) { return static_cast<Int>(value); }
MULTUM_INLINE Int bits_of(Float value) { return std::bit_cast<Int>(value); }
MULTUM_INLINE Float float_from_bits(Int bits) { return std::bit_cast<Float>(bits); }

MULTUM_INLINE bool any(Bool condition) { return condition; }
MULTUM_INLINE bool all(Bool condition) { return condition; }
/// Bit i is lane i.
MULTUM_INLINE std::uint32_t lane_bits(Bool condition) { return condition ? 1 : 0; }
MULTUM_INLINE Bool bool_from_lane_bits(std::uint32_t bits) { return (bits & 1) != 0; }

MULTUM_INLINE Float load(const float* from) { return *from; }
MULTUM_INLINE Int load(const std::int32_t* from) { return *from; }
MULTUM_INLINE Int load(const Rgba8* from) { return std::bit_cast<Int>(*from); }
MULTUM_INLINE Rgba load(const Color* from) { return *from; }
MULTUM_INLINE void store(Color* to, Rgba value) { *to = value; }
MULTUM_INLINE void store(Vec3* to, Float3 value) { *to = value; }
MULTUM_INLINE void store(Vec2* to, Float2 value) { *to = value; }
MULTUM_INLINE void store(float* to, Float value) { *to = value; }
MULTUM_INLINE void store(std::int32_t* to, Int value) { *to = value; }
MULTUM_INLINE void store(Rgba8* to, Int value) { *to = std::bit_cast<Rgba8>(value); }

/// Stores the chosen lanes side by side. What follows them, up to a whole vector, may be overwritten.
MULTUM_INLINE void store_chosen(std::int32_t* to, Int value, Bool /*chosen*/) { *to = value; }

/// Each lane takes the value of the lane that its `index` names.
MULTUM_INLINE Float from_lanes(Float values, Int /*index*/) { return values; }

/// `array[index]`
MULTUM_INLINE Float gather(const float* array, Int index) { return array[index]; }
MULTUM_INLINE Int gather(const std::int32_t* array, Int index) { return array[index]; }

/// The same, but quicker, for a table of 16.
MULTUM_INLINE Float look_up(const float (&table)[16], Int index) { return table[index]; }
MULTUM_INLINE Int look_up(const std::int32_t (&table)[16], Int index) { return table[index]; }

/// Each lane gets the four floats at its own address, `address_of(lane)`.
template <class AddressOf>
MULTUM_INLINE Float4 load_four(const AddressOf& address_of) {
    float values[4];
    std::memcpy(values, address_of(0), sizeof values);
    return {values[0], values[1], values[2], values[3]};
}

/// Each lane gets the words at `index`, `index + 1`, `index + gap` and `index + gap + 1`.
template <int gap>
MULTUM_INLINE void load_two_pairs(const std::int32_t* array, Int index, Int (&words)[4]) {
    words[0] = array[index];
    words[1] = array[index + 1];
    words[2] = array[index + gap];
    words[3] = array[index + gap + 1];
}

/// A hint that the memory at `array[index + offset]` will soon be read. It need not be there.
MULTUM_INLINE void prefetch(const std::int32_t* /*array*/, Int /*index*/, int /*offset*/) {}

/// A word is two numbers of 15 bits, in its halves. Each goes `t / 32768` of the way from `a` to `b`, rounded;
/// `t` is below 32768 and the same in both halves.
MULTUM_INLINE Int lerp_halves(Int a, Int b, Int t) {
    const auto half = [&](Int from, Int to) { return from + (((to - from) * (t >> 16) + 0x4000) >> 15); };
    return half(a & 0xffff, b & 0xffff) | half(a >> 16, b >> 16) << 16;
}

#include "simd/common_lanes-inl.h"
