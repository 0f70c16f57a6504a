#include "multum/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "inspect/comparison/causes.hpp"
#include "math/number_text.hpp"
#include "multum/error.hpp"

namespace multum {
namespace {

void validate(const ComparisonOptions& options) {
    if (options.tolerance < 0 || options.tolerance > 255)
        throw Error("the tolerance is " + std::to_string(options.tolerance) + ": it must be from 0 to 255");
    if (!(options.share >= 0 && options.share <= 1))
        throw Error("the share is " + detail::to_text(static_cast<float>(options.share)) + ": it must be from 0 to 1");
}

bool same_size(const Image& a, const Image& b) { return a.width() == b.width() && a.height() == b.height(); }

int difference(Rgba8 p, Rgba8 q) {
    return std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b), std::abs(p.a - q.a)});
}

int square(int n) { return n * n; }

}  // namespace

Comparison compare_images(const Image& expected, const Image& actual, const ComparisonOptions& options) {
    validate(options);
    Comparison result = {.expected_width = expected.width(),
                         .expected_height = expected.height(),
                         .actual_width = actual.width(),
                         .actual_height = actual.height()};
    if (!same_size(expected, actual)) return result;

    const int count = expected.width() * expected.height();
    double squares = 0;
    for (int i = 0; i < count; ++i) {
        const Rgba8 p = expected.pixels()[i], q = actual.pixels()[i];
        squares += square(p.r - q.r) + square(p.g - q.g) + square(p.b - q.b);
        const int off_by = difference(p, q);
        if (off_by > options.tolerance) ++result.differing_pixels;
        if (off_by > result.largest_difference) {
            result.largest_difference = off_by;
            result.worst = Comparison::Pixel{i % expected.width(), i / expected.width(), p, q};
        }
    }
    const double mean_square = squares / (3.0 * count);
    result.psnr = squares > 0 ? 10 * std::log10(255 * 255 / mean_square) : std::numeric_limits<double>::infinity();

    // A quotient, so that 29 of 100 are within a share of 0.29: the product 0.29 * 100 is below 29.
    result.matches = static_cast<double>(result.differing_pixels) / count <= options.share;
    if (!result.matches) detail::find_cause(expected, actual, result);
    return result;
}

Image difference_image(const Image& expected, const Image& actual, const ComparisonOptions& options) {
    validate(options);
    if (!same_size(expected, actual)) throw Error("a difference image needs two images of one size");

    Image result = expected;
    for (std::size_t i = 0; i < result.pixels().size(); ++i) {
        Rgba8& pixel = result.pixels()[i];
        const int off_by = difference(pixel, actual.pixels()[i]);
        const auto dim = static_cast<std::uint8_t>((pixel.r + pixel.g + pixel.b) / 12);
        if (off_by > options.tolerance) {
            pixel = {255, static_cast<std::uint8_t>(off_by), 0};
        } else {
            pixel = {dim, dim, off_by > 0 ? std::uint8_t{160} : dim};
        }
    }
    return result;
}

}  // namespace multum
