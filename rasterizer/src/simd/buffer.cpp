#include "simd/buffer.hpp"

#include <atomic>
#include <memory>
#include <new>
#include <string>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "multum/error.hpp"
#include "multum/memory.hpp"

namespace multum::detail {
namespace {

constexpr std::size_t cache_line = 64, huge_page = 2 << 20;

std::atomic<std::size_t> new_memory = 0;

std::align_val_t alignment_for(std::size_t bytes) {
    return std::align_val_t{bytes >= huge_page ? huge_page : cache_line};
}

}  // namespace

void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    if (std::align(huge_page, huge_page, memory, bytes) != nullptr) madvise(memory, bytes, MADV_HUGEPAGE);
#endif
}

void count_new_memory(std::size_t bytes) { new_memory.fetch_add(bytes, std::memory_order_relaxed); }

std::size_t new_memory_so_far() { return new_memory.load(std::memory_order_relaxed); }

void* allocate_buffer(std::size_t bytes) {
    count_new_memory(bytes);
    void* buffer = ::operator new(bytes, alignment_for(bytes));
    // Otherwise each row of a tile, and each band of a texture, would lie in another page.
    prefer_huge_pages(buffer, bytes);
    return buffer;
}

void free_buffer(void* buffer, std::size_t bytes) { ::operator delete(buffer, alignment_for(bytes)); }

void refuse_moved_from(const char* what) {
    throw Error(std::string("this ") + what + " has been moved from: use the one that it was moved to");
}

}  // namespace multum::detail
