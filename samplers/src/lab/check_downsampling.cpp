#include <algorithm>
#include <cstdlib>

#include "inspect/graders/trial.hpp"

namespace multum {
namespace {

std::string size_text(const Image& image) {
    return std::to_string(image.width()) + "x" + std::to_string(image.height());
}

std::string pixel_text(Rgba8 p) { return detail::to_text(Vec4{1.f * p.r, 1.f * p.g, 1.f * p.b, 1.f * p.a}); }

std::string name_image(const Image& image) {
    std::string text = "the " + size_text(image) + " image whose pixels, row after row, are";
    for (const Rgba8 pixel : image.pixels()) text.append(" ").append(pixel_text(pixel));
    return text;
}

bool within_one(Rgba8 p, Rgba8 q) {
    return std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b), std::abs(p.a - q.a)}) <= 1;
}

/// Why a pixel of the level after `image` is `theirs`.
std::string cause_of(const Image& image, Rgba8 theirs) {
    const auto pixels = image.pixels();
    if (std::count(pixels.begin(), pixels.end(), theirs) > 0) return "it copies one pixel, where it should take a mean";
    if (theirs.a == 63) return "the sum of four channels overflows 8 bits";
    const auto is_odd = [](int side) { return side > 1 && side % 2 == 1; };
    if (is_odd(image.width()) || is_odd(image.height()))
        return "an odd side is not shared out: each new pixel covers more than two old ones, some of them in part";
    return "";
}

}  // namespace

std::optional<CheckFailure> check_downsampling(decltype(TextureStages::downsample) downsample, ImageSides sides) {
    detail::require_function(downsample != nullptr, "check_downsampling");
    using detail::scrambled_image;
    std::vector<Image> images = {scrambled_image(2, 2), scrambled_image(4, 2), scrambled_image(2, 4),
                                 scrambled_image(4, 1), scrambled_image(1, 4), scrambled_image(8, 4)};
    if (sides == ImageSides::any) {
        images.insert(images.end(), {scrambled_image(6, 2), scrambled_image(3, 1), scrambled_image(1, 5),
                                     scrambled_image(5, 3), scrambled_image(4, 7)});
    }

    std::string cause;
    auto failure = detail::first_failure(images, name_image, [&](const Image& image) -> std::string {
        const Image theirs = downsample(image), right = Texture(image).image(1);
        if (size_text(theirs) != size_text(right))
            return "it makes an image of " + size_text(theirs) + ", but the next level is " + size_text(right);
        for (int y = 0; y < right.height(); ++y) {
            for (int x = 0; x < right.width(); ++x) {
                if (within_one(theirs.at(x, y), right.at(x, y))) continue;
                cause = cause_of(image, theirs.at(x, y));
                return "it makes pixel (" + std::to_string(x) + ", " + std::to_string(y) + ") " +
                       pixel_text(theirs.at(x, y)) + ", but the mean there is " + pixel_text(right.at(x, y));
            }
        }
        return "";
    });
    if (failure) failure->likely_cause = cause;
    return failure;
}

}  // namespace multum
