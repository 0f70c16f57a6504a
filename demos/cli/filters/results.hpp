#pragma once

#include <string>
#include <vector>

#include "cli/filters/layouts.hpp"
#include "cli/filters/stochastic.hpp"

namespace multum::cli {

struct FilterResult {
    Filter filter = Filter::trilinear;
    FilterScore score = {};
};

/// Every filter on one texture.
struct TextureResults {
    /// Perhaps a file's, so it may hold anything.
    std::string name = {};
    int width = 0, height = 0;
    Image truth = Image(1, 1);
    std::vector<FilterResult> filters = {};
    /// Empty unless it was asked for.
    std::vector<AveragedFrames> stochastic = {};
};

struct LabResults {
    std::vector<TextureResults> textures = {};
    /// Empty unless they were asked for.
    std::vector<LayoutCase> layouts = {};
};

[[nodiscard]] std::string as_table(const LabResults& results);
[[nodiscard]] std::string as_json(const LabResults& results);
/// One page that needs no other file and runs no script.
[[nodiscard]] std::string as_html(const LabResults& results);

/// With that many digits after the point.
[[nodiscard]] std::string fixed(double number, int digits);
/// "exact" if it is infinite.
[[nodiscard]] std::string psnr_text(double psnr);

}  // namespace multum::cli
