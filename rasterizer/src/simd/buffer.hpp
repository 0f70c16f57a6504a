#pragma once

#include <cstddef>

namespace multum::detail {

/// Asks the system to back this memory with huge pages, if it is large enough to hold one. They are far quicker to
/// fault in, and the CPU remembers the addresses of few pages. This is advice: if it is not taken, all is as before.
void prefer_huge_pages(void* memory, std::size_t bytes);

/// `reserve`, for an array that may be as large as a file.
template <class Array>
void reserve_large(Array& array, std::size_t count) {
    array.reserve(count);
    prefer_huge_pages(array.data(), count * sizeof *array.data());
}

}  // namespace multum::detail
