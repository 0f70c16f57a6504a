#pragma once

namespace multum::detail {

/// The second of the split sum's two factors (Karis, 2013): of light that comes evenly from all round, a surface
/// mirrors F0 `scale` + `bias` toward the eye in one bounce.
struct MirroredShare {
    /// A row for each roughness, and a column for each square root of N.V, both from 0 to 1 inclusive.
    static constexpr int side = 32;
    float scale[side * side], bias[side * side];

    /// It is integrated on first use, which takes a few milliseconds.
    [[nodiscard]] static const MirroredShare& table();
};

}  // namespace multum::detail
