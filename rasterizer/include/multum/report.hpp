#pragma once

#include <cstddef>
#include <string>

#include "multum/mesh.hpp"

namespace multum {

/// What became of one draw's triangles (or lines, or points) and pixels. See `Frame::start_reports`.
struct DrawReport {
    Topology topology = Topology::triangles;
    std::size_t primitives = 0;

    // Each primitive is counted in one of these nine.
    std::size_t not_finite = 0;
    std::size_t behind_camera = 0;
    std::size_t nearer_than_near_plane = 0;
    std::size_t beyond_far_plane = 0;
    /// To a side of the view, or outside its scissor.
    std::size_t outside_view = 0;
    std::size_t culled = 0;
    /// Its corners lie in one line.
    std::size_t without_area = 0;
    /// It falls between the pixels' centers.
    std::size_t too_small = 0;
    std::size_t rasterized = 0;

    /// Those that the clipper had to cut, whatever became of them.
    std::size_t clipped = 0;

    // Each pixel that a primitive covered is counted in one of these six, or in `failed_stencil_test`.
    // With four samples, each sample is.
    std::size_t stippled_out = 0;
    std::size_t hidden = 0;
    /// It failed the depth test with the very depth that was stored.
    std::size_t failed_at_equal_depth = 0;
    std::size_t discarded = 0;
    std::size_t failed_alpha_test = 0;
    std::size_t drawn = 0;

    // Of those drawn:
    std::size_t shaded_nan = 0;
    std::size_t unchanged = 0;
    /// Its alpha was below 1, but the draw has no blend and no alpha test, and the frame's background is opaque.
    std::size_t translucent_without_blend = 0;
    /// A channel was 16 or more, as when colors are given from 0 to 255.
    std::size_t far_above_one = 0;

    std::size_t failed_stencil_test = 0;
    /// Samples, drawn or not, whose stencil the draw changed.
    std::size_t changed_stencil = 0;
};

/// One sentence. If the draw left no mark, it says why and what to try: "all 3,732 triangles are behind the camera".
/// A second follows if most pixels show one of the two slips above.
[[nodiscard]] std::string describe(const DrawReport& report);

}  // namespace multum
