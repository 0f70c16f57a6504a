// Highway includes this once for each target; see each_target.hpp.

// GCC 12 takes the deliberately undefined vectors in its own AVX-512 header for mistakes.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#include <hwy/highway.h>
#pragma GCC diagnostic pop
#else
#include <hwy/highway.h>
#endif

#if HWY_TARGET & MULTUM_VECTOR_TARGETS

HWY_BEFORE_NAMESPACE();
namespace multum::detail::HWY_NAMESPACE {
namespace {
#include "simd/vector_lanes-inl.h"
// The kernels need the vocabulary first.
#include MULTUM_KERNELS
}  // namespace
}  // namespace multum::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
