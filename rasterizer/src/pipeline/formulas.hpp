#pragma once

#include <cstddef>

#include "pipeline/pixel_packet.hpp"

/// The stages after coverage, for one pixel at a time.
namespace multum::detail::scalar {
#include "pipeline/blend-inl.h"
#include "pipeline/depth-inl.h"
#include "pipeline/lane_triangles-inl.h"
// This needs the two before it.
#include "pipeline/interpolate-inl.h"
}  // namespace multum::detail::scalar
