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
