// The few operations on which instruction sets disagree, or which Highway says more slowly than the CPU can.

#if HWY_ARCH_X86

// x86's minimum and maximum give `b` if either is NaN, which is our definition.
MULTUM_INLINE Float min(Float a, Float b) { return hn::Min(a.v, b.v); }
MULTUM_INLINE Float max(Float a, Float b) { return hn::Max(a.v, b.v); }

// Highway's ConvertTo spends three more instructions on overflow, which our callers rule out.
MULTUM_INLINE Int truncate(Float value) {
#if HWY_TARGET == HWY_AVX3
    return hn::Vec<IntTag>{_mm512_cvttps_epi32(value.v.raw)};
#elif HWY_TARGET == HWY_AVX2
    return hn::Vec<IntTag>{_mm256_cvttps_epi32(value.v.raw)};
#else
    return hn::Vec<IntTag>{_mm_cvttps_epi32(value.v.raw)};
#endif
}

#elif HWY_ARCH_WASM

// The "pseudo" minimum is `y < x ? y : x`, which an x86 under the browser does in one instruction.
MULTUM_INLINE Float min(Float a, Float b) { return hn::Vec<FloatTag>{wasm_f32x4_pmin(b.v.raw, a.v.raw)}; }
MULTUM_INLINE Float max(Float a, Float b) { return hn::Vec<FloatTag>{wasm_f32x4_pmax(b.v.raw, a.v.raw)}; }
MULTUM_INLINE Int truncate(Float value) { return hn::ConvertTo(IntTag(), value.v); }

#else

MULTUM_INLINE Float min(Float a, Float b) { return hn::IfThenElse(hn::Lt(a.v, b.v), a.v, b.v); }
MULTUM_INLINE Float max(Float a, Float b) { return hn::IfThenElse(hn::Gt(a.v, b.v), a.v, b.v); }
MULTUM_INLINE Int truncate(Float value) { return hn::ConvertTo(IntTag(), value.v); }

#endif

MULTUM_INLINE Float floor(Float a) {
#if HWY_TARGET == HWY_SSSE3
    return hn::CopySign(hn::Floor(a.v), a.v);  // emulated through integers, which lose the sign of -0
#else
    return hn::Floor(a.v);
#endif
}

MULTUM_INLINE Float from_lanes(Float values, Int index) {
#if HWY_ARCH_WASM
    // Highway 1.0.3 moves one byte at a time through memory, which makes a whole frame three times as slow.
    const v128_t bytes =
        wasm_i32x4_add(wasm_i32x4_mul(index.v.raw, wasm_i32x4_splat(0x04040404)), wasm_i32x4_splat(0x03020100));
    return hn::Vec<FloatTag>{wasm_i8x16_swizzle(values.v.raw, bytes)};
#else
    return hn::TableLookupLanes(values.v, hn::IndicesFromVec(FloatTag(), index.v));
#endif
}

MULTUM_INLINE std::uint32_t lane_bits(Bool condition) {
#if HWY_ARCH_WASM
    return wasm_i32x4_bitmask(condition.v.raw);
#else
    std::uint8_t bytes[8] = {};
    hn::StoreMaskBits(FloatTag(), condition.v, bytes);
    return bytes[0] | std::uint32_t{bytes[1]} << 8;
#endif
}
