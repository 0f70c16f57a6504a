// The lane vocabulary for one Highway target. scalar_lanes-inl.h says what each word means.
//
// No template from outside this namespace, std::array included, may hold one of these types: it would be compiled for
// another instruction set, and pass its vectors differently.
//
// The members are `mutable` for GCC, which keeps a const struct of vectors in memory and copies it in halves, unless
// something in it is mutable. Reading such a copy back stalls the CPU.

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::ScalableTag<float>;
using IntTag = hn::ScalableTag<std::int32_t>;

inline constexpr int lanes = static_cast<int>(hn::MaxLanes(FloatTag()));

struct Float {
    mutable hn::Vec<FloatTag> v;
    Float() = default;
    MULTUM_INLINE Float(hn::Vec<FloatTag> vector) : v(vector) {}
    MULTUM_INLINE Float(float value) : v(hn::Set(FloatTag(), value)) {}
};

struct Int {
    mutable hn::Vec<IntTag> v;
    Int() = default;
    MULTUM_INLINE Int(hn::Vec<IntTag> vector) : v(vector) {}
    MULTUM_INLINE Int(std::int32_t value) : v(hn::Set(IntTag(), value)) {}
    Int(float value) = delete;
};

struct Bool {
    mutable hn::Mask<FloatTag> v;
    Bool() = default;  // GCC would compile an implicit one outside the target, which NEON's mask refuses
    MULTUM_INLINE Bool(hn::Mask<FloatTag> mask) : v(mask) {}
};

#include "simd/native-inl.h"

MULTUM_INLINE Int bits_of(Float value) { return hn::BitCast(IntTag(), value.v); }
MULTUM_INLINE Float float_from_bits(Int bits) { return hn::BitCast(FloatTag(), bits.v); }
MULTUM_INLINE Float to_float(Int value) { return hn::ConvertTo(FloatTag(), value.v); }

// Highway's Iota is a loop, which only the vectorizer that we switch off would fold.
inline constexpr std::int32_t lane_indices[max_lanes] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
MULTUM_INLINE Int lane_index() { return hn::LoadU(IntTag(), lane_indices); }

MULTUM_INLINE Bool operator&&(Bool a, Bool b) { return {hn::And(a.v, b.v)}; }
MULTUM_INLINE Bool operator||(Bool a, Bool b) { return {hn::Or(a.v, b.v)}; }
MULTUM_INLINE Bool operator!(Bool a) { return {hn::Not(a.v)}; }
MULTUM_INLINE bool any(Bool condition) { return !hn::AllFalse(FloatTag(), condition.v); }
MULTUM_INLINE bool all(Bool condition) { return hn::AllTrue(FloatTag(), condition.v); }

MULTUM_INLINE Float operator-(Float a) { return hn::Neg(a.v); }
MULTUM_INLINE Float operator+(Float a, Float b) { return hn::Add(a.v, b.v); }
MULTUM_INLINE Float operator-(Float a, Float b) { return hn::Sub(a.v, b.v); }
MULTUM_INLINE Float operator*(Float a, Float b) { return hn::Mul(a.v, b.v); }
MULTUM_INLINE Float operator/(Float a, Float b) { return hn::Div(a.v, b.v); }
MULTUM_INLINE Bool operator<(Float a, Float b) { return {hn::Lt(a.v, b.v)}; }
MULTUM_INLINE Bool operator<=(Float a, Float b) { return {hn::Le(a.v, b.v)}; }
MULTUM_INLINE Bool operator>(Float a, Float b) { return b < a; }
MULTUM_INLINE Bool operator>=(Float a, Float b) { return b <= a; }
MULTUM_INLINE Bool operator==(Float a, Float b) { return {hn::Eq(a.v, b.v)}; }
MULTUM_INLINE Bool operator!=(Float a, Float b) { return !(a == b); }  // Highway's Ne differs by target on NaN
MULTUM_INLINE Float select(Bool condition, Float yes, Float no) { return hn::IfThenElse(condition.v, yes.v, no.v); }
MULTUM_INLINE Float abs(Float a) { return hn::Abs(a.v); }
MULTUM_INLINE Float sqrt(Float a) { return hn::Sqrt(a.v); }

