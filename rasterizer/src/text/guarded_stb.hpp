#pragma once

// The settings with which truetype.cpp compiles stb_truetype. stb follows whatever offsets a font holds, so a damaged
// one would lead it anywhere in memory. Here its reads, its memory and its recursion all go through a `Guard`.
//
// It is exact as it stands. Of <cmath>, its outlines and its rasterizer use only floor, ceil, fabs and sqrt, and the
// library is compiled without fused multiply-adds.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

#include "file/source.hpp"

// Static, so that a program that compiles its own stb_truetype still links.
#define STBTT_STATIC
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-function"
#endif
#include <stb_truetype.h>

namespace multum::detail {

/// While one lives, stb may work on its font on this thread. What would take stb outside the font throws instead.
class Guard {
public:
    /// The font's bytes must be followed by this many zeros. stb reads a glyph's points by itself, from a place that
    /// was checked: at most 65,536 of them at 6 bytes each, after 65,535 bytes of hints.
    static constexpr std::size_t padding = std::size_t{8} << 16;

    explicit Guard(const Source& font) : font_(font) { current = this; }
    Guard(const Guard&) = delete;
    Guard& operator=(const Guard&) = delete;
    ~Guard() { current = nullptr; }

    static inline thread_local Guard* current = nullptr;

    /// How many of the font's bytes there are from `place` on. Every read asks this, so it also ends endless ones.
    [[nodiscard]] std::size_t left_from(const void* place) {
        if (++reads_ > 1'000'000) font_.fail("the font is damaged: its tables lead round and round");
        const auto offset =
            reinterpret_cast<std::uintptr_t>(place) - reinterpret_cast<std::uintptr_t>(font_.bytes.data());
        return offset < font_.bytes.size() ? font_.bytes.size() - offset : 0;
    }

    template <class Number>
    [[nodiscard]] Number big_endian(const unsigned char* place) {
        if (left_from(place) < sizeof(Number)) font_.fail("the font is damaged: a table points outside the file");
        std::uint32_t value = 0;
        for (std::size_t i = 0; i < sizeof(Number); ++i) value = value << 8 | place[i];
        return static_cast<Number>(value);
    }

    /// Zeros, which last as long as the guard. stb may look one vertex past their end.
    [[nodiscard]] void* allocate(std::size_t size) {
        if (size > budget_) font_.fail("the font is damaged: a glyph has far too many points");
        budget_ -= size;
        return blocks_.emplace_back(size + sizeof(stbtt_vertex)).data();
    }

    /// stb reads each part of a compound glyph and then takes roots: the one chance to stop a glyph that holds itself.
    /// It also takes roots to flatten cubic curves, but reads nothing between those.
    [[nodiscard]] double root(double square) {
        const bool is_new_part = std::exchange(reads_at_last_root_, reads_) != reads_;
        if (is_new_part && ++parts_ > 256) font_.fail("the font is damaged: a glyph is made of itself");
        return std::sqrt(square);
    }

private:
    Source font_;
    std::vector<std::vector<unsigned char>> blocks_;
    std::size_t budget_ = std::size_t{64} << 20;
    int reads_ = 0, reads_at_last_root_ = 0, parts_ = 0;
};

}  // namespace multum::detail

// stb has no setting for how it reads, so its readers are given a last argument, `Guarded()`. Where stb calls one, that
// is an object, and picks the overload below. Where stb defines one, it is a function's type, in an unused overload.
namespace {

struct Guarded {};

template <class Number>
Number guarded_read(const unsigned char* place) {
    return multum::detail::Guard::current->big_endian<Number>(place);
}
inline auto read_u16(const unsigned char* place, Guarded /*tag*/) { return guarded_read<std::uint16_t>(place); }
inline auto read_i16(const unsigned char* place, Guarded /*tag*/) { return guarded_read<std::int16_t>(place); }
inline auto read_u32(const unsigned char* place, Guarded /*tag*/) { return guarded_read<std::uint32_t>(place); }
inline auto read_i32(const unsigned char* place, Guarded /*tag*/) { return guarded_read<std::int32_t>(place); }

/// PostScript outlines are read through one of these, which stb checks. But it takes the first to be 512 MB long.
inline stbtt__buf buffer_at(unsigned char* place, std::size_t size, Guarded /*tag*/) {
    return {place, 0, static_cast<int>(std::min(size, multum::detail::Guard::current->left_from(place)))};
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier): the names are stb's
#define ttUSHORT(place) read_u16(place, Guarded())
#define ttSHORT(place) read_i16(place, Guarded())
#define ttULONG(place) read_u32(place, Guarded())
#define ttLONG(place) read_i32(place, Guarded())
#define stbtt__new_buf(place, size) buffer_at(place, size, Guarded())
// NOLINTEND(bugprone-reserved-identifier)

#define STBTT_malloc(size, user) multum::detail::Guard::current->allocate(size)
#define STBTT_free(block, user) static_cast<void>(block)
#define STBTT_sqrt(square) multum::detail::Guard::current->root(square)
#define STBTT_pow(base, power) std::pow(base, power)  // stb wants both or neither. Only distance fields use it.
#define STBTT_assert(condition) static_cast<void>(0)  // some sound fonts fail them, and stb goes on safely
