// A comparison in words, and as JSON.

#include <cmath>

#include "math/number_text.hpp"
#include "multum/comparison.hpp"
#include "multum/json.hpp"

namespace multum {
namespace {

using Cause = Comparison::Cause;
using detail::to_text;
using std::to_string;

bool same_size(const Comparison& c) {
    return c.expected_width == c.actual_width && c.expected_height == c.actual_height;
}

std::string two_places(double value) { return to_text(static_cast<float>(std::round(value * 100) / 100)); }

std::string channels(Rgba8 p) {
    return to_string(p.r) + ", " + to_string(p.g) + ", " + to_string(p.b) + ", " + to_string(p.a);
}

/// "half a pixel left", or nothing for a distance of 0.
std::string distance_text(float pixels, const char* back, const char* forth) {
    const float size = std::abs(pixels);
    if (size == 0) return "";
    const std::string amount = size == 0.5f ? "half a pixel " : size == 1 ? "a pixel " : to_text(size) + " pixels ";
    return amount + (pixels < 0 ? back : forth);
}

std::string shift_text(Vec2 shift) {
    const std::string across = distance_text(shift.x, "left", "right"), down = distance_text(shift.y, "up", "down");
    const bool whole = exact::fract(shift.x) == 0 && exact::fract(shift.y) == 0;
    return "shifted " + across + (across.empty() || down.empty() ? "" : " and ") + down +
           (whole ? " (is an index or the viewport off?)" : " (pixel and texel centers are at +0.5)");
}

struct Wording {
    std::string name, sentence;
};

Wording wording_of(Cause cause, const Comparison& c) {
    switch (cause) {
        case Cause::flipped: return {"flipped", "flipped top for bottom (row 0 is the top)"};
        case Cause::mirrored: return {"mirrored", "mirrored left for right (is a cross product or an axis reversed?)"};
        case Cause::flipped_and_mirrored: return {"flipped_and_mirrored", "flipped and mirrored (is `up` reversed?)"};
        case Cause::shifted: return {"shifted", shift_text(c.shift)};
        case Cause::red_and_blue_swapped: return {"red_and_blue_swapped", "in BGR order: red and blue are swapped"};
        case Cause::gamma: break;
    }
    return {"gamma", c.gamma > 1 ? "too dark by a gamma of about 2.2 (sRGB decoded once too often, or not encoded)"
                                 : "too bright by a gamma of about 2.2 (sRGB encoded once too often, or not decoded)"};
}

Json pixel_json(const Comparison::Pixel& pixel) {
    const auto list = [](Rgba8 p) { return std::vector{p.r, p.g, p.b, p.a}; };
    return Json::object(
        {{"x", pixel.x}, {"y", pixel.y}, {"expected", list(pixel.expected)}, {"actual", list(pixel.actual)}});
}

}  // namespace

std::string describe(const Comparison& c) {
    if (!same_size(c)) {
        return "The images differ in size: expected " + to_string(c.expected_width) + "x" +
               to_string(c.expected_height) + ", actual " + to_string(c.actual_width) + "x" +
               to_string(c.actual_height) + ".";
    }
    if (!c.worst) return "The images are identical.";

    const int pixels = c.expected_width * c.expected_height;
    std::string text = c.matches ? "The images match: " : "The images differ: ";
    text += to_string(c.differing_pixels) + " of " + to_string(pixels) + " pixels (" +
            two_places(100 * static_cast<double>(c.differing_pixels) / pixels) + "%) are beyond the tolerance. ";
    text += std::isinf(c.psnr) ? "Only alpha differs." : "PSNR " + two_places(c.psnr) + " dB.";
    text += "\nThe largest difference is " + to_string(c.largest_difference) + ", at " + to_string(c.worst->x) + "," +
            to_string(c.worst->y) + ": expected (" + channels(c.worst->expected) + "), actual (" +
            channels(c.worst->actual) + ").";
    if (c.cause) text += "\nLikely cause: the actual image is " + wording_of(*c.cause, c).sentence + ".";
    return text;
}

std::string to_json(const Comparison& c) {
    const auto only_if = [](bool known, const Json& value) { return known ? value : Json(); };
    return Json::object({{"matches", c.matches},
                         {"expected_width", c.expected_width},
                         {"expected_height", c.expected_height},
                         {"actual_width", c.actual_width},
                         {"actual_height", c.actual_height},
                         {"differing_pixels", only_if(same_size(c), c.differing_pixels)},
                         {"largest_difference", only_if(same_size(c), c.largest_difference)},
                         {"worst", c.worst ? pixel_json(*c.worst) : Json()},
                         {"psnr", only_if(same_size(c), static_cast<float>(c.psnr))},
                         {"cause", c.cause ? wording_of(*c.cause, c).name : Json()},
                         {"shift", only_if(c.cause == Cause::shifted, std::vector{c.shift.x, c.shift.y})},
                         {"gamma", only_if(c.cause == Cause::gamma, c.gamma)}})
        .text();
}

}  // namespace multum