MULTUM_INLINE Int operator-(Int a) { return hn::Neg(a.v); }
MULTUM_INLINE Int operator+(Int a, Int b) { return hn::Add(a.v, b.v); }
MULTUM_INLINE Int operator-(Int a, Int b) { return hn::Sub(a.v, b.v); }
MULTUM_INLINE Int operator*(Int a, Int b) { return hn::Mul(a.v, b.v); }
MULTUM_INLINE Int operator&(Int a, Int b) { return hn::And(a.v, b.v); }
MULTUM_INLINE Int operator|(Int a, Int b) { return hn::Or(a.v, b.v); }
MULTUM_INLINE Int operator^(Int a, Int b) { return hn::Xor(a.v, b.v); }
MULTUM_INLINE Int operator<<(Int a, int bits) { return hn::ShiftLeftSame(a.v, bits); }
MULTUM_INLINE Int operator>>(Int a, int bits) { return hn::ShiftRightSame(a.v, bits); }
MULTUM_INLINE Int operator>>(Int a, Int bits) { return hn::Shr(a.v, bits.v); }
MULTUM_INLINE Bool operator<(Int a, Int b) { return {hn::RebindMask(FloatTag(), hn::Lt(a.v, b.v))}; }
MULTUM_INLINE Bool operator>(Int a, Int b) { return b < a; }
MULTUM_INLINE Bool operator<=(Int a, Int b) { return !(b < a); }
MULTUM_INLINE Bool operator>=(Int a, Int b) { return !(a < b); }
MULTUM_INLINE Bool operator==(Int a, Int b) { return {hn::RebindMask(FloatTag(), hn::Eq(a.v, b.v))}; }
MULTUM_INLINE Bool operator!=(Int a, Int b) { return !(a == b); }
MULTUM_INLINE Int min(Int a, Int b) { return hn::Min(a.v, b.v); }
MULTUM_INLINE Int max(Int a, Int b) { return hn::Max(a.v, b.v); }

MULTUM_INLINE Int select(Bool condition, Int yes, Int no) {
    return hn::IfThenElse(hn::RebindMask(IntTag(), condition.v), yes.v, no.v);
}

MULTUM_INLINE Float load(const float* from) { return hn::LoadU(FloatTag(), from); }
MULTUM_INLINE Int load(const std::int32_t* from) { return hn::LoadU(IntTag(), from); }
MULTUM_INLINE void store(float* to, Float value) { hn::StoreU(value.v, FloatTag(), to); }
MULTUM_INLINE void store(std::int32_t* to, Int value) { hn::StoreU(value.v, IntTag(), to); }

MULTUM_INLINE Int load(const Rgba8* from) {
    return hn::BitCast(IntTag(),
                       hn::LoadU(hn::ScalableTag<std::uint8_t>(), reinterpret_cast<const std::uint8_t*>(from)));
}

MULTUM_INLINE void store(Rgba8* to, Int value) {
    const hn::ScalableTag<std::uint8_t> bytes;
    hn::StoreU(hn::BitCast(bytes, value.v), bytes, reinterpret_cast<std::uint8_t*>(to));
}

MULTUM_INLINE Bool bool_from_lane_bits(std::uint32_t bits) {
    const std::uint8_t bytes[8] = {static_cast<std::uint8_t>(bits), static_cast<std::uint8_t>(bits >> 8)};
    return {hn::LoadMaskBits(FloatTag(), bytes)};
}

MULTUM_INLINE void store_chosen(std::int32_t* to, Int value, Bool chosen) {
    if constexpr (lanes == 16) {
        store(to, hn::Compress(value.v, hn::RebindMask(IntTag(), chosen.v)));
    } else {
        // Highway 1.0.3 copies its table to the stack on every call, so we bring our own.
        const auto order =
            hn::PromoteTo(IntTag(), hn::LoadU(hn::Rebind<std::uint8_t, IntTag>(), set_bits.of[lane_bits(chosen)]));
        store(to, bits_of(from_lanes(float_from_bits(value), order)));
    }
}

MULTUM_INLINE Float gather(const float* array, Int index) { return hn::GatherIndex(FloatTag(), array, index.v); }
MULTUM_INLINE Int gather(const std::int32_t* array, Int index) { return hn::GatherIndex(IntTag(), array, index.v); }

template <class Value>
MULTUM_INLINE auto look_up(const Value (&table)[16], Int index) {
    using Result = decltype(load(table));
    if constexpr (lanes >= 8) {
        const auto within = hn::IndicesFromVec(hn::ScalableTag<Value>(), (index & (lanes - 1)).v);
        const Result first = hn::TableLookupLanes(load(table).v, within);
        if constexpr (lanes == 16) return first;
        return select(index < lanes, first, Result(hn::TableLookupLanes(load(table + 16 - lanes).v, within)));
    } else {
        return gather(table, index);
    }
}

MULTUM_INLINE Int lerp_halves(Int a, Int b, Int t) {
    const hn::ScalableTag<std::int16_t> halves;
    const auto from = hn::BitCast(halves, a.v), to = hn::BitCast(halves, b.v);
    return hn::BitCast(IntTag(), hn::Add(from, hn::MulFixedPoint15(hn::Sub(to, from), hn::BitCast(halves, t.v))));
}

#include "simd/vector_geometry-inl.h"
// The rest builds on all of the above.
#include "simd/common_lanes-inl.h"
#include "simd/transposed_loads-inl.h"
