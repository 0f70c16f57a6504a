#pragma once

#include <vector>

#include "multum/filter_lab.hpp"

namespace multum::cli {

struct AveragedFrames {
    int frames = 1;
    FilterScore score = {};
};

/// A stochastic filter in the lab, averaged over 1, 4, 16, 64 and 256 frames.
[[nodiscard]] std::vector<AveragedFrames> measure_stochastic(const FilterLab& lab, const Texture& texture);

}  // namespace multum::cli
