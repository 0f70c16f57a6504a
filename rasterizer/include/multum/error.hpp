#pragma once

#include <stdexcept>

namespace multum {

/// Thrown where bad input enters the library. `what()` gives the value and the rule that it broke;
/// for a file, it starts with the file's name and the place in it.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace multum
