#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "multum/image.hpp"

// How one picture differs from another, and perhaps why: what `multum compare` prints.
namespace multum {

/// By default, images match only if they are the same in every byte.
struct ComparisonOptions {
    /// A pixel differs if its red, green, blue or alpha is off by more than this, from 0 to 255.
    int tolerance = 0;
    /// The share of the pixels that may differ, from 0 to 1.
    double share = 0;
};

struct Comparison {
    /// What was done to the expected image to get the actual one.
    enum class Cause {
        /// Top for bottom.
        flipped,
        /// Left for right.
        mirrored,
        flipped_and_mirrored,
        shifted,
        red_and_blue_swapped,
        gamma,
    };

    struct Pixel {
        int x = 0, y = 0;
        Rgba8 expected = {}, actual = {};
    };

    bool matches = false;
    int expected_width = 0, expected_height = 0, actual_width = 0, actual_height = 0;

    // Images of two sizes never match, and nothing below is measured for them.

    std::size_t differing_pixels = 0;
    /// In any channel of any pixel.
    int largest_difference = 0;
    /// The first pixel, in reading order, that is off by that much. Not set if the images are the same.
    std::optional<Pixel> worst = {};
    /// The peak signal-to-noise ratio of red, green and blue, in decibels. Infinite if those are the same.
    double psnr = 0;

    /// Set only if the images do not match, and one cause accounts for most of the difference.
    std::optional<Cause> cause = {};
    /// For `shifted`: how far the actual picture lies to the right and down, in whole or half pixels.
    Vec2 shift = {};
    /// For `gamma`: the actual values are about the expected ones to this power, which is 2.2 or 1 / 2.2.
    float gamma = 1;
};

/// Throws if an option is out of its range.
[[nodiscard]] Comparison compare_images(const Image& expected, const Image& actual,
                                        const ComparisonOptions& options = {});

/// A dim gray copy of `expected`. Pixels that differ are from red (slightly) to yellow (by 255), and those that are off
/// by no more than the tolerance are blue. Throws if the sizes differ, or an option is out of its range.
[[nodiscard]] Image difference_image(const Image& expected, const Image& actual, const ComparisonOptions& options = {});

/// For people to read, in up to three lines.
[[nodiscard]] std::string describe(const Comparison& comparison);

/// One JSON object, whose keys are the members' names. What is not set, not measured or infinite is null.
[[nodiscard]] std::string to_json(const Comparison& comparison);

}  // namespace multum
