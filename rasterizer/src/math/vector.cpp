#include "multum/vector.hpp"

#include <string>

#include "multum/error.hpp"

namespace multum {

void detail::refuse_index(int index, int count) {
    throw Error("index " + std::to_string(index) +
                " is past the ends of a vector, color or matrix: it must be from 0 to " + std::to_string(count - 1));
}

}  // namespace multum
