#include <algorithm>
#include <cstdlib>

#include "inspect/graders/trial.hpp"
#include "multum/stage_checks.hpp"

namespace multum {
namespace {

std::string size_text(const Image& image) {
    return std::to_string(image.width()) + "x" + std::to_string(image.height());
}

std::string pixel_text(Rgba8 p) { return detail::to_text(Vec4{1.f * p.r, 1.f * p.g, 1.f * p.b, 1.f * p.a}); }

std::string name_image(const Image& image) {
    constexpr std::size_t most = 32;
    const auto pixels = image.pixels();
    std::string text = "the " + size_text(image) + " image whose pixels, row after row, ";
    text += pixels.size() > most ? "begin" : "are";
    for (const Rgba8 pixel : pixels.first(std::min(pixels.size(), most))) text.append(" ").append(pixel_text(pixel));
    return text;
}

bool within_one(Rgba8 p, Rgba8 q) {
    return std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b), std::abs(p.a - q.a)}) <= 1;
}

/// How `theirs` differs from `right`, or nothing.
std::string difference(const Image& theirs, const Image& right) {
    if (size_text(theirs) != size_text(right))
        return "it makes an image of " + size_text(theirs) + ", but the next level is " + size_text(right);
    for (int y = 0; y < right.height(); ++y) {
        for (int x = 0; x < right.width(); ++x) {
            if (within_one(theirs.at(x, y), right.at(x, y))) continue;
            return "it makes pixel (" + std::to_string(x) + ", " + std::to_string(y) + ") " +
                   pixel_text(theirs.at(x, y)) + ", but the mean there is " + pixel_text(right.at(x, y));
        }
    }
    return "";
}

std::vector<Image> images_with(ImageSides sides) {
    std::vector<Image> images;
    const auto add = [&](std::initializer_list<std::array<int, 2>> sizes) {
        for (const auto [width, height] : sizes) images.push_back(detail::scrambled_image(width, height));
    };
    add({{2, 2}, {4, 2}, {2, 4}, {4, 1}, {1, 4}, {8, 4}, {2, 1}, {1, 2}, {4, 4}, {16, 32}, {512, 2}, {2, 512}});
    // Only the ends of the range show a mean that is rounded past them.
    for (const Rgba8 plain : {Rgba8{255, 255, 255}, Rgba8{0, 0, 0}, Rgba8{255, 0, 128}}) {
        images.emplace_back(2, 2);
        for (Rgba8& pixel : images.back().pixels()) pixel = plain;
    }
    if (sides == ImageSides::any) add({{6, 2}, {3, 1}, {1, 5}, {5, 3}, {4, 7}, {3, 3}, {7, 2}, {10, 6}, {13, 11}});
    return images;
}

/// Each new pixel is made from a block of 2x2, which is right unless a side is odd.
struct Recipe {
    /// Which of the block's pixels are summed: 0 and 1 are its top row, and 2 and 3 its bottom one.
    std::array<int, 4> taps = {0, 1, 2, 3};
    bool overflows = false, alpha_overflows = false, in_linear_light = false;

    [[nodiscard]] Rgba8 pixel(const Image& image, int x, int y) const {
        Vec3 sum;
        for (const int tap : taps) {
            const Color color = to_color(
                image.at(std::min(2 * x + tap % 2, image.width() - 1), std::min(2 * y + tap / 2, image.height() - 1)));
            sum += rgb(in_linear_light ? decode_srgb(color) : color);
        }
        const auto wrapped = [](float total) { return static_cast<float>(std::lround(total * 255) % 256) / 255; };
        if (overflows) sum = {wrapped(sum.x), wrapped(sum.y), wrapped(sum.z)};
        const Color mean = to_color(sum / 4, alpha_overflows ? wrapped(4) / 4 : 1);
        return to_rgba8(in_linear_light ? encode_srgb(mean) : mean);
    }

    [[nodiscard]] Image next_level(const Image& image) const {
        Image next(std::max(image.width() / 2, 1), std::max(image.height() / 2, 1));
        for (int y = 0; y < next.height(); ++y) {
            for (int x = 0; x < next.width(); ++x) next.at(x, y) = pixel(image, x, y);
        }
        return next;
    }
};

template <int first, int second = first>
void read_only(Recipe& recipe) {
    recipe.taps = {first, first, second, second};
}

constexpr const char* one_pixel = "it copies one pixel, where it should take a mean";
constexpr const char* two_pixels = "it takes the mean of two pixels, where it should take that of four";
constexpr const char* overflow = "the sum of four channels overflows 8 bits";

constexpr detail::Mistake<Recipe> mistakes[] = {
    {one_pixel, read_only<0>},
    {one_pixel, read_only<1>},
    {one_pixel, read_only<2>},
    {one_pixel, read_only<3>},
    {two_pixels, read_only<0, 1>},
    {two_pixels, read_only<0, 2>},
    {two_pixels, read_only<0, 3>},
    {overflow, [](Recipe& r) { r.overflows = true; }},
    {overflow, [](Recipe& r) { r.overflows = r.alpha_overflows = true; }},
    {"it decodes sRGB, but should take the mean of the values as they are stored",
     [](Recipe& r) { r.in_linear_light = true; }},
};

std::string cause_of(decltype(TextureStages::downsample) downsample, std::vector<Image> images) {
    const auto gives_their_answer = [&](const Recipe& recipe, const Image& image) {
        return difference(downsample(image), recipe.next_level(image)).empty();
    };
    if (detail::holds_for_all(images, [&](const Image& image) { return gives_their_answer({}, image); }))
        return "an odd side is not shared out: each new pixel covers more than two old ones, some of them in part";

    // What a mistake does to a block that is not whole depends on how the rest is written.
    std::erase_if(images, [](const Image& image) { return image.width() % 2 == 1 || image.height() % 2 == 1; });
    return detail::likely_cause<Recipe>(mistakes, images, gives_their_answer);
}

}  // namespace

std::optional<CheckFailure> check_downsampling(decltype(TextureStages::downsample) downsample, ImageSides sides) {
    detail::require_function(downsample != nullptr, "check_downsampling");
    const std::vector<Image> images = images_with(sides);
    auto failure = detail::first_failure(
        images, name_image, [&](const Image& image) { return difference(downsample(image), Texture(image).image(1)); });
    if (failure) failure->likely_cause = cause_of(downsample, images);
    return failure;
}

}  // namespace multum
