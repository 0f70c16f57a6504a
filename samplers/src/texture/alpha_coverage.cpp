// Keeping a cut-out's coverage from level to level (Castaño, 2010).
//
// Averaging pulls alpha toward its mean. If that is below the alpha test's cutoff, ever less of each level passes, and
// a far tree goes bare. So we find the alpha that the right share of a level exceeds, and scale it up to the cutoff.

#include <span>

#include "texture/downsample.hpp"
#include "texture/pyramid.hpp"

namespace multum::detail {
namespace {

std::span<const DeepTexel> texels_of(Rows<DeepTexel> level) { return {level.texels, level.row(level.height)}; }

/// How often each alpha occurs, as the alpha test will see it: filtered, here at four places in each texel.
std::vector<int> filtered_alpha_counts(Rows<DeepTexel> level) {
    std::vector<int> counts(full_channel + 1);
    for (int y = 0; y < level.height; ++y) {
        for (const int other_y : {std::max(y - 1, 0), std::min(y + 1, level.height - 1)}) {
            const DeepTexel *own = level.row(y), *other = level.row(other_y);
            for (int x = 0; x < level.width; ++x) {
                for (const int other_x : {std::max(x - 1, 0), std::min(x + 1, level.width - 1)})
                    ++counts[(9 * own[x].a + 3 * own[other_x].a + 3 * other[x].a + other[other_x].a) / 16];
            }
        }
    }
    return counts;
}

/// The least alpha that passes.
int passing_alpha(float cutoff) { return static_cast<int>(std::ceil(cutoff * full_channel)); }

/// The factor nearest to 1 at which the share `coverage` passes. Where ties rule that share out, more passes.
double alpha_scale(Rows<DeepTexel> level, double coverage, float cutoff) {
    if (coverage == 0) return 1;
    const std::vector<int> counts = filtered_alpha_counts(level);
    const double wanted = coverage * 4 * level.width * level.height;
    int highest = full_channel;
    for (int passed = counts[highest]; passed < wanted && highest > 1;) passed += counts[--highest];
    // Any threshold down to the next alpha that occurs lets the same share pass.
    int lowest = highest;
    while (lowest > 1 && counts[lowest - 1] == 0) --lowest;
    return static_cast<double>(passing_alpha(cutoff)) / std::clamp(passing_alpha(cutoff), lowest, highest);
}

}  // namespace

double coverage_of(Rows<DeepTexel> level, float cutoff) {
    const std::span<const DeepTexel> texels = texels_of(level);
    const int least = passing_alpha(cutoff);
    const auto passed = std::count_if(texels.begin(), texels.end(), [&](DeepTexel texel) { return texel.a >= least; });
    return static_cast<double>(passed) / static_cast<double>(texels.size());
}

Texels<DeepTexel> with_coverage(Rows<DeepTexel> level, double coverage, float cutoff, bool premultiplied) {
    const double scale = alpha_scale(level, coverage, cutoff);
    Texels<DeepTexel> scaled(level.texels, level.row(level.height));
    for (DeepTexel& texel : scaled) {
        if (texel.a == 0) continue;
        const int alpha = static_cast<int>(std::min<double>(std::ceil(texel.a * scale), full_channel));
        const auto color = [&](std::uint16_t channel) {
            return premultiplied ? static_cast<std::uint16_t>((channel * alpha + texel.a / 2) / texel.a) : channel;
        };
        texel = {color(texel.r), color(texel.g), color(texel.b), static_cast<std::uint16_t>(alpha)};
    }
    return scaled;
}

}  // namespace multum::detail
