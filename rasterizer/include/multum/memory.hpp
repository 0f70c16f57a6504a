#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

// How the library's values hold their memory. None of it is for users.
namespace multum::detail {

/// A frame's queue of draws keeps their meshes and textures alive. It cannot see inside a shader, but all that it alone
/// keeps is new since it began, so it bounds that by a running total. Whatever a draw may hold must add to the total.
void count_new_memory(std::size_t bytes);
[[nodiscard]] std::size_t new_memory_so_far();

/// These count too.
[[nodiscard]] void* allocate_buffer(std::size_t bytes);
void free_buffer(void* buffer, std::size_t bytes);

/// Starts an array on a cache line, so that neighboring tiles share none and vector stores straddle none.
template <class T>
struct CacheAligned {
    using value_type = T;
    CacheAligned() = default;
    template <class Other>
    CacheAligned(CacheAligned<Other> /*other*/) {}
    T* allocate(std::size_t n) { return static_cast<T*>(allocate_buffer(n * sizeof(T))); }
    void deallocate(T* p, std::size_t n) { free_buffer(p, n * sizeof(T)); }
    friend bool operator==(CacheAligned, CacheAligned) = default;
};

template <class T>
using Buffer = std::vector<T, CacheAligned<T>>;

/// A span that owns what it shows, which is what a temporary image gives for its pixels.
template <class T>
class OwningSpan : public std::span<T> {
public:
    explicit OwningSpan(Buffer<T>&& values) : std::span<T>(values.data(), values.size()), values_(std::move(values)) {}
    OwningSpan(OwningSpan&&) noexcept = default;

private:
    Buffer<T> values_;
};

/// A share in something that never changes. Moving it copies it, so whatever has been moved from still works.
template <class T>
class Handle : public std::shared_ptr<const T> {
public:
    Handle() = default;
    template <class Made>
    Handle(std::shared_ptr<Made> made) : std::shared_ptr<const T>(std::move(made)) {}
    Handle(const Handle&) = default;
    Handle& operator=(const Handle&) = default;
    ~Handle() = default;
};

/// Throws, and names `what` it was.
[[noreturn]] void refuse_moved_from(const char* what);

}  // namespace multum::detail
