#pragma once

#include <cstdint>

namespace multum::detail {

/// The gradients at the whole points of space.
///
/// Perlin picks the one at (x, y, z) by `p[p[p[x] + y] + z]`, where p is a permutation of 0 to 255. That is 14 look-ups
/// for the corners of a cell, and a look-up is the slowest thing that a vector does. These tables give the same in 3.
struct Lattice {
    /// By x: p[x] in the low byte, and p[x + 1] in the next.
    std::int32_t pairs[256];

    /// By 256 (p[x] + y) + z: the gradients at (x, y, z), (x, y + 1, z), (x, y, z + 1) and (x, y + 1, z + 1), from the
    /// top bit down. Each component is two bits: whether it is negative, and whether it is other than 0.
    std::int32_t faces[256 * 256];

    Lattice();
};

[[nodiscard]] const Lattice& lattice();

}  // namespace multum::detail
