#pragma once

#include "multum/comparison.hpp"

namespace multum::detail {

/// Sets the comparison's `cause`, with its `shift` or `gamma`, if one fits. The images are of one size.
void find_cause(const Image& expected, const Image& actual, Comparison& comparison);

}  // namespace multum::detail
