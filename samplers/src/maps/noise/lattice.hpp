#pragma once

#include <cstdint>

namespace multum::detail {

/// The gradients at the whole points of space.
///
/// Perlin picks the one at (x, y, z) by `p[p[p[x] + y] + z]`, where p is a permutation of 0 to 255. That is 14 look-ups
/// for the corners of a cell. These tables give the same in 4.
class Lattice {
public:
    Lattice();

    /// The gradients at (x, y, z), (x, y + 1, z), (x, y, z + 1) and (x, y + 1, z + 1), from the top bit down. Each
    /// component is two bits: whether it is negative, and whether it is other than 0. `cell` is `x << 16 | y << 8 | z`.
    [[nodiscard]] std::int32_t left_face(std::int32_t cell) const {
        return faces_[(rows_[cell >> 16] + cell) & 0xffff];
    }
    /// The same at x + 1.
    [[nodiscard]] std::int32_t right_face(std::int32_t cell) const {
        return faces_[(rows_[(cell >> 16) + 1] + cell) & 0xffff];
    }

private:
    std::int32_t rows_[257];         // 256 p[x]
    std::int32_t faces_[256 * 256];  // by 256 (p[x] + y) + z
};

[[nodiscard]] const Lattice& lattice();

}  // namespace multum::detail
