#pragma once

#include "simd/lanes.hpp"

/// The formulas for plain floats, for code that works on one value at a time.
namespace multum::detail::scalar {
#include "simd/scalar_lanes-inl.h"
// Each of these needs those before it.
#include "math/elementary-inl.h"
#include "math/encoding-inl.h"
}  // namespace multum::detail::scalar
