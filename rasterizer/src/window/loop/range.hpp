#pragma once

#include <string>

#include "multum/error.hpp"

namespace multum::detail {

/// Returns `value`, or throws an error that calls it `what`.
inline int in_range(const std::string& what, int value, int low, int high) {
    if (value >= low && value <= high) return value;
    throw Error(what + " is " + std::to_string(value) + ": it must be from " + std::to_string(low) + " to " +
                std::to_string(high));
}

}  // namespace multum::detail
