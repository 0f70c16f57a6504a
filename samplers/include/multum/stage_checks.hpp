#pragma once

#include <optional>
#include <string>

#include "multum/stages.hpp"
#include "multum/texture.hpp"

// Checks of one stage at a time, for grading. Each calls a student's function on the calling thread, on the same inputs
// every time and the simplest first, and returns nothing if it passes. A `std::exception` from that function is a
// failure like any other. Each check throws if the function is null.
namespace multum {

struct CheckFailure {
    /// The first input that shows it, with enough digits to be typed into a debugger.
    std::string input = {};
    /// What the function answered, and what would be right.
    std::string how = {};
    /// The usual mistake that accounts for its answers. Empty if none does.
    std::string likely_cause = {};
};

/// A sentence or two with all of the above.
[[nodiscard]] std::string describe(const CheckFailure& failure);

/// Samples that are not on an edge must be judged rightly. One that is on an edge or a corner inside a mesh must belong
/// to exactly one of the triangles that meet there, by any rule. Floats hold these edge functions exactly.
[[nodiscard]] std::optional<CheckFailure> check_coverage(decltype(Stages::coverage) coverage);

/// Inside the triangle, each weight must be within 1/1000 of the perspective-correct one.
[[nodiscard]] std::optional<CheckFailure> check_interpolation(decltype(Stages::interpolation) interpolation);

/// Any level that OpenGL allows will do: `TextureStages::level` gives the range. All levels up to 0 count as 0.
[[nodiscard]] std::optional<CheckFailure> check_level(decltype(TextureStages::level) level);

/// Which images a downsampling function must handle. Both kinds include some that are one pixel wide or high.
enum class ImageSides { powers_of_two, any };

/// On opaque images, each channel must be within 1 of `Downsampling::box`, so it may be rounded either way.
[[nodiscard]] std::optional<CheckFailure> check_downsampling(decltype(TextureStages::downsample) downsample,
                                                             ImageSides sides = ImageSides::powers_of_two);

/// On an opaque texture that repeats, the color must be within 2/255 of `Filter::trilinear`.
[[nodiscard]] std::optional<CheckFailure> check_trilinear(FilterFunction filter);

}  // namespace multum
