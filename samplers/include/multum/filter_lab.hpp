#pragma once

#include <vector>

#include "multum/texture.hpp"

// Measuring a filter, ours or yours, against the integral that it approximates:
//
//     const Texture texture(test_image(TestImage::zone_plate));
//     const FilterScore score = FilterLab(texture).measure(texture.with_filter(my_filter));
namespace multum {

inline constexpr Filter all_filters[] = {
#define MULTUM_FILTER(value, ...) Filter::value,
#include "multum/filter_list.inc"
};

enum class TestImage {
    /// Squares of 16 texels: hard edges.
    checker,
    /// Rings that grow finer outward, to two texels a cycle at the sides: every frequency in every direction.
    zone_plate,
    /// Land and water from the air. As in a photograph, the finer a detail is, the fainter.
    aerial,
};

[[nodiscard]] Image test_image(TestImage which, int side = 512);

struct FilterScore {
    /// For one sample on one thread, in packets and one pixel at a time: the best of several passes.
    double wide_nanoseconds = 0, scalar_nanoseconds = 0;
    /// The mean number of reads for one sample. A texel that is read twice counts twice.
    double texels = 0;
    /// In dB, over red, green and blue, weighed by alpha. Infinite if there is no error.
    double psnr = 0;
    /// The root mean square of the change in a pixel's error from one frame to the next, in steps of 1/255.
    double flicker = 0;
    /// The first frame.
    Image picture = Image(1, 1);
};

struct LabOptions {
    /// The size of the picture. It changes how many samples are taken, and not how many texels each one covers.
    int width = 256, height = 144;
    /// At least 2. Each is a third of a pixel from the one before.
    int frames = 3;
};

/// A floor seen at a grazing angle, and its true picture. Its pixels cover from half a texel at the bottom of the
/// picture to 8 by 128 texels at the top, at a slant to the texture's axes.
class FilterLab {
public:
    /// Takes the truth from `texture`'s texels by `Filter::area`. Throws if an option is out of range.
    explicit FilterLab(const Texture& texture, const LabOptions& options = {});

    /// `texture` is the lab's under another filter, or is made from the same image with other options.
    /// Throws if its size differs.
    [[nodiscard]] FilterScore measure(const Texture& texture) const;

    /// The first frame.
    [[nodiscard]] Image truth() const;

private:
    Texture exact_;
    LabOptions options_;
    /// Frame after frame.
    std::vector<Color> truth_;
};

}  // namespace multum
