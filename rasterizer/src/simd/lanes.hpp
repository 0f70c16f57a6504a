#pragma once

// What the lane vocabularies need from outside their namespaces.
//
// A formula is written once, in a file named *-inl.h, with the types `Float`, `Int` and `Bool`. That file is included
// inside one namespace for each instruction set, where a `Float` is a vector register (vector_lanes-inl.h), and inside
// one where it is a plain `float` (scalar_lanes-inl.h). So such a file has no include guard, opens no namespace, and
// includes nothing but other *-inl.h files.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>

#include "multum/matrix.hpp"
#include "multum/packet.hpp"
#include "multum/uv.hpp"

/// Formulas, and the lambdas in them, must be inlined into their loops, or their vectors travel through memory.
#if defined(_MSC_VER) && !defined(__clang__)
#define MULTUM_INLINE __forceinline
#define MULTUM_LAMBDA
#elif defined(__OPTIMIZE__)
#define MULTUM_INLINE inline __attribute__((always_inline))
#define MULTUM_LAMBDA __attribute__((always_inline))
#else
#define MULTUM_INLINE inline
#define MULTUM_LAMBDA
#endif

namespace multum::detail {

inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

/// The most lanes that any instruction set has.
inline constexpr int max_lanes = 16;

/// For each byte, the places of its set bits from the lowest up, and then zeros.
inline constexpr struct SetBits {
    std::uint8_t of[256][8] = {};

    constexpr SetBits() {
        for (unsigned byte = 0; byte < 256; ++byte) {
            std::uint8_t* next = of[byte];
            for (unsigned rest = byte; rest != 0; rest &= rest - 1)
                *next++ = static_cast<std::uint8_t>(std::countr_zero(rest));
        }
    }
} set_bits;

}  // namespace multum::detail

/// Before a short loop over an array of vectors, so that they can stay in registers.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define MULTUM_UNROLL _Pragma("GCC unroll 4")
#else
#define MULTUM_UNROLL
#endif
