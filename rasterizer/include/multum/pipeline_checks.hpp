#pragma once

#include <optional>
#include <string>

#include "multum/last_resort.hpp"
#include "multum/stages.hpp"

// Checks of one stage at a time, for grading. Each calls a student's function on the calling thread, on the same inputs
// every time and the simplest first, and returns nothing if it passes. A `std::exception` from that function is a
// failure like any other. Each check throws if the function is null. stage_checks.hpp adds those of a texture's stages.
namespace multum {

struct CheckFailure {
    /// The first input that shows it, with enough digits to be typed into a debugger.
    std::string input = {};
    /// What the function answered, and what would be right.
    std::string how = {};
    /// The usual mistake, or pair of them, that would give the very answers that the function gave, right and wrong.
    /// Empty if none would.
    std::string likely_cause = {};
};

/// A sentence or two with all of the above.
[[nodiscard]] std::string describe(const CheckFailure& failure);

namespace detail {
[[nodiscard]] std::optional<CheckFailure> grade_clip(decltype(Stages::clip) clip);
[[nodiscard]] std::optional<CheckFailure> grade_top_left_rule(decltype(Stages::coverage) coverage);
}  // namespace detail

/// The polygon must be the part of the triangle between the near and far planes, in the same winding, with weights
/// that match its positions, all within 1/1000. It may start at any corner, repeat one, and be clipped in x and y.
template <class = void>
[[nodiscard]] std::optional<CheckFailure> check_clip(detail::LastResort<decltype(Stages::clip)> clip) {
    return detail::grade_clip(clip.value);
}

/// Samples more than 1/256 pixel from an edge must be judged rightly, wherever they are in their pixel. One that is on
/// an edge or a corner inside a mesh must belong to exactly one of the triangles that meet there, by any rule. Floats
/// hold these edge functions exactly.
[[nodiscard]] std::optional<CheckFailure> check_coverage(decltype(Stages::coverage) coverage);

/// As `check_coverage`, but by one rule alone: a triangle has the samples on its left edges, and on a level edge at its
/// top.
template <class = void>
[[nodiscard]] std::optional<CheckFailure> check_top_left_rule(detail::LastResort<decltype(Stages::coverage)> coverage) {
    return detail::grade_top_left_rule(coverage.value);
}

/// Each weight must be within 1/1000 of the perspective-correct one, in either winding. That holds outside the triangle
/// too, where derivatives and MSAA ask for weights, and some are negative.
[[nodiscard]] std::optional<CheckFailure> check_interpolation(decltype(Stages::interpolation) interpolation);

}  // namespace multum
