#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "multum/color.hpp"
#include "multum/path.hpp"

namespace multum {

/// The most pixels that an image, a texture or a frame may have along a side.
inline constexpr int max_image_side = 16384;

namespace detail {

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

}  // namespace detail

/// A grid of RGBA8 pixels. Row 0 is the top.
class Image {
public:
    /// Throws unless both sides are from 1 to `max_image_side`.
    Image(int width, int height, Rgba8 fill = {});

    /// From the caller's `width * height` pixels, row after row.
    Image(int width, int height, std::span<const Rgba8> pixels);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

    /// Throws outside the image.
    [[nodiscard]] Rgba8& at(int x, int y) { return pixels_[index_of(x, y)]; }
    [[nodiscard]] Rgba8 at(int x, int y) const { return pixels_[index_of(x, y)]; }

    /// Row after row, with no padding.
    [[nodiscard]] std::span<Rgba8> pixels() { return {pixels_.data(), pixels_.size()}; }
    [[nodiscard]] std::span<const Rgba8> pixels() const { return {pixels_.data(), pixels_.size()}; }

    friend bool operator==(const Image& a, const Image& b);

private:
    [[nodiscard]] std::size_t index_of(int x, int y) const;

    int width_;
    int height_;
    std::vector<Rgba8, detail::CacheAligned<Rgba8>> pixels_;
};

/// Reads a Netpbm (P1 to P7), PNG, JPEG or TGA file, whose format is told from its first bytes.
[[nodiscard]] Image load_image(const Path& path);

/// The same for a file's bytes that are already in memory. Errors call them `name`.
[[nodiscard]] Image decode_image(std::string_view bytes, std::string_view name);

/// Writes a binary PPM (which drops alpha) or a PNG, by the extension of `path`.
/// If that fails, no partial file is left and an existing one is kept.
void save_image(const Image& image, const Path& path);

/// The bytes of the PNG file that `save_image` would write.
[[nodiscard]] std::string png_bytes(const Image& image);

}  // namespace multum
