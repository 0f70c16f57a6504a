#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "multum/image.hpp"

namespace multum::detail {
namespace {

constexpr std::size_t cache_line = 64, huge_page = 2 << 20;

std::align_val_t alignment_for(std::size_t bytes) {
    return std::align_val_t{bytes >= huge_page ? huge_page : cache_line};
}

}  // namespace

void* allocate_buffer(std::size_t bytes) {
    void* buffer = ::operator new(bytes, alignment_for(bytes));
#ifdef __linux__
    // Each row of a tile, and each band of a texture, lies in another ordinary page, and the CPU remembers the
    // addresses of few pages. This is advice: if it is not taken, all is as before.
    if (bytes >= huge_page) madvise(buffer, bytes, MADV_HUGEPAGE);
#endif
    return buffer;
}

void free_buffer(void* buffer, std::size_t bytes) { ::operator delete(buffer, alignment_for(bytes)); }

}  // namespace multum::detail
