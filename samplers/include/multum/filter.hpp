#pragma once

namespace multum {

/// How the texels under a pixel become one color. filter_list.inc names and describes each.
enum class Filter {
#define MULTUM_FILTER(value, ...) value,
#include "multum/filter_list.inc"
};

inline constexpr int max_summed_area_texels = 8192 * 8192;

/// As the command line spells it: "nearest-mip".
[[nodiscard]] const char* name_of(Filter filter);

}  // namespace multum
