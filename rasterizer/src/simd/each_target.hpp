// Compiles the file named by MULTUM_KERNELS once for each instruction set. A .cpp file uses it like this:
//
//     #include "what/the/kernels/need.hpp"
//
//     #define MULTUM_KERNELS "shading/phong-inl.h"
//     #include "simd/each_target.hpp"
//
//     Colors light(const Vec3s& normals) { return MULTUM_DISPATCH(light_kernel)(normals); }

#include "simd/isa.hpp"
#include "simd/lanes.hpp"
#include "simd/targets.hpp"

#include <hwy/cache_control.h>

#define MULTUM_HAS_VECTORS 1
#define HWY_TARGET_INCLUDE "simd/one_target-inl.h"
#include <hwy/foreach_target.h>

#include HWY_TARGET_INCLUDE  // foreach_target.h leaves the compiler's own target to us

#undef MULTUM_HAS_VECTORS
#define MULTUM_HAS_VECTORS 0

// With one lane, GCC 12 cannot always see that a mask guards the values that were never set.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

namespace multum::detail::one_lane {
namespace {
#include "simd/scalar_lanes-inl.h"
// The kernels need the vocabulary first.
#include MULTUM_KERNELS
}  // namespace
}  // namespace multum::detail::one_lane

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

// The namespace of each `Isa`. One that this build lacks is never active, so any other can hold its place.
#if HWY_TARGETS & HWY_SSSE3
#define MULTUM_SSSE3 multum::detail::N_SSSE3
#else
#define MULTUM_SSSE3 multum::detail::one_lane
#endif
#if HWY_TARGETS & HWY_SSE4
#define MULTUM_SSE4 multum::detail::N_SSE4
#else
#define MULTUM_SSE4 multum::detail::one_lane
#endif
#if HWY_TARGETS & HWY_AVX2
#define MULTUM_AVX2 multum::detail::N_AVX2
#else
#define MULTUM_AVX2 multum::detail::one_lane
#endif
#if HWY_TARGETS & HWY_AVX3
#define MULTUM_AVX512 multum::detail::N_AVX3
#else
#define MULTUM_AVX512 multum::detail::one_lane
#endif
#if HWY_TARGETS & MULTUM_NEON_TARGET
#define MULTUM_NEON multum::detail::MULTUM_NEON_NAMESPACE
#else
#define MULTUM_NEON multum::detail::one_lane
#endif
#if HWY_TARGETS & MULTUM_WASM_TARGET
#define MULTUM_WASM multum::detail::N_WASM
#else
#define MULTUM_WASM multum::detail::one_lane
#endif

namespace multum::detail {

template <auto first, auto... others>
inline constexpr decltype(first) kernel_table[] = {first, others...};

}  // namespace multum::detail

/// The version of a kernel for the active instruction set.
#define MULTUM_DISPATCH(...)                                                                                         \
    (multum::detail::kernel_table<&multum::detail::one_lane::__VA_ARGS__, &MULTUM_SSSE3::__VA_ARGS__,                \
                                  &MULTUM_SSE4::__VA_ARGS__, &MULTUM_AVX2::__VA_ARGS__, &MULTUM_AVX512::__VA_ARGS__, \
                                  &MULTUM_NEON::__VA_ARGS__,                                                         \
                                  &MULTUM_WASM::__VA_ARGS__>[static_cast<int>(multum::detail::active_isa())])
